import * as vscode from 'vscode';
import { dayAt } from '../../app/bowling/day';
import { addGames, nextUp } from '../../app/bowling/pad';
import { gameAt } from '../../app/bowling/atOffset';
import type { Exportable } from '../../app/exportable';
import { appendRoll, legalRolls, removeRoll, shiftedProblem, type Log } from '../../engines/bowling';
import { applyEdits, run, type Edit, type Span } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import type { Presenter, Show } from '../../panel/presenter';
import type { BowlingMessage } from '../../panel/protocol/bowling';
import { Debouncer } from '../shared/debouncer';
import { fileName, toNotice } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { editInView } from './editing';
import { exportableOf, read, type Subject } from './subject';

/** What is only so because the pad is in the middle of a game. */
const PASSING = ['ambiguous-total', 'unfinished-match'];

/** Shows the game at the cursor with its day and its season, or the match with its league, and runs the pin pad. */
export class BowlingPresenter implements Presenter<'bowling'> {
  private readonly followed?: FollowedDocument;
  private readonly debouncer = new Debouncer(() => this.update());
  private readonly cursorListener: vscode.Disposable;
  private drawing = new AbortController();
  private text = '';
  span?: Span;
  /** Pin-pad presses wait their turn, so that each sees the roll before it. */
  private turn: Promise<unknown> = Promise.resolve();
  /** For each of the pad's balls, the index of its game. Any other edit or choice of game empties it. */
  private thrown: number[] = [];
  private isEditing = false;

  constructor(
    private readonly panel: Panel,
    private readonly show: Show<'bowling'>,
    subject: Subject,
    private cursor: number,
  ) {
    this.span = subject.span;
    if (subject.document) this.followed = new FollowedDocument(subject.document, (edits) => this.follow(edits));
    else this.text = subject.text;
    this.cursorListener = vscode.window.onDidChangeTextEditorSelection(
      ({ textEditor: { document }, selections, kind }) => {
        // A cursor that an edit has pushed along has no `kind`, and says nothing about which game the user wants.
        if (document !== this.document || this.span || (kind === undefined && panel.hasFocus)) return;
        this.cursor = document.offsetAt(selections[0].active);
        this.thrown = [];
        this.debouncer.request(document.lineCount > 2000 ? undefined : 30);
      },
    );
  }

  get document(): vscode.TextDocument | undefined {
    return this.followed?.document;
  }

  get subject(): Subject {
    return this.document ? { document: this.document, span: this.span } : { text: this.text };
  }

  async update(): Promise<void> {
    this.drawing.abort();
    const drawing = (this.drawing = new AbortController());
    const excerpt = await read(this.subject);
    const { document, span, cursor } = this;
    const result = await run(dayAt(excerpt, cursor), drawing);
    if (!result || drawing.signal.aborted) return;
    const { problems, ...day } = result;
    const notices = problems
      .filter(({ code }) => this.thrown.length === 0 || !PASSING.includes(code))
      .map((each) => shiftedProblem(each, excerpt.base))
      .map((each) => toNotice(document, each, each.fixes));
    const place = document ? { uri: document.uri.toString(), span } : { text: this.text };
    const file = document && fileName(document.uri);
    this.show(
      { ...day, notices, file, hasThrown: this.thrown.length > 0, isWhole: !span },
      { version: 1, ...place, cursor },
    );
  }

  exportable(): Promise<Exportable> {
    return exportableOf(this.subject);
  }

  receive(message: BowlingMessage): unknown {
    const handled = this.turn.then(() => this.handle(message));
    this.turn = Promise.allSettled([handled]);
    return handled;
  }

  dispose(): void {
    this.drawing.abort();
    this.followed?.dispose();
    vscode.Disposable.from(this.debouncer, this.cursorListener).dispose();
  }

  private async handle(message: BowlingMessage): Promise<void> {
    await this.followed?.current();
    if (message.type === 'pick') [this.cursor, this.thrown] = [message.start, []];
    else await this.press(message);
    await this.update();
  }

  private async press(message: Exclude<BowlingMessage, { type: 'pick' }>): Promise<void> {
    const { text, log } = await read(this.subject);
    const last = message.type === 'takeBack' ? this.thrown.at(-1) : undefined;
    const game = last === undefined ? gameAt(log, this.cursor) : log.games.at(last);
    if (!game || log.isTable) return;
    const index = log.games.indexOf(game);
    if (message.type === 'addGames') {
      const edit = addGames(text, log, game);
      const { games } = await this.apply(edit);
      this.cursor = games.find(({ start }) => start > edit.start)?.start ?? this.cursor;
      return;
    }
    const edit =
      message.type === 'roll'
        ? appendRoll(text, game, message.pins === 'all' ? Math.max(...legalRolls(game)) : message.pins)
        : removeRoll(text, game);
    if (!edit) return;
    const after = await this.apply(edit);
    const changed = after.games.at(index);
    if (message.type === 'roll') this.thrown.push(index);
    else this.thrown.pop();
    if (changed) this.cursor = (message.type === 'roll' ? nextUp(after, changed) : changed).start;
  }

  /** Returns the log as it is afterwards. */
  private async apply(edit: Edit): Promise<Log> {
    const base = this.span?.start ?? 0;
    this.isEditing = true;
    try {
      if (this.document)
        await editInView(this.document, { ...edit, start: base + edit.start, end: base + edit.end }, this.panel);
      else this.text = applyEdits(this.text, [edit]);
    } finally {
      this.isEditing = false;
    }
    return (await read(this.subject)).log;
  }

  /** Keeps the span around the same rolls, and the cursor on the same game, as the text changes. */
  private follow(edits: readonly vscode.TextDocumentContentChangeEvent[]): void {
    if (edits.length > 0 && !this.isEditing) this.thrown = [];
    for (const { rangeOffset, rangeLength, text } of edits) {
      const [editEnd, growth] = [rangeOffset + rangeLength, text.length - rangeLength];
      const startAfter = (offset: number): number =>
        offset <= rangeOffset ? offset : Math.max(rangeOffset, offset + growth);
      const endAfter = (offset: number): number => (offset < rangeOffset ? offset : Math.max(offset, editEnd) + growth);
      if (this.span) this.span = { start: startAfter(this.span.start), end: endAfter(this.span.end) };
      else this.cursor = startAfter(this.cursor);
    }
    // What is being drawn has offsets in the old text.
    this.drawing.abort();
    this.debouncer.request();
  }
}
