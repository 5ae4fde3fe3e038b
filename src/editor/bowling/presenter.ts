import * as vscode from 'vscode';
import { dayAt, gameAt } from '../../app/bowling/day';
import type { Exportable } from '../../app/exportable';
import { appendRoll } from '../../engines/bowling';
import { applyEdits, type Span } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import type { Presenter, Show } from '../../panel/presenter';
import type { BowlingMessage } from '../../panel/protocol/bowling';
import { Debouncer } from '../shared/debouncer';
import { applyToDocument, toNotice } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { exportableOf, read, type Subject } from './subject';

/** Shows the game at the cursor, with its day and its season. */
export class BowlingPresenter implements Presenter<'bowling'> {
  private readonly followed?: FollowedDocument;
  private readonly debouncer = new Debouncer(() => this.update());
  private readonly cursorListener: vscode.Disposable;
  private text = '';
  span?: Span;
  /** Pin-pad presses wait their turn, so that each sees the roll before it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    panel: Panel,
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

  update(): void {
    const { document, span, cursor } = this;
    const place = document ? { uri: document.uri.toString(), span } : { text: this.text };
    const { log, base } = read(this.subject);
    const { problems, ...day } = dayAt(log, cursor);
    const notices = problems.map((each) =>
      toNotice(document, { ...each, start: base + each.start, end: base + each.end }),
    );
    this.show({ ...day, notices }, { version: 1, ...place, cursor });
  }

  exportable(): Promise<Exportable> {
    return Promise.resolve(exportableOf(this.subject));
  }

  receive(message: BowlingMessage): unknown {
    const handled = this.turn.then(() => this.handle(message));
    this.turn = Promise.allSettled([handled]);
    return handled;
  }

  dispose(): void {
    this.followed?.dispose();
    vscode.Disposable.from(this.debouncer, this.cursorListener).dispose();
  }

  private async handle(message: BowlingMessage): Promise<void> {
    const document = await this.followed?.current();
    if (message.type === 'pick') this.cursor = message.start;
    else await this.roll(message.pins, document);
    this.update();
  }

  private async roll(pins: number, document: vscode.TextDocument | undefined): Promise<void> {
    const { text, log, base } = read(this.subject);
    const game = gameAt(log, this.cursor);
    const edit = game && appendRoll(text, game, pins);
    if (!edit) return;
    this.cursor = game.start;
    if (document) await applyToDocument(document, [{ ...edit, start: base + edit.start, end: base + edit.end }]);
    else this.text = applyEdits(text, [edit]);
  }

  /** Keeps the span around the same rolls, and the cursor on the same game, as the text changes. */
  private follow(edits: readonly vscode.TextDocumentContentChangeEvent[]): void {
    for (const { rangeOffset, rangeLength, text } of edits) {
      const [editEnd, growth] = [rangeOffset + rangeLength, text.length - rangeLength];
      const startAfter = (offset: number): number =>
        offset <= rangeOffset ? offset : Math.max(rangeOffset, offset + growth);
      const endAfter = (offset: number): number => (offset < rangeOffset ? offset : Math.max(offset, editEnd) + growth);
      if (this.span) this.span = { start: startAfter(this.span.start), end: endAfter(this.span.end) };
      else this.cursor = startAfter(this.cursor);
    }
    this.debouncer.request();
  }
}
