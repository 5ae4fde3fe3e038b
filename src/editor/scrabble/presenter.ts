import type * as vscode from 'vscode';
import { scoreTexts } from '../../app/scrabble/textScores';
import type { Presenter, Show } from '../../panel/presenter';
import type { MessageOf } from '../../panel/protocol';
import type { ScrabbleSource } from '../../panel/protocol/scrabble';
import { guard } from '../shared/commands';
import type { Lexicons } from './lexicons';
import { chooseTiles } from './tilesAt';

/** Shows texts as tiles. */
export class ScrabblePresenter implements Presenter<'scrabble'> {
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly lexicons: Lexicons,
    private readonly show: Show<'scrabble'>,
    private source: ScrabbleSource,
  ) {
    this.listener = lexicons.onDidChange(() => guard(() => this.update()));
  }

  async update(): Promise<void> {
    const { source } = this;
    const { usualTiles = source.tiles, isChosen = false, showing } = source;
    const lexicon = await this.lexicons.get(source.tiles);
    if (source === this.source) this.show({ ...scoreTexts(source, lexicon), usualTiles, isChosen, showing }, source);
  }

  async receive({ tiles }: MessageOf<'scrabble'>): Promise<void> {
    const { usualTiles = this.source.tiles } = this.source;
    chooseTiles(tiles);
    this.source = { ...this.source, tiles: tiles ?? usualTiles, usualTiles, isChosen: tiles !== undefined };
    await this.update();
  }

  dispose(): void {
    this.listener.dispose();
  }
}
