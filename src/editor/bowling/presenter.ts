import * as vscode from 'vscode';
import { gameAt } from '../../app/bowling/atOffset';
import { dayAt, type BowlingDay } from '../../app/bowling/day';
import { addGames, lastThrown, nextUp, padFor } from '../../app/bowling/pad';
import type { Exportable } from '../../app/exportable';
import { appendRoll, legalRolls, removeRoll, type Log } from '../../engines/bowling';
import { applyEdits, run, shifted, shiftedProblem, type Edit, type Span } from '../../engines/common';
import type { Show } from '../../panel/presenter';
import type { BowlingMessage } from '../../panel/protocol/bowling';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { fileName } from '../shared/documents';
import { editDocument, revisionOf, type Revision } from '../shared/editing';
import { toNotice } from '../shared/viewParts';
import { chooseLeagueNight } from './nextNight';
import { exportableOf, read, type Subject } from './subject';

/** Problems that only mean that the pad is in the middle of a game. */
const MID_GAME_CODES = ['ambiguous-total', 'unfinished-match'];

/** Shows the game at the cursor with its day and its season, or the match with its league, and runs the pin pad. */
export class BowlingPresenter extends BasePresenter<'bowling', BowlingDay, vscode.TextDocument | undefined> {
  private text: string;
  span?: Span;
  /** From a press on the pad until any other edit or choice of game. It changes only what is shown. */
  private isPadInUse = false;
  private isEditing = false;

  constructor(
    services: Services,
    show: Show<'bowling'>,
    subject: Subject,
    private cursor: number,
  ) {
    super(services, show, subject.document);
    this.span = subject.span;
    this.text = subject.document ? '' : subject.text;
    this.subscriptions.push(
      vscode.window.onDidChangeTextEditorSelection(({ textEditor: { document }, selections, kind }) => {
        // A cursor that an edit has pushed along has no `kind`, and says nothing about which game the user wants.
        if (document !== this.document || this.span || (kind === undefined && services.panel.hasFocus)) return;
        this.cursor = document.offsetAt(selections[0].active);
        this.isPadInUse = false;
        this.requestUpdate(document.lineCount > 2000 ? undefined : 30);
      }),
    );
  }

  private get subject(): Subject {
    return this.document ? { document: this.document, span: this.span } : { text: this.text };
  }

  protected async compute(signal: AbortSignal): Promise<BowlingDay> {
    return run(dayAt(await read(this.subject), this.cursor), { signal });
  }

  protected draw({ problems, ...day }: BowlingDay): void {
    const { document, span, cursor, isPadInUse } = this;
    const notices = problems
      .filter(({ code }) => !isPadInUse || !MID_GAME_CODES.includes(code))
      .map((each) => toNotice(document, shiftedProblem(each, span?.start ?? 0)));
    const place = document ? { uri: document.uri.toString(), span } : { text: this.text };
    const file = document && fileName(document.uri);
    this.show({ ...day, notices, file, isPadInUse, isWhole: !span }, { version: 1, ...place, cursor });
  }

  protected async handle(message: BowlingMessage): Promise<void> {
    if (message.type === 'columns') return this.chooseColumns();
    if (message.type === 'addNight') return chooseLeagueNight(this.services, this.document?.uri);
    if (message.type === 'pick') [this.cursor, this.isPadInUse] = [message.start, false];
    else await this.press(message);
    this.requestUpdate(0);
  }

  protected override toExportable(): Promise<Exportable> {
    return exportableOf(this.subject);
  }

  /** Keeps the span around the same rolls, and the cursor on the same game, as the text changes. */
  protected override onEdited(edits: readonly vscode.TextDocumentContentChangeEvent[]): void {
    if (edits.length > 0 && !this.isEditing) this.isPadInUse = false;
    for (const { rangeOffset, rangeLength, text } of edits) {
      const [editEnd, growth] = [rangeOffset + rangeLength, text.length - rangeLength];
      const startAfter = (offset: number): number =>
        offset <= rangeOffset ? offset : Math.max(rangeOffset, offset + growth);
      const endAfter = (offset: number): number => (offset < rangeOffset ? offset : Math.max(offset, editEnd) + growth);
      if (this.span) this.span = { start: startAfter(this.span.start), end: endAfter(this.span.end) };
      else this.cursor = startAfter(this.cursor);
    }
  }

  private async chooseColumns(): Promise<void> {
    const { showTable } = await import('../table/commands');
    if (this.document) await showTable(this.services, this.document, { choices: { target: 'log' } });
  }

  private async press(message: Exclude<BowlingMessage, { type: 'pick' | 'columns' | 'addNight' }>): Promise<void> {
    const revision = this.document && revisionOf(this.document);
    const { text, log } = await read(this.subject);
    const current = gameAt(log, this.cursor);
    const game = current && message.type === 'takeBack' ? lastThrown(log, current) : current;
    if (!game || log.isTable) return;
    const index = log.games.indexOf(game);
    if (message.type === 'addGames') {
      if (!padFor(log, game)?.canAddGames) return;
      const edit = addGames(text, log, game);
      const { games } = await this.apply(edit, revision);
      this.cursor = games.find(({ start }) => start > edit.start)?.start ?? this.cursor;
      return;
    }
    const edit =
      message.type === 'roll'
        ? appendRoll(text, game, message.pins === 'all' ? Math.max(...legalRolls(game)) : message.pins)
        : removeRoll(text, game);
    if (!edit) return;
    const after = await this.apply(edit, revision);
    const changed = after.games.at(index);
    this.isPadInUse = true;
    if (changed) this.cursor = (message.type === 'roll' ? nextUp(after, changed) : changed).start;
  }

  /** Returns the log as it is afterwards. */
  private async apply(edit: Edit, revision: Revision | undefined): Promise<Log> {
    this.isEditing = true;
    try {
      if (revision) await editDocument(this.services.panel, revision, [shifted(edit, this.span?.start ?? 0)]);
      else this.text = applyEdits(this.text, [edit]);
    } finally {
      this.isEditing = false;
    }
    return (await read(this.subject)).log;
  }
}
