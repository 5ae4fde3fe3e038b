import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { exportablePuzzles } from '../../app/puzzles/export';
import { sizeThatWorks } from '../../app/puzzles/advice';
import { PuzzleMaker } from '../../app/puzzles/maker';
import { addPack, canBecomePack } from '../../app/puzzles/pack';
import { writtenValue } from '../../app/puzzles/unsavedOptions';
import type { PuzzleControl } from '../../engines/common';
import { bookFixes, newSeed, pinOptions, type SheetResult } from '../../engines/puzzles';
import { setOptions } from '../../engines/wordList';
import { writeOption } from '../../engines/wordSearch';
import type { Presenter, Show } from '../../panel/presenter';
import type { PuzzleMessage, PuzzleView } from '../../panel/protocol/puzzle';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import type { Finding } from '../shared/diagnostics';
import { applyToDocument } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { bookOf } from '../wordList/books';
import { copyGrid, pictureSvg, reportPicture } from './clipboard';
import { PuzzleState } from './state';
import { toView, type MadePuzzle } from './view';

type Current = ReturnType<PuzzleState['read']>;

/** After this long, the old grid gives way to a note that the search is on. */
const BUSY_MILLISECONDS = 250;

/** Shows one puzzle of a document, and makes it anew whenever the text or a control changes. */
export class PuzzlePresenter implements Presenter<'puzzle'> {
  readonly state: PuzzleState;
  private readonly maker = new PuzzleMaker();
  private readonly followed: FollowedDocument;
  private readonly debouncer = new Debouncer(() => this.update());
  private readonly checker: vscode.Disposable;
  private search = new AbortController();
  private shown?: { version: number; current: Current; result: MadePuzzle };

  constructor(
    private readonly services: Services,
    private readonly show: Show<'puzzle'>,
    document: vscode.TextDocument,
    page: number,
  ) {
    this.followed = new FollowedDocument(
      document,
      () => {
        this.search.abort();
        this.debouncer.request();
      },
      (earlier) => {
        this.state.takeOverFrom(earlier);
        return services.lists.remember(this.document);
      },
    );
    this.state = new PuzzleState(this.followed, services.unsavedOptions, page);
    this.checker = services.diagnostics.add((checked) => this.findings(checked));
  }

  get document(): vscode.TextDocument {
    return this.followed.document;
  }

  async update(): Promise<SheetResult> {
    this.search.abort();
    const search = (this.search = new AbortController());
    const { version } = this.document;
    const current = this.state.read();
    const list = current.book.lists[current.page];

    const busy = setTimeout(() => search === this.search && this.draw(current, undefined), BUSY_MILLISECONDS);
    const result = await withProgress(t('Placing the words'), search, (onProgress) =>
      this.make(current, { signal: search.signal, onProgress }),
    ).finally(() => clearTimeout(busy));
    if (search === this.search && version === this.document.version) {
      const hadProblems = this.shown?.result.problems.length;
      this.shown = { version, current, result };
      this.draw(current, result);
      if (hadProblems || result.problems.length > 0) this.services.diagnostics.refresh();
    }
    return { sheet: result.sheet, problems: [...list.problems, ...result.problems] };
  }

  async exportable(): Promise<Exportable> {
    await this.followed.current();
    const { book, page } = this.state.read();
    return exportablePuzzles(book, page, this.maker);
  }

  receive(message: PuzzleMessage): unknown {
    switch (message.type) {
      case 'page':
        this.state.turnTo(message.page);
        return this.update();
      case 'control':
        this.state.change({ [message.control]: message.value });
        return this.update();
      case 'shuffle':
        this.state.change({ seed: newSeed(message.random) });
        return this.update();
      case 'discard':
        this.state.discardChanges();
        return this.update();
      case 'undo':
        this.state.undo();
        return this.update();
      case 'resize':
        return this.resize(message.size);
      case 'save':
        return this.saveToList();
      case 'pack':
        return this.makePack();
      case 'preview':
        return vscode.commands.executeCommand('wordlane.previewPages', this.document.uri);
      case 'copy':
        return copyGrid(this.shown?.result.sheet);
      case 'drawPicture':
        return this.sendPicture();
      case 'pictureCopied':
        reportPicture(message.failure);
        return undefined;
    }
  }

  dispose(): void {
    this.search.abort();
    vscode.Disposable.from(this.followed, this.debouncer, this.checker).dispose();
    if (this.shown?.result.problems.length) this.services.diagnostics.refresh();
  }

  private async make({ book, page }: Current, control: PuzzleControl): Promise<MadePuzzle> {
    const result = await this.maker.make(book.lists[page], control);
    const size = result.problems.find((problem) => problem.size)?.size;
    return { ...result, suggestedSize: size ? writeOption('size', size) : await sizeThatWorks(book, page, control) };
  }

  private draw(current: Current, result: MadePuzzle | undefined, picture?: PuzzleView['picture']): void {
    const source = { version: 2, uri: this.document.uri.toString(), page: current.page } as const;
    this.show({ ...toView(this.document, current, result), picture }, source);
  }

  /** What only the search can find, such as `no-room`, gets a squiggle too. */
  private findings(document: vscode.TextDocument): Finding[] {
    if (document !== this.document || this.shown?.version !== document.version || !this.services.lists.has(document))
      return [];
    const { current, result } = this.shown;
    return result.problems
      .filter(({ code }) => code !== 'cancelled')
      .map((problem) => ({ problem, fixes: () => bookFixes(current.book, problem, current.book.lists[current.page]) }));
  }

  /** The size changes where it came from: in the control, or in the file. */
  private async resize(size: string): Promise<unknown> {
    const document = await this.followed.current();
    const { book, page } = this.state.read();
    const isInFile = writtenValue('size', book.lists[page]) === writtenValue('size', bookOf(document).lists[page]);
    return isInFile
      ? applyToDocument(document, setOptions(book, book.lists[page].section, { size }))
      : this.receive({ type: 'control', control: 'size', value: size });
  }

  private async saveToList(): Promise<void> {
    const document = await this.followed.current();
    const { sheet } = await this.update();
    if (!sheet) return;
    const { book, page } = this.state.read();
    const { section, options } = book.lists[page];
    this.state.forgetHistory();
    await applyToDocument(document, pinOptions(book, section, { ...options, seed: sheet.seed }));
  }

  private async makePack(): Promise<void> {
    const document = await this.followed.current();
    if (!canBecomePack(bookOf(document))) return;
    // A kind or level that was chosen here would win over what the first heading says.
    this.state.change({ kind: undefined, level: undefined, show: undefined });
    this.state.forgetHistory();
    await applyToDocument(document, addPack(bookOf(document), this.services.host.language));
  }

  private async sendPicture(): Promise<void> {
    const sheet = this.shown?.result.sheet;
    const svg = sheet ? await pictureSvg(sheet, this.services.host) : '';
    if (this.shown) this.draw(this.shown.current, this.shown.result, { svg });
  }
}
