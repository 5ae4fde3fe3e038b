// The package's `main` and `browser`. VS Code calls `activate`, and a program that requires the package by its path gets
// the public functions. `#editor` and `#engines` are the `imports` of package.json: bundles of their own in Node, and
// parts of this one on the web.
import type * as vscode from 'vscode';
import type * as Engines from '#engines';

// A function that returns at once cannot wait for `import()`.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const engines = (): typeof Engines => require('#engines') as typeof Engines;

/** The function of `engines/index.ts` with this name. The engines are loaded when the first one is called. */
function lazy<Name extends keyof typeof Engines>(name: Name): (typeof Engines)[Name] {
  return ((...args: unknown[]) => Reflect.apply(engines()[name], undefined, args) as unknown) as (typeof Engines)[Name];
}

const api: typeof Engines = {
  scoreWord: lazy('scoreWord'),
  duel: lazy('duel'),
  readLexicon: lazy('readLexicon'),
  findMoves: lazy('findMoves'),
  chooseMove: lazy('chooseMove'),
  parseGcg: lazy('parseGcg'),
  parseWordList: lazy('parseWordList'),
  parseBook: lazy('parseBook'),
  generatePuzzle: lazy('generatePuzzle'),
  generateCrossword: lazy('generateCrossword'),
  solvePuzzle: lazy('solvePuzzle'),
  scoreRolls: lazy('scoreRolls'),
  parseGames: lazy('parseGames'),
  scoreLeague: lazy('scoreLeague'),
};

async function activate(context: vscode.ExtensionContext): Promise<typeof Engines> {
  (await import('#editor')).activate(context);
  return api;
}

module.exports = { ...api, activate };
