import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { exportablePuzzles } from '../../app/puzzles/export';
import { PuzzleMaker } from '../../app/puzzles/maker';
import { writtenValue } from '../../app/puzzles/unsavedOptions';
import { byPosition, isError } from '../../engines/common';
import { bookFixes, pinOptions, type PuzzleBook, type SheetResult } from '../../engines/puzzles';
import { allProblems, setOptions } from '../../engines/wordList';
import { writeOption } from '../../engines/wordSearch';
import { toTabbed } from '../../export/writers/text';
import type { Presenter, Show } from '../../panel/presenter';
import type { Control, PuzzleMessage } from '../../panel/protocol/puzzle';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { Debouncer } from '../shared/debouncer';
import { MAX_SHOWN, type Finding } from '../shared/diagnostics';
import { applyToDocument, fileName, toNotice } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { bookOf } from '../wordList/books';
import { PuzzleState } from './state';

const CONTROLS: readonly Control[] = ['size', 'directions', 'shape', 'case', 'seed'];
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
  private shown?: { version: number; book: PuzzleBook; result: SheetResult };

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
      this.maker.make(list, { signal: search.signal, onProgress }),
    ).finally(() => clearTimeout(busy));
    if (search === this.search && version === this.document.version) {
      const hadProblems = this.shown?.result.problems.length;
      this.shown = { version, book: current.book, result };
      this.draw(current, result);
      if (hadProblems || result.problems.length > 0) this.services.diagnostics.refresh();
    }
    return { ...result, problems: [...list.problems, ...result.problems] };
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
      case 'discard':
        this.state.discardChanges();
        return this.update();
      case 'resize':
        return this.resize(message.size);
      case 'save':
        return this.saveToList();
      case 'copy':
        return this.copyGrid();
    }
  }

  dispose(): void {
    this.search.abort();
    vscode.Disposable.from(this.followed, this.debouncer, this.checker).dispose();
    if (this.shown?.result.problems.length) this.services.diagnostics.refresh();
  }

  private draw(
    { book, page, hasUnsavedOptions }: ReturnType<PuzzleState['read']>,
    result: SheetResult | undefined,
  ): void {
    const { document } = this;
    const list = book.lists[page];
    // Another puzzle's errors would stop the book's export, so they are listed too.
    const problems = [
      ...allProblems(book).filter(
        (problem) => isError(problem) || (problem.severity === 'warning' && list.problems.includes(problem)),
      ),
      ...(result?.problems ?? []),
    ];
    const size = result?.problems.find((problem) => problem.size)?.size;
    this.show(
      {
        fileName: fileName(document.uri),
        page,
        pages: book.lists.map(({ options }) => options.title ?? t('Word Search')),
        controls: Object.fromEntries(CONTROLS.map((name) => [name, writtenValue(name, list)])),
        hasUnsavedOptions,
        sheet: result?.sheet,
        isBusy: !result,
        notices: problems
          .sort(byPosition)
          .slice(0, MAX_SHOWN)
          .map((problem) => toNotice(document, problem)),
        suggestedSize: size && writeOption('size', size),
      },
      { version: 2, uri: document.uri.toString(), page },
    );
  }

  /** What only the search can find, such as `no-room`, gets a squiggle too. */
  private findings(document: vscode.TextDocument): Finding[] {
    if (document !== this.document || this.shown?.version !== document.version || !this.services.lists.has(document))
      return [];
    const { book, result } = this.shown;
    return result.problems
      .filter(({ code }) => code !== 'cancelled')
      .map((problem) => ({ problem, fixes: () => bookFixes(book, problem) }));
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
    await applyToDocument(document, pinOptions(book, section, { ...options, seed: sheet.seed }));
  }

  private async copyGrid(): Promise<void> {
    const sheet = this.shown?.result.sheet;
    if (!sheet || !('cells' in sheet))
      throw new Refusal(t('There is no grid to copy. The panel says what the list still needs.'));
    await vscode.env.clipboard.writeText(toTabbed(sheet));
    vscode.window.setStatusBarMessage(t('The grid is on the clipboard.'), 4000);
  }
}
