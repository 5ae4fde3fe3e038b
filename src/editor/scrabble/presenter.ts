import type * as vscode from 'vscode';
import { scoreTexts } from '../../app/scrabble/textScores';
import type { Presenter, Show } from '../../panel/presenter';
import type { MessageOf } from '../../panel/protocol';
import type { ScrabbleSource } from '../../panel/protocol/scrabble';
import { guard } from '../shared/commands';
import type { Lexicons } from './lexicons';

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
    const lexicon = await this.lexicons.get(source.tiles);
    if (source === this.source) this.show(scoreTexts(source, lexicon), source);
  }

  async receive(message: MessageOf<'scrabble'>): Promise<void> {
    this.source = { ...this.source, tiles: message.tiles };
    await this.update();
  }

  dispose(): void {
    this.listener.dispose();
  }
}
