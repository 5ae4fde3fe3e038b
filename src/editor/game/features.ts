// What index.ts loads on first use.
export { copyPosition, restoreGame, restorePosition, review, showBoard } from './commands';
export { check, completions, scoreHints } from './languageFeatures';
export { startGame, startPosition } from './newGame';
