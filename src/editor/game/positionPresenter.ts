import type * as vscode from 'vscode';
import { advise } from '../../app/game/advice';
import { noLexicon } from '../../app/game/computer';
import type { ChosenLexicon } from '../../app/lexicons';
import { blockingError, editsFor } from '../../app/position/actions';
import { isError, type Phrase } from '../../engines/common';
import {
  bagSize,
  readRack,
  rulesOf,
  unknownBoardWords,
  unseenTiles,
  writeCgp,
  type PositionText,
} from '../../engines/scrabble';
import type { Show } from '../../panel/presenter';
import type { PositionMessage } from '../../panel/protocol/position';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { Refusal } from '../shared/commands';
import { readText } from '../shared/documents';
import { revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { setting } from '../shared/settings';
import { toNotices } from '../shared/viewParts';
import { Adviser } from './adviser';
import { EditHistory } from './history';
import { positionOf } from './records';

/** Shows a position with its best plays, and writes what is done on the board into its text. */
export class PositionPresenter extends BasePresenter<'position', ChosenLexicon> {
  private readonly adviser: Adviser;
  private readonly history = new EditHistory(this.services.panel);
  private refusal?: Phrase;

  constructor(services: Services, show: Show<'position'>, document: vscode.TextDocument) {
    super(services, show, document);
    this.adviser = new Adviser(services.lexicons, () => this.requestUpdate(0));
    this.subscriptions.push(this.adviser);
  }

  protected compute(): Promise<ChosenLexicon> {
    const { tiles, lexicon } = positionOf(this.document);
    return this.services.lexicons.choose(tiles, lexicon);
  }

  protected draw(chosen: ChosenLexicon): void {
    const { document, refusal } = this;
    const uri = document.uri.toString();
    const { lexicon } = chosen;
    const position = positionOf(document);
    const { board, rack, totals, game, tiles, problems } = position;
    const { set } = rulesOf(tiles, game);
    const unseen = unseenTiles(board, readRack(rack), set);
    const inBag = bagSize(board, 2, set);
    const words = lexicon && { lexicon, rudeWords: setting('showRudeWords') };
    const isAsked = rack !== '' && !problems.some(isError);
    const advice = !isAsked ? undefined : words ? advise({ board, rack, totals, game }, words) : noLexicon(position);
    this.show(
      {
        ...this.adviser.viewOf(advice, tiles, chosen),
        ...{ board, rack, totals, game, tiles, unseen, inBag },
        uri,
        version: document.version,
        notices: toNotices(document, problems),
        isEditable: !blockingError(position) || !readText(document).trim(),
        unknownWords: lexicon ? unknownBoardWords(board, lexicon) : [],
        refusal: refusal && localize(refusal),
      },
      { version: 1, uri },
    );
  }

  protected async handle(message: PositionMessage): Promise<void> {
    const { document } = this;
    const position = positionOf(document);
    this.refusal = undefined;
    if (message.type === 'undo' || message.type === 'redo')
      this.refusal = await this.history.step(message.type, document);
    else if (message.type !== 'act') await this.adviser.handle(message, () => cgpOf(position));
    else if ((message.version ?? document.version) === document.version) {
      const edits = editsFor(readText(document), position, message.action);
      if (Array.isArray(edits)) await this.history.edit(revisionOf(document), edits);
      else this.refusal = edits;
    }
    this.requestUpdate(0);
  }

  protected override onEdited(): void {
    this.refusal = undefined;
  }
}

function cgpOf(position: PositionText): string {
  const error = blockingError(position);
  if (error) throw new Refusal(t('Mend this first: {0}', localize(error.phrase)));
  return writeCgp(position);
}
