import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import { condensed } from '../../app/puzzles/advice';
import { exportablePuzzles } from '../../app/puzzles/export';
import { lookPictures, Previewer } from '../../app/puzzles/exportPreview';
import { fileOptions } from '../../app/puzzles/printOptions';
import { placesOf, puzzleAt, spreadAt } from '../../app/puzzles/spreads';
import { cancelled, ifCancelled, isPlaced, withLazyFixes } from '../../engines/common';
import { bookFixes } from '../../engines/puzzles';
import type { Preview } from '../../export/preview';
import type { Show } from '../../panel/presenter';
import type { PagesMessage, Spread } from '../../panel/protocol/pages';
import type { Notice } from '../../panel/protocol/viewParts';
import { setFileOption } from '../export/fileOptions';
import { chosenFont } from '../export/run';
import { ListPresenter } from './listPresenter';
import type { Services } from '../services';
import { fileName } from '../shared/documents';
import { revisionOf } from '../shared/editing';
import { t } from '../shared/l10n';
import { setting } from '../shared/settings';
import { toControl, toNotice } from '../shared/viewParts';

/** The pages come below the notices. The puzzle's own view lists them all. */
const MAX_NOTICES = 5;

interface Pages {
  preview?: Preview;
  notices: Notice[];
  isBusy: boolean;
}

/** Shows a list's pages spread by spread, and lays them out anew whenever its text changes. */
export class PagesPresenter extends ListPresenter<'pages', Pages> {
  private readonly previewer = new Previewer();
  private lookPictures?: Record<string, string>;
  private shown: Pages = { notices: [], isBusy: true };

  /** With no `page`, it opens at the list's current puzzle. */
  constructor(
    services: Services,
    show: Show<'pages'>,
    document: vscode.TextDocument,
    private page?: number,
  ) {
    super(services, show, document);
    this.draw(this.shown);
  }

  protected async compute(signal: AbortSignal): Promise<Pages> {
    const { book } = this.state.read();
    if (!this.lookPictures) {
      const [{ choices }] = fileOptions(book)
        .filter(({ name }) => name === 'look')
        .map(toControl);
      this.lookPictures = await lookPictures(choices, this.services.host);
    }
    const settings = {
      paper: setting('export.paper'),
      answerKey: setting('export.answerKey'),
      font: chosenFont(this.document),
    };
    const laidOut = this.whileBusy(t('Laying out the pages'), signal, (control) =>
      this.previewer.preview(book, settings, this.services.host, control),
    );
    const { preview, problems } = await ifCancelled(laidOut, () => ({ preview: undefined, problems: [cancelled()] }));
    const listed = problems
      .filter(({ severity }) => severity !== 'info')
      .sort((a, b) => Number(isPlaced(a)) - Number(isPlaced(b)))
      .map((found) => (found.fixes ? found : withLazyFixes(found, () => bookFixes(book, found))));
    const notices = condensed(listed)
      .slice(0, MAX_NOTICES)
      .map((found) => toNotice(this.document, found));
    return { preview, notices, isBusy: false };
  }

  protected draw(pages: Pages): void {
    const { uri } = this.document;
    const { preview, notices, isBusy } = (this.shown = pages);
    const { book, page: puzzle } = this.state.read();
    if (preview) this.page ??= puzzle > 0 ? preview.starts[puzzle] : 0;
    const { page = 0 } = this;
    const controls = fileOptions(book)
      .filter(({ choices }) => choices.length > 0)
      .map(toControl);
    const spread = preview && toSpread(preview, page);
    this.show(
      { fileName: fileName(uri), controls, lookPictures: this.lookPictures, spread, isBusy, notices },
      { version: 1, uri: uri.toString(), page },
    );
  }

  protected drawBusy(): void {
    if (!this.shown.preview) this.draw({ notices: [], isBusy: true });
  }

  protected async handle(message: PagesMessage): Promise<void> {
    switch (message.type) {
      case 'turn':
        this.turnTo(message.page);
        return;
      case 'option': {
        const option = fileOptions(this.state.read().book).find(({ name }) => name === message.name);
        return option && setFileOption(this.services.panel, revisionOf(this.document), option, message.value);
      }
      case 'play':
        return vscode.commands.executeCommand('wordlane.generateWordSearch', this.document.uri);
    }
  }

  protected override toExportable(): Exportable {
    const { book, page } = this.state.read();
    return exportablePuzzles(book, page);
  }

  /** A puzzle that comes into view becomes the current one. The contents and the keys leave that as it is. */
  private turnTo(page: number): void {
    const { preview } = this.shown;
    this.page = page;
    const puzzle = preview && puzzleAt(page, preview);
    if (puzzle !== undefined) this.state.turnTo(puzzle);
    this.draw(this.shown);
  }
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
