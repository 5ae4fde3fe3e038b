// Scrabble scores.
export { RACK_SIZE, SQUARES, scorePlay, type Laid, type Square } from './play';
export { duel, rankWords, scoreWord, type Duel, type Score, type ScoreOptions, type Tile } from './score';
export { LANGUAGE_NAMES, pointsPhrase, tileNotes, verdictPhrase } from './wording';
export * from './record';
export * from './moves';
