import * as vscode from 'vscode';
import { byPosition, isError } from '../../engines/common';
import { bookFixes, pinOptions, type PuzzleBook, type PuzzleList } from '../../engines/puzzles';
import { allProblems, setOptions } from '../../engines/wordList';
import { toWordSearchSheet, writeOption, type PuzzleResult } from '../../engines/wordSearch';
import { toTabbed } from '../../export/writers/text';
import type { Presenter, Show } from '../../panel/panel';
import type { Control, ControlValues, PanelMessage, PuzzleSource } from '../../panel/protocol';
import type { Services } from '../services';
import { explainingRefusals, Refusal } from '../shared/commands';
import { Debouncer } from '../shared/debouncer';
import { MAX_SHOWN, type Finding } from '../shared/diagnostics';
import { applyToDocument, fileName, showBesidePanel, toNotice, toRange } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { bookOf } from '../wordList/wordLists';
import { overriddenBook, PuzzleMaker } from './generation';

const CONTROLS: readonly Control[] = ['size', 'directions', 'shape', 'case', 'seed'];
/** After this long, the old grid gives way to a note that the search is on. */
const BUSY_MILLISECONDS = 250;

/** Shows one puzzle of a document, and makes it anew whenever the text or a control changes. */
export class PuzzlePresenter implements Presenter {
  readonly maker: PuzzleMaker;
  page: number;
  overrides: PuzzleSource['overrides'];
  private readonly followed: FollowedDocument;
  private readonly debouncer = new Debouncer(() => this.update());
  private readonly checker: vscode.Disposable;
  private search = new AbortController();
  private shown?: { version: number; book: PuzzleBook; result: PuzzleResult };
  /** What the file itself said for each control when it was last read. */
  private written: ControlValues[];

  constructor(
    private readonly services: Services,
    private readonly show: Show,
    document: vscode.TextDocument,
    { page, overrides }: Pick<PuzzleSource, 'page' | 'overrides'>,
  ) {
    this.page = page;
    this.overrides = overrides;
    this.maker = new PuzzleMaker(services.assets);
    this.written = bookOf(document).lists.map(controlValues);
    this.followed = new FollowedDocument(document, () => {
      this.search.abort();
      this.debouncer.request();
    });
    this.checker = services.diagnostics.add((checked) => this.findings(checked));
  }

  get document(): vscode.TextDocument {
    return this.followed.document;
  }

  async update(): Promise<PuzzleResult> {
    this.search.abort();
    const search = (this.search = new AbortController());
    const { version } = this.document;
    this.dropOutdatedOverrides();
    const book = overriddenBook(this.document, this.overrides);
    this.page = Math.min(this.page, book.lists.length - 1);
    const list = book.lists[this.page];

    const busy = setTimeout(() => search === this.search && this.draw(book, undefined), BUSY_MILLISECONDS);
    const result = await withProgress(t('Placing the words'), search, (onProgress) =>
      this.maker.make(list, { signal: search.signal, onProgress }),
    ).finally(() => clearTimeout(busy));
    if (search === this.search && version === this.document.version) {
      const hadProblems = this.shown?.result.problems.length;
      this.shown = { version, book, result };
      this.draw(book, result);
      if (hadProblems || result.problems.length > 0) this.services.diagnostics.refresh();
    }
    return { ...result, problems: [...list.problems, ...result.problems] };
  }

  receive(message: PanelMessage): unknown {
    return explainingRefusals(() => this.handle(message));
  }

  dispose(): void {
    this.search.abort();
    vscode.Disposable.from(this.followed, this.debouncer, this.checker).dispose();
    if (this.shown?.result.problems.length) this.services.diagnostics.refresh();
  }

  private async handle(message: PanelMessage): Promise<unknown> {
    switch (message.type) {
      case 'page':
        this.page = message.page;
        return this.update();
      case 'control':
        this.overrides = {
          ...this.overrides,
          [this.page]: { ...this.overrides[this.page], [message.control]: message.value },
        };
        return this.update();
      case 'resize':
        return this.resize(message.size);
      case 'save':
        return this.saveToList();
      case 'copy':
        return this.copyGrid();
      case 'export':
        return vscode.commands.executeCommand('wordlane.export', (await this.followed.current()).uri);
      case 'reveal':
        return showBesidePanel(await this.followed.current(), this.services.panel, {
          selection: toRange(this.document, message.span),
        });
      default:
        return undefined;
    }
  }

  private draw(book: PuzzleBook, result: PuzzleResult | undefined): void {
    const { document, page, overrides } = this;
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
        kind: 'puzzle',
        fileName: fileName(document.uri),
        page,
        pages: book.lists.map(({ options }) => options.title ?? t('Word Search')),
        controls: controlValues(list),
        isOverridden: page in overrides,
        sheet: result?.puzzle && toWordSearchSheet(result.puzzle, list.options),
        isBusy: !result,
        notices: problems
          .sort(byPosition)
          .slice(0, MAX_SHOWN)
          .map((problem) => toNotice(document, problem)),
        suggestedSize: size && writeOption('size', size),
      },
      { kind: 'puzzle', uri: document.uri.toString(), page, overrides },
    );
  }

  /** What only the search can find, such as `no-room`, gets a squiggle too. */
  private findings(document: vscode.TextDocument): Finding[] {
    if (document !== this.document || this.shown?.version !== document.version || !this.services.lists.has(document))
      return [];
    const { book, result } = this.shown;
    return result.problems
      .filter(({ code }) => code !== 'cancelled')
      .map((problem) => ({
        problem,
        fixes: () => bookFixes(book, problem),
      }));
  }

  /** The text is the truth: an option that is edited in the file wins over its control. */
  private dropOutdatedOverrides(): void {
    const [before, now] = [this.written, bookOf(this.document).lists.map(controlValues)];
    this.written = now;
    const pages = Object.entries(before.length === now.length ? this.overrides : {}).flatMap(([key, values]) => {
      const [was, is] = [before.at(Number(key)), now.at(Number(key))];
      const kept = CONTROLS.filter(
        (name) => values?.[name] !== undefined && was?.[name] === is?.[name] && values[name] !== is?.[name],
      );
      return kept.length > 0 ? [[key, Object.fromEntries(kept.map((name) => [name, values?.[name]]))] as const] : [];
    });
    this.overrides = Object.fromEntries(pages);
  }

  private async resize(size: string): Promise<unknown> {
    if (this.overrides[this.page]?.size) return this.handle({ type: 'control', control: 'size', value: size });
    const document = await this.followed.current();
    const book = bookOf(document);
    return applyToDocument(document, setOptions(book, book.lists[this.page].section, { size }));
  }

  private async saveToList(): Promise<void> {
    const document = await this.followed.current();
    const { puzzle } = await this.update();
    if (!puzzle) return;
    const book = overriddenBook(document, this.overrides);
    const { section, options } = book.lists[this.page];
    await applyToDocument(document, pinOptions(book, section, { ...options, seed: puzzle.seed }));
  }

  private async copyGrid(): Promise<void> {
    const puzzle = this.shown?.result.puzzle;
    if (!puzzle) throw new Refusal(t('There is no grid to copy. The panel says what the list still needs.'));
    await vscode.env.clipboard.writeText(toTabbed(puzzle));
    vscode.window.setStatusBarMessage(t('The grid is on the clipboard.'), 4000);
  }
}

function controlValues({ options }: PuzzleList): ControlValues {
  return Object.fromEntries(CONTROLS.map((name) => [name, writeOption(name, { shape: 'rectangle', ...options })]));
}
