import { clip, normalizeText, type ScoredWord, type TileLanguage } from '../../engines/common';
import type { Lexicon } from '../../engines/lexicon';
import { duel, rankWords, scoreWord, type Duel, type Tile } from '../../engines/scrabble';

const MAX_TEXTS = 50;
const MAX_TILES = 60;
const MAX_RANKED = 200;

export interface TextsToScore {
  readonly texts: readonly string[];
  readonly isDuel: boolean;
  readonly tiles: TileLanguage;
}

export interface ScoredText {
  readonly text: string;
  readonly total: number;
  /** Absent for a text too long to lay out. */
  readonly tiles?: readonly Tile[];
  /** Whether the lexicon has it. Absent for several words, or where the language has no lexicon. */
  readonly isKnown?: boolean;
  /** For several words: the best of them, and how many different ones there are. */
  readonly ranking?: {
    readonly best: readonly (ScoredWord & { count: number; isKnown?: boolean })[];
    readonly different: number;
  };
}

export interface TextScores {
  readonly tiles: TileLanguage;
  readonly texts: readonly ScoredText[];
  /** `hidden` counts the selections that are not shown. `total` includes their points. */
  readonly hidden: number;
  readonly total: number;
  readonly verdict?: Duel['verdict'];
}

export function scoreTexts({ texts, tiles, isDuel }: TextsToScore, lexicon: Lexicon | undefined): TextScores {
  const shown = texts.slice(0, MAX_TEXTS).map((text) => describe(text, tiles, lexicon));
  const hidden = texts.slice(MAX_TEXTS).map((text) => scoreWord(text, { tiles }));
  const total = [...shown, ...hidden].reduce((sum, score) => sum + score.total, 0);
  const verdict = isDuel ? duel(texts[0], texts[1], { tiles }).verdict : undefined;
  return { tiles, texts: shown, hidden: hidden.length, total, verdict };
}

function describe(text: string, language: TileLanguage, lexicon: Lexicon | undefined): ScoredText {
  const { total, tiles } = scoreWord(text, { tiles: language });
  const ranked = rankWords(text, { tiles: language });
  const shown = {
    text: clip(normalizeText(text.slice(0, 400)), 100),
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
