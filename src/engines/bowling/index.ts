// Scores bowling games and leagues, and reads and writes them as text.
export { Lane } from './lane';
export { leagueOf, scoreLeague, summaryOf } from './league/league';
export { pinsWithHandicap, pointsLabel, pointsWon, standingsAfter } from './league/points';
export { addNight, nextDate } from './league/schedule';
export type * from './league/types';
export { findRollsAround } from './locate';
export { logOfTable, parseGames, readingLog, readLog, scoreOf, toGame } from './log/read';
export {
  finalScore,
  isGame,
  isLeague,
  nameKey,
  pinsOf,
  problemsOf,
  type LogEntry,
  type Log,
  type LoggedGame,
} from './log/types';
export { LOG_OPTIONS, rulesLabel, type Handicap, type LogOptions } from './options';
export { scoreRolls } from './score';
export { scorecard, type CardFrame, type Scorecard } from './scorecard';
export { playerAndRulesKey, seasonOf, seriesOf, type PlayerStatistics, type Season, type Tally } from './statistics';
export { LOG_ROLES, namesScores, readScoreTable, type LogRole, type ScoreTable } from './tables/read';
export type { BowlingOptions, Frame, Game, GameScore } from './types';
export { convertGame, rollsText, toLogText } from './write/convert';
export { appendRoll, legalRolls, removeRoll } from './write/pad';
