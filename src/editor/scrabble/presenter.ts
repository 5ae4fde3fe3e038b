import { scoreTexts, type TextScores } from '../../app/scrabble/textScores';
import type { Show } from '../../panel/presenter';
import type { MessageOf } from '../../panel/protocol';
import type { ScrabbleSource } from '../../panel/protocol/scrabble';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { chooseTiles } from './tilesAt';

/** Shows texts as tiles. */
export class ScrabblePresenter extends BasePresenter<'scrabble', TextScores, undefined> {
  constructor(
    services: Services,
    show: Show<'scrabble'>,
    private source: ScrabbleSource,
  ) {
    super(services, show, undefined);
    this.subscriptions.push(services.lexicons.onDidChange(() => this.requestUpdate(0)));
  }

  protected async compute(): Promise<TextScores> {
    const { source } = this;
    return scoreTexts(source, await this.services.lexicons.get(source.tiles));
  }

  protected draw(scores: TextScores): void {
    const { usualTiles = scores.tiles, isChosen = false, showing } = this.source;
    this.show({ ...scores, usualTiles, isChosen, showing }, this.source);
  }

  protected handle({ tiles }: MessageOf<'scrabble'>): void {
    const { usualTiles = this.source.tiles } = this.source;
    chooseTiles(tiles);
    this.source = { ...this.source, tiles: tiles ?? usualTiles, usualTiles, isChosen: tiles !== undefined };
    this.requestUpdate(0);
  }
}
