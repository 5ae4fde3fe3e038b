import type * as Engines from '../engines';
import { parseGames } from '../engines/bowling/log';
import { scoreRolls } from '../engines/bowling/score';
import { readLexicon } from '../engines/scrabble/lexicon/lexicon';
import { duel, scoreWord } from '../engines/scrabble/score';
import { parseBook, parseWordList } from '../engines/wordSearch/list/parse';
import type { Services } from './services';

/** The functions of `engines/index.ts`. They are gathered one by one, so that the generator can be loaded later. */
export function publicApi({ assets: { generatePuzzle } }: Services): typeof Engines {
  return { scoreWord, duel, readLexicon, parseWordList, parseBook, generatePuzzle, scoreRolls, parseGames };
}
