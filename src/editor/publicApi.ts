import type * as Engines from '../engines';

/** The build defines this as `require('./engines.js')`. A function that returns at once cannot wait for `import()`. */
declare function requireLibrary(): typeof Engines;

const NAMES: Record<keyof typeof Engines, true> = {
  scoreWord: true,
  duel: true,
  readLexicon: true,
  findMoves: true,
  chooseMove: true,
  parseGcg: true,
  parseWordList: true,
  parseBook: true,
  generatePuzzle: true,
  generateCrossword: true,
  solvePuzzle: true,
  scoreRolls: true,
  parseGames: true,
  scoreLeague: true,
};

/** The functions of `engines/index.ts`, which are loaded when one of them is first asked for. */
export function publicApi(): typeof Engines {
  const names = Object.keys(NAMES) as (keyof typeof Engines)[];
  const getters = names.map((name) => [name, { enumerable: true, get: () => requireLibrary()[name] }] as const);
  return Object.defineProperties({}, Object.fromEntries(getters)) as typeof Engines;
}
