// Scores bowling games and leagues, and reads and writes them as text.
export { Lane } from './lane';
export { handicapByDifference, ownHandicap } from './league/averages';
export { teamHighs } from './league/highs';
export { lanesLabel, lanesOf } from './league/lanes';
export { leagueOf, scoreLeague, summaryOf } from './league/league';
export { addNight, planNights, type NightPlan } from './league/nextNight';
export { isRuled, pinsWithHandicap, pointsLabel, unopposedRule } from './league/points';
export { EARNING_MARGIN } from './league/rules';
export { stillToWrite } from './league/size';
export { isPlayoff, segmentLabel, standingsAsOf } from './league/standings';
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
export { NOT_WORKED_OUT } from './notation/expressions';
export { LEAGUE_WORDS, leagueWordOf, spellerOf, type LeagueWord } from './notation/words';
export { isOperand } from './operands';
export { LOG_OPTIONS, rulesLabel, type LogOptions } from './options';
export { scoreRolls } from './score';
export { scorecard, type CardFrame, type Scorecard } from './scorecard';
export { playerAndRulesKey, seasonOf, seriesOf, type PlayerStatistics, type Season, type Tally } from './statistics';
export { LOG_ROLES, namesScores, readScoreTable, type LogRole, type ScoreTable } from './tables/read';
export type { BowlingOptions, Frame, Game, GameScore } from './types';
export { convertGame, rollsText, toLogText } from './write/convert';
export { appendRoll, legalRolls, removeRoll } from './write/pad';
