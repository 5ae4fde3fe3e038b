import * as vscode from 'vscode';
import type { Exportable, FileOption } from '../../app/exportable';
import { isPlaced } from '../../app/host';
import { exportablePuzzles } from '../../app/puzzles/export';
import { Previewer } from '../../app/puzzles/exportPreview';
import { fileOptions } from '../../app/puzzles/printOptions';
import { placesOf, spreadAt } from '../../app/puzzles/spreads';
import { bookFixes } from '../../engines/puzzles';
import type { Preview } from '../../export/preview';
import type { Presenter, Show } from '../../panel/presenter';
import type { Notice } from '../../panel/protocol/notice';
import type { PagesMessage, PrintControl, Spread } from '../../panel/protocol/pages';
import { choicesOf, setFileOption, currentChoice } from '../export/fileOptions';
import { chosenFont } from '../export/run';
import { PuzzleState } from '../puzzle/state';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import { fileName, toNotice } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { setting } from '../shared/settings';

/** The pages come below the notices. The puzzle's own view lists them all. */
const MOST_NOTICES = 5;

/** Shows a list's pages spread by spread, and lays them out anew whenever its text changes. */
export class PagesPresenter implements Presenter<'pages'> {
  private readonly previewer = new Previewer();
  private readonly followed: FollowedDocument;
  private readonly state: PuzzleState;
  private readonly debouncer = new Debouncer(() => this.update());
  private job = new AbortController();
  private shown: { preview?: Preview; notices: Notice[]; isBusy: boolean } = { notices: [], isBusy: true };

  constructor(
    private readonly services: Services,
    private readonly show: Show<'pages'>,
    document: vscode.TextDocument,
    private page: number,
  ) {
    this.followed = new FollowedDocument(
      document,
      () => this.debouncer.request(),
      (earlier) => {
        this.state.takeOverFrom(earlier);
        return services.lists.remember(this.document);
      },
    );
    this.state = new PuzzleState(this.followed, services.unsavedOptions, 0);
    this.draw();
  }

  get document(): vscode.TextDocument {
    return this.followed.document;
  }

  async update(): Promise<void> {
    this.job.abort();
    const job = (this.job = new AbortController());
    const { signal } = job;
    const { book } = this.state.read();
    const { version } = this.document;
    const settings = {
      paper: setting('export.paper'),
      answerKey: setting('export.answerKey'),
      font: chosenFont(this.document),
    };
    const { preview, problems = [] } = await withProgress(t('Laying out the pages'), job, (onProgress) =>
      this.previewer.preview(book, settings, this.services.host, { signal, onProgress }),
    ).catch((error: unknown) => {
      if (error !== signal.reason) throw error;
      return { preview: undefined, problems: undefined };
    });
    if (job !== this.job || version !== this.document.version) return;
    const notices = (['error', 'warning'] as const)
      .flatMap((severity) => problems.filter((found) => found.severity === severity))
      .sort((a, b) => Number(isPlaced(a)) - Number(isPlaced(b)))
      .slice(0, MOST_NOTICES)
      .map((found) =>
        isPlaced(found) ? toNotice(this.document, found, bookFixes(book, found)) : toNotice(undefined, found),
      );
    this.shown = { preview, notices, isBusy: false };
    this.draw();
  }

  async exportable(): Promise<Exportable> {
    await this.followed.current();
    const { book } = this.state.read();
    const shown = this.shown.preview?.starts.findLastIndex((start) => start <= this.page) ?? 0;
    return exportablePuzzles(book, Math.max(0, Math.min(shown, book.lists.length - 1)));
  }

  async receive(message: PagesMessage): Promise<void> {
    switch (message.type) {
      case 'turn':
        this.page = message.page;
        this.draw();
        return;
      case 'option': {
        const document = await this.followed.current();
        const option = fileOptions(this.state.read().book).find(({ name }) => name === message.name);
        return option && setFileOption(document, option, message.value);
      }
      case 'play':
        return vscode.commands.executeCommand('wordlane.generateWordSearch', this.document.uri);
    }
  }

  dispose(): void {
    this.job.abort();
    vscode.Disposable.from(this.followed, this.debouncer).dispose();
  }

  private draw(): void {
    const { uri } = this.document;
    const { preview, notices, isBusy } = this.shown;
    const controls = fileOptions(this.state.read().book)
      .filter(({ choices }) => choices.length > 0)
      .map(toControl);
    const spread = preview && toSpread(preview, this.page);
    this.show(
      { fileName: fileName(uri), controls, spread, isBusy, notices },
      { version: 1, uri: uri.toString(), page: this.page },
    );
  }
}

function toControl(option: FileOption): PrintControl {
  return { name: option.name, label: localize(option.label), value: currentChoice(option), choices: choicesOf(option) };
}

function toSpread(preview: Preview, page: number): Spread {
  const { pageCount, binding } = preview;
  return {
    pages: spreadAt(page, preview).map((index) => (index === null ? null : { ...preview.picture(index), page: index })),
    pageCount,
    turnsFromRight: binding === 'right',
    page,
    places: placesOf(preview),
  };
}
