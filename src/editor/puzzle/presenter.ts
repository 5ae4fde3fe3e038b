import type * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { sizeThatWorks } from '../../app/puzzles/advice';
import { earlierPuzzle } from '../../app/puzzles/earlierPuzzle';
import { exportablePuzzles } from '../../app/puzzles/export';
import { PuzzleMaker } from '../../app/puzzles/maker';
import { addPack, canBecomePack } from '../../app/puzzles/pack';
import { progressKey } from '../../app/puzzles/progressKey';
import { writtenValue } from '../../app/puzzles/unsavedOptions';
import { cancelled, ifCancelled, newSeed, withLazyFixes, type Edit, type Problem } from '../../engines/common';
import { bookFixes, pinOptions } from '../../engines/puzzles';
import { isTableProblem, setOptions } from '../../engines/wordList';
import { writeSize } from '../../engines/wordSearch';
import { labelsFor, sheetTitle } from '../../export/labels';
import type { Show } from '../../panel/presenter';
import type { PuzzleMessage, PuzzleView } from '../../panel/protocol/puzzle';
import type { Services } from '../services';
import { guard } from '../shared/commands';
import { editDocument, revisionOf, type Revision } from '../shared/editing';
import { t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { isOtherProgramsFile } from '../table/ownership';
import { bookOf } from '../wordList/books';
import { copyGrid, pictureSvg, reportPicture } from './clipboard';
import { ListPresenter } from './listPresenter';
import { toView, type MadePuzzle } from './view';

/** Shows one puzzle of a document, and makes it anew whenever the text or a control changes. A table is shown first. */
export class PuzzlePresenter extends ListPresenter<'puzzle', MadePuzzle> {
  private readonly maker = new PuzzleMaker();
  private shown?: MadePuzzle & Revision;
  /** The pages for which the progress of an earlier version has been looked up. */
  private readonly lookedUp = new Set<number>();

  constructor(services: Services, show: Show<'puzzle'>, document: vscode.TextDocument) {
    super(services, show, document);
    this.subscriptions.push(services.diagnostics.add((checked) => this.searchProblems(checked)));
  }

  override dispose(): void {
    super.dispose();
    if (this.shown?.problems.length) this.services.diagnostics.refresh();
  }

  protected async compute(signal: AbortSignal): Promise<MadePuzzle> {
    const current = this.state.read();
    const { book, page } = current;
    if (isTable(current)) return { current, problems: [] };
    const made = this.whileBusy(t('Placing the words'), signal, async (control) => {
      const result = await this.maker.make(book.lists[page], this.services.host, control);
      const size = result.problems.find((problem) => problem.size)?.size;
      return { ...result, suggestedSize: size ? writeSize(size) : await sizeThatWorks(book, page, control) };
    });
    const result: MadePuzzle = { current, ...(await ifCancelled(made, () => ({ problems: [cancelled()] }))) };
    return (await this.resumeEarlier(result, signal)) ? this.compute(signal) : result;
  }

  protected draw(made: MadePuzzle): void {
    if (isTable(made.current)) {
      const { services, document, lifetime } = this;
      const { book, page } = made.current;
      const section = book.sections.indexOf(book.lists[page].section);
      const choices = isOtherProgramsFile(document) ? {} : ({ target: 'list', section } as const);
      void guard(async () => {
        const { showTable } = await import('../table/commands');
        if (!lifetime.aborted) await showTable(services, document, { choices, isForPuzzle: true });
      });
      return;
    }
    const hadProblems = this.shown?.problems.length;
    this.shown = { ...made, ...revisionOf(this.document) };
    this.send(made);
    if (hadProblems || made.problems.length > 0) this.services.diagnostics.refresh();
  }

  protected drawBusy(): void {
    this.send({ current: this.state.read(), problems: [], isBusy: true });
  }

  protected handle(message: PuzzleMessage): unknown {
    switch (message.type) {
      case 'page':
        this.state.turnTo(message.page);
        break;
      case 'option':
        this.state.change({ [message.name]: message.value });
        break;
      case 'shuffle':
        this.state.change({ seed: newSeed(message.random) });
        break;
      case 'renew':
        if (this.shown?.sheet) this.state.change({ seed: newSeed(this.shown.sheet.seed) });
        break;
      case 'discard':
        this.state.discardChanges();
        break;
      case 'undo':
        this.state.undo();
        break;
      case 'resize':
        return this.resize(message.size);
      case 'save':
        return this.saveToList();
      case 'pack':
        return this.makePack();
      case 'copy':
        return copyGrid(this.shown?.sheet);
      case 'drawPicture':
        return this.sendPicture(message.isGridOnly);
      case 'pictureCopied':
        reportPicture(message.failure);
        return undefined;
    }
    this.requestUpdate(0);
    return undefined;
  }

  protected override toExportable(): Exportable {
    const { book, page } = this.state.read();
    return exportablePuzzles(book, page, this.maker);
  }

  /** A puzzle that was being solved before the update gets its old seed, as an unsaved option. Returns whether it did. */
  private async resumeEarlier({ current: { book, page }, sheet }: MadePuzzle, signal: AbortSignal): Promise<boolean> {
    if (!sheet || this.lookedUp.has(page)) return false;
    const { storage } = this.services.panel;
    const found = earlierPuzzle(book.lists[page], sheet, storage.earlierProgress, { signal });
    const earlier = await ifCancelled(found, () => undefined);
    if (signal.aborted) return false;
    this.lookedUp.add(page);
    if (!earlier) return false;
    this.state.change({ seed: earlier.seed });
    this.state.forgetHistory();
    await storage.takeUpProgress(progressKey(earlier));
    return true;
  }

  private send(made: MadePuzzle, picture?: PuzzleView['picture']): void {
    const source = { version: 3, uri: this.document.uri.toString(), page: made.current.page } as const;
    this.show({ ...toView(this.document, made), picture }, source);
  }

  /** What only the search can find, such as `no-room`, gets a diagnostic too. */
  private searchProblems(document: vscode.TextDocument): Problem[] {
    const { shown } = this;
    if (document !== shown?.document || document.version !== shown.version || !this.services.lists.has(document))
      return [];
    const { book, page } = shown.current;
    return shown.problems
      .filter(({ code }) => code !== 'cancelled')
      .map((found) => withLazyFixes(found, () => bookFixes(book, found, book.lists[page])));
  }

  /** The size changes where it came from: in the control, or in the file. */
  private resize(size: string): unknown {
    const { document } = this;
    const { book, page } = this.state.read();
    const isInFile = writtenValue('size', book.lists[page]) === writtenValue('size', bookOf(document).lists[page]);
    return isInFile
      ? editDocument(this.services.panel, revisionOf(document), setOptions(book, book.lists[page].section, { size }))
      : this.handle({ type: 'option', name: 'size', value: size });
  }

  /** Saves the puzzle that is shown, and each other that the controls have changed. */
  private async saveToList(): Promise<void> {
    const revision = revisionOf(this.document);
    const { book, page, changedPages } = this.state.read();
    const edits = await withProgress(t('Placing the words'), this.lifetime, async (control) => {
      const all: Edit[] = [];
      for (const each of new Set([page, ...changedPages])) {
        const { section, options } = book.lists[each];
        const { sheet } = await this.maker.make(book.lists[each], this.services.host, control);
        if (!sheet) continue;
        const title = sheetTitle(sheet, labelsFor(sheet.language, this.services.host.language));
        all.push(...pinOptions(book, section, { ...options, title, seed: sheet.seed }));
      }
      return all;
    });
    await editDocument(this.services.panel, revision, edits);
    this.state.forgetHistory();
    this.requestUpdate(0);
  }

  private async makePack(): Promise<void> {
    const { document, services } = this;
    if (!canBecomePack(bookOf(document))) return;
    const edits = addPack(bookOf(document), services.host.language, this.state.changes());
    await editDocument(services.panel, revisionOf(document), edits);
    this.state.discardChanges();
    this.state.forgetHistory();
  }

  private async sendPicture(isGridOnly: boolean): Promise<void> {
    const sheet = this.shown?.sheet;
    const { options } = this.state.read().book.lists[0];
    const svg = sheet ? await pictureSvg(sheet, options, isGridOnly, this.services.host) : '';
    if (this.shown) this.send(this.shown, { svg });
  }
}

export function isTable({ book, page }: MadePuzzle['current']): boolean {
  return book.lists[page].problems.some(isTableProblem);
}
