// Scores bowling games, and reads and writes them as text.
export { Lane } from './lane';
export { findRollsAround } from './locate';
export { framesOf, parseGames, pinsOf, readLog, type Log, type LoggedGame } from './log';
export { LOG_OPTIONS, type Handicap, type LogOptions } from './options';
export { scoreRolls } from './score';
export { scorecard, type CardFrame, type Scorecard } from './scorecard';
export { playerKey, seasonOf, type PlayerStatistics, type Season, type Tally } from './statistics';
export type { BowlingOptions, Frame, Game, GameScore } from './types';
export { appendRoll, convertGame, legalRolls, toMarks } from './write';
