import { MAX_TEXT_LENGTH, splitWords, textTooLarge, tileSet, toTiles, type Problem, type ScoredWord } from '../common';

export interface ScoreOptions {
  /** The language of the tile set, such as `de`. English by default, and for a language that has no set. */
  tiles?: string;
}

export interface Tile {
  text: string;
  /** 0 only for a letter that the set has no tile for. */
  points: number;
}

export interface Score {
  total: number;
  tiles: Tile[];
  /** Present only when the text is too large, and so was not scored. */
  problems?: Problem[];
}

export interface Duel {
  totals: [number, number];
  verdict: 'Player 1 wins!' | 'Player 2 wins!' | 'Tie!';
  /** Present only when a text is too large, and so was not scored. */
  problems?: Problem[];
}

export function scoreWord(text: string, options: ScoreOptions = {}): Score {
  if (text.length > MAX_TEXT_LENGTH) return { total: 0, tiles: [], problems: [textTooLarge()] };
  const set = tileSet(options.tiles);
  const tiles = toTiles(text, set).map((tile) => ({ text: tile, points: set.byText.get(tile)?.points ?? 0 }));
  return { total: tiles.reduce((sum, { points }) => sum + points, 0), tiles };
}

export function duel(first: string, second: string, options: ScoreOptions = {}): Duel {
  const [a, b] = [scoreWord(first, options), scoreWord(second, options)];
  const verdict = a.total > b.total ? 'Player 1 wins!' : a.total < b.total ? 'Player 2 wins!' : 'Tie!';
  const problems = a.problems ?? b.problems;
  return { totals: [a.total, b.total], verdict, ...(problems && { problems }) };
}

/** The different words of a text, best first, with how often each occurs. */
export function rankWords(text: string, options: ScoreOptions = {}): (ScoredWord & { count: number })[] {
  const ranked = new Map<string, ScoredWord & { count: number }>();
  for (const word of splitWords(text)) {
    const key = word.toUpperCase();
    const row = ranked.get(key) ?? { word, points: scoreWord(word, options).total, count: 0 };
    row.count++;
    ranked.set(key, row);
  }
  return [...ranked.values()].sort((a, b) => b.points - a.points);
}
