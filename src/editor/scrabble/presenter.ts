import type * as vscode from 'vscode';
import { clip, tidy, type TileLanguage } from '../../engines/common';
import type { Lexicon } from '../../engines/lexicon';
import { duel, rankWords, scoreWord } from '../../engines/scrabble';
import type { Presenter, Show } from '../../panel/panel';
import type { PanelMessage, ScoredText, ScrabbleSource } from '../../panel/protocol';
import type { Lexicons } from './lexicons';

const MAX_TEXTS = 50;
const MAX_TILES = 60;
const MAX_RANKED = 200;

/** Shows texts as tiles. */
export class ScrabblePresenter implements Presenter {
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly lexicons: Lexicons,
    private readonly show: Show,
    private source: ScrabbleSource,
  ) {
    this.listener = lexicons.onDidChange(() => this.update());
  }

  async update(): Promise<void> {
    const { source } = this;
    const { texts, tiles, isDuel } = source;
    const lexicon = await this.lexicons.get(tiles);
    if (source !== this.source) return;
    const shown = texts.slice(0, MAX_TEXTS).map((text) => describe(text, tiles, lexicon));
    const hidden = texts.slice(MAX_TEXTS).map((text) => scoreWord(text, { tiles }));
    const total = [...shown, ...hidden].reduce((sum, score) => sum + score.total, 0);
    const verdict = isDuel ? duel(texts[0], texts[1], { tiles }).verdict : undefined;
    this.show({ kind: 'scrabble', tiles, texts: shown, hidden: hidden.length, total, verdict }, source);
  }

  async receive(message: PanelMessage): Promise<void> {
    if (message.type !== 'tiles') return;
    this.source = { ...this.source, tiles: message.tiles };
    await this.update();
  }

  dispose(): void {
    this.listener.dispose();
  }
}

function describe(text: string, language: TileLanguage, lexicon: Lexicon | undefined): ScoredText {
  const { total, tiles } = scoreWord(text, { tiles: language });
  const ranked = rankWords(text, { tiles: language });
  const shown = {
    text: clip(tidy(text.slice(0, 400)), 100),
    total,
    tiles: tiles.length <= MAX_TILES ? tiles : undefined,
  };
  if (ranked.length === 0) return shown;
  if (ranked.length === 1 && ranked[0].count === 1) return { ...shown, isKnown: lexicon?.has(ranked[0].word) };
  const best = ranked
    .slice(0, MAX_RANKED)
    .map((row) => ({ ...row, word: clip(row.word), isKnown: lexicon?.has(row.word) }));
  return { ...shown, ranking: { best, different: ranked.length } };
}
