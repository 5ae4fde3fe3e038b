// Reads the games in one row of a table, from the most detailed columns that it has.
import type { TextSpan } from '../../common';
import { readFrames } from '../notation/arrays';
import { readBalls } from '../notation/balls';
import { marksOf } from '../notation/marks';
import { readScores } from '../notation/scores';
import { readTotal, scored } from '../notation/scoring';
import { NO_BALL } from '../notation/sourceCode';
import { spanOf, tokensOfLine, type Token } from '../notation/tokens';
import { absenceOf, checkSum } from '../notation/totals';
import { isUnreadable, type GameResult, type LineResult, type Unreadable } from '../notation/types';
import { FRAMES, type BowlingOptions } from '../types';
import type { Layout } from './names';

/** Returns undefined for an empty cell. */
type CellAt = (column: number | undefined) => TextSpan | undefined;

/** What people put where no game was bowled. */
export const NO_SCORE = /^([-–—]+|#?n\/?a|nan|null|none|dn[bp])$/i;

/** Several, as an array in JSON gives them. */
const TOTALS = /^(?=.*(?:[2-9]\d|\d{3}))\d+(?:, \d+)+$/;

export function readRowScores(line: string, cellAt: CellAt, columns: Layout, rules: BowlingOptions): LineResult[] {
  const cellsAt = (indexes: readonly (number | undefined)[]): TextSpan[] =>
    indexes.flatMap((index) => cellAt(index) ?? []);
  const scoresAt = (indexes: readonly (number | undefined)[]): Token[] =>
    cellsAt(indexes).flatMap((cell) => (NO_SCORE.test(cell.text) ? [] : wordOf(cell)));
  const recorded = scoresAt([columns.total]).at(0);
  const rolls = cellAt(columns.rolls);
  const areFrames = cellsAt(columns.cells).some(
    ({ text }) => text.length > 1 && !/^10(\.0)?$/.test(text) && !NO_BALL.test(text),
  );
  const frames = (areFrames ? columns.cells.map((column) => [column]) : columns.frames).map(cellsAt);
  const games = scoresAt(columns.games);
  const ballColumns = areFrames ? columns.balls : [...columns.balls, ...columns.cells];
  const balls = ballsIn(cellsAt(ballColumns));
  const isByBall = columns.frames.some(({ length }) => length > 1);

  // Beside a total, a lone number under “Balls” or “Frames” only counts them.
  const isCount = recorded && columns.status === undefined && /^\d\d?$/.test(rolls?.text ?? '');

  let outcomes: LineResult[];
  if (rolls && !isCount) {
    outcomes = readCell(line, rolls, rules);
  } else if (frames.some((cells) => ballsIn(cells).length > 0)) {
    outcomes = [
      isByBall ? scoredFrames(line, frames, frames.map(ballsIn), rules) : readFrameCells(line, frames, rules),
    ];
  } else if (balls.length > 0) {
    outcomes = [readRollCells(line, balls, ballColumns.length, rules)];
  } else if (games.length > 0) {
    outcomes = games.flatMap((game) => readGameCell(line, game, rules));
  } else if (recorded && columns.games.length + columns.bowlers.length === 0) {
    const status = cellAt(columns.status)?.text ?? '';
    if (recorded.text !== '0' || !/^(unfinished|nicht|complete|beendet)/.test(status)) return readTotals(recorded);
    return /^(unfinished|nicht)/.test(status)
      ? readCell(line, { ...recorded, end: recorded.start }, rules)
      : [readTotal(recorded)];
  } else {
    return [];
  }
  if (recorded) checkSum(outcomes, recorded, Number(cellAt(columns.handicap)?.text ?? 0));
  return outcomes;
}

/** A cell under `Game 1` or a bowler's name: a total, or rolls. */
export function readGameCell(line: string, cell: TextSpan, rules: BowlingOptions): LineResult[] {
  const game = wordOf(cell);
  if (NO_SCORE.test(game.text)) return [];
  return /[x/ ]/i.test(game.text) && !TOTALS.test(game.text) ? readCell(line, cell, rules) : readTotals(game);
}

/** A zero stands for a game that was not bowled. */
function readTotals(cell: TextSpan): LineResult[] {
  const totals = TOTALS.test(cell.text) ? cell.text.split(', ').map((text) => ({ ...cell, text })) : [cell];
  return totals.flatMap((total) => (total.text === '0' ? [] : (absenceOf(total) ?? readTotal(total))));
}

function readCell(line: string, cell: TextSpan, rules: BowlingOptions): LineResult[] {
  const text = line.slice(0, cell.end);
  return readScores(text, tokensOfLine(text, cell.start), cell.start, rules).outcomes;
}

/** Each cell holds a frame's marks. Ten numbers that never decrease, and are not valid frames, are running totals. */
function readFrameCells(line: string, cells: readonly TextSpan[][], rules: BowlingOptions): GameResult {
  const numbers = cells.flat().map(wordOf);
  const isRising = numbers.every(({ text }, index) => Number(text) >= Number(numbers[index - 1]?.text ?? 0));
  const words = cells.map((frame) => frame.flatMap((cell) => tokensOfLine(line.slice(0, cell.end), cell.start)));
  const marks = words.map((frame) =>
    frame.flatMap<Token | Unreadable>((word) => marksOf(line, word, /^10|^\d-[\d/]/.test(word.text))),
  );
  const balls = marks.map((frame) => frame.filter((mark): mark is Token => !isUnreadable(mark)));
  const game = marks.flat().find(isUnreadable) ?? scoredFrames(line, cells, balls, rules);
  const areTotals = numbers.length === FRAMES && isRising && game.problems.length > 0;
  return areTotals ? readTotal(numbers[FRAMES - 1]) : game;
}

function scoredFrames(
  line: string,
  cells: readonly TextSpan[][],
  words: readonly Token[][],
  rules: BowlingOptions,
): GameResult {
  // Columns may be in any order, so the span of the game, and of an empty frame, is the whole row.
  const row = { start: 0, end: line.length };
  const frames = words.map((balls, index) => ({ ...(cells[index].at(0) ?? row), words: balls }));
  return scored(readFrames(line, row, frames, rules), rules);
}

/** Twenty-one columns are the boxes of a score sheet, where a strike leaves one empty or fills it with 0. */
function readRollCells(line: string, balls: readonly Token[], width: number, rules: BowlingOptions): GameResult {
  const row = spanOf(balls);
  const read = readBalls(line, balls, rules);
  const game = scored(isUnreadable(read) ? read : { ...read, ...row }, rules);
  if (game.problems.length === 0 || width < 2 * FRAMES || balls.length < 2 * FRAMES) return game;
  const frames = Array.from({ length: FRAMES }, (_, index) =>
    balls.slice(2 * index, index === FRAMES - 1 ? undefined : 2 * index + 2),
  );
  const boxed = scoredFrames(line, frames, frames, rules);
  return boxed.problems.length === 0 ? boxed : game;
}

function ballsIn(cells: readonly TextSpan[]): Token[] {
  return cells.filter(({ text }) => !NO_BALL.test(text)).map(wordOf);
}

export function numberIn(text: string): number {
  return Number(wordOf({ text, start: 0, end: 0 }).text || NaN);
}

/** A spreadsheet may write a whole number as `187,00` or `1.87E+02`. */
function wordOf(cell: TextSpan): Token {
  const text = cell.text.slice(0, 100).normalize('NFKC');
  const isNumber = /^\d+(?:[.,]0+|[.,]\d+e\+?\d\d?)$/i.test(text);
  return { ...cell, kind: 'word', text: isNumber ? String(Number(text.replace(',', '.'))) : text };
}
