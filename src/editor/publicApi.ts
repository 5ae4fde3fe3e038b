import { parseGames, scoreRolls } from '../engines/bowling';
import { readLexicon } from '../engines/lexicon';
import { parseBook, parseWordList } from '../engines/puzzles';
import { duel, scoreWord } from '../engines/scrabble';
import type { Services } from './services';
import type * as Engines from '../engines';

/** The functions of `engines/index.ts`. They are gathered one by one, so that the generator can be loaded later. */
export function publicApi({ assets: { generatePuzzle } }: Services): typeof Engines {
  return { scoreWord, duel, readLexicon, parseWordList, parseBook, generatePuzzle, scoreRolls, parseGames };
}
