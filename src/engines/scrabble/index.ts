// Scrabble: scores, boards, moves, advice, positions and game records.
export { RACK_SIZE, SQUARES, scorePlay, type Laid, type Square } from './play';
export { duel, rankWords, scoreWord, type Duel, type Score, type ScoreOptions, type Tile } from './score';
export { LANGUAGE_NAMES, pointsPhrase, tileNotes, validityPhrase, verdictPhrase } from './wording';
export { GAME_NAMES, GAMES, type GameName } from './games';
export { gamesIn, languagesOf, mayExchange, rulesOf, type Rules } from './rules';
export * from './record';
export * from './moves';
export { ENDGAME_STEPS, solvingEndgame, type EndgameResult } from './endgame/solve';
export * from './analysis';
export * from './position';
