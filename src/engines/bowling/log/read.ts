import { finish, isError, lineFrom, MAX_TEXT_LENGTH, textTooLarge, type Problem, type Work } from '../../common';
import { rulesOf, type LogOptions } from '../options';
import { scoreRolls } from '../score';
import { findScoreTable, jsonProblem, type ScoreTable } from '../tables/read';
import { readRows, zeroProblems } from '../tables/rows';
import type { BowlingOptions, Game, GameScore } from '../types';
import { LogReader } from './logReader';
import { checkNeighbours, checkOneRollPerRow } from './neighbours';
import { checkRepeats } from './repeats';
import { checkNames } from './similarNames';
import { BATCH_SIZE, pinsOf, type Log, type LoggedGame } from './types';
import { checkYears } from './years';

/** Reads games in any notation, one a line, or a table with a header. What cannot be read gives a problem and no game. */
export function parseGames(text: string, defaults: BowlingOptions = {}): { games: Game[]; problems: Problem[] } {
  const { games, problems } = readLog(text, defaults);
  return { games: games.map(toGame), problems };
}

export function toGame(game: LoggedGame): Game {
  const { player, date, outcome, rules } = game;
  const plain: Game = { rolls: pinsOf(game), rules };
  if (player) plain.player = player;
  if (date) plain.date = date;
  if (outcome.style === 'total') plain.total = outcome.score.total;
  return plain;
}

/** The game's score in the form that `scoreRolls` returns. A game with only a total has no frames. */
export function scoreOf(game: LoggedGame): GameScore {
  return game.outcome.style === 'total' ? { ...game.outcome.score, frames: [] } : scoreRolls(pinsOf(game), game.rules);
}

export function readLog(text: string, defaults?: LogOptions): Log {
  return finish(readingLog(text, defaults));
}

/** `earlier` is the log before an edit. It only serves as a cache, so that unchanged lines are not parsed again. */
export function* readingLog(text: string, defaults: LogOptions = {}, earlier?: Log): Work<Log> {
  const reader = new LogReader(text, defaults, earlier);
  if (text.length > MAX_TEXT_LENGTH) return { ...reader.log, problems: [textTooLarge()] };
  return yield* reading(text, reader, findScoreTable(text));
}

export function logOfTable(text: string, table: ScoreTable): Log {
  return finish(reading(text, new LogReader(text, {}), table));
}

function* reading(text: string, reader: LogReader, table: ScoreTable | undefined): Work<Log> {
  const { log, problems } = reader;
  log.isTable = table !== undefined;
  log.columns = table?.columns.map(({ name }, index) => ({ name, role: table.roles[index] }));
  for (let at = 0, count = 1; at < (table ? (table.header ?? table).start : text.length); count++) {
    at = reader.addLine(lineFrom(text, at));
    if (count % BATCH_SIZE === 0) yield;
  }
  if (table?.problems.some(isError)) {
    problems.add(table.problems);
  } else if (table) {
    problems.add([...table.problems, ...zeroProblems(table)]);
    for (const { row, statement, rules } of readRows(text, table, rulesOf(log.options))) {
      reader.addRow(row, statement, rules);
      yield;
    }
    problems.add(checkOneRollPerRow(log.games));
  } else {
    reader.resolveTitle();
    yield* checkNeighbours(text, log.games, problems);
  }
  reader.reportUnknownRules();
  yield* checkRepeats(text, log, problems);
  yield* checkNames(text, log, problems);
  checkYears(log.dates, problems);
  const json = !table && log.games.length === 0 && jsonProblem(text);
  log.problems = json ? [json] : problems.toArray();
  return log;
}
