// What index.ts loads on first use.
export { restore, runDuel, scoreLabel, scoreSelection } from './commands';
export { findWordsCommand } from './findWords';
export { scrabbleHover } from './hover';
export { scoreHints, sortByScore } from './listScores';
