// What index.ts loads on first use.
export { restore, review, showBoard } from './commands';
export { check, completions, scoreHints } from './languageFeatures';
export { startGame } from './newGame';
