import {
  commentSpan,
  lineFrom,
  MAX_TEXT_LENGTH,
  optionFixes,
  phrase,
  readOption,
  replace,
  reworded,
  slice,
  splitOptionLine,
  textTooLarge,
  trimSpan,
  type Line,
  type Problem,
  type Span,
} from '../common';
import { Lane } from './lane';
import { readGameLine } from './notation/gameLine';
import { isUnreadable, type LogProblem, type Notation, type WrittenRoll } from './notation/types';
import { DEFAULT_HANDICAP, LOG_OPTIONS, type Handicap, type LogOptions } from './options';
import { scoreGame, type ScoredFrame } from './score';
import { FRAMES, PINS, type BowlingOptions, type Game, type GameScore } from './types';

/** A game as it stands in a text. Its span is its whole line, or lines. */
export interface LoggedGame extends Span {
  player?: string;
  date?: string;
  notation: Notation;
  rules: BowlingOptions;
  /** Without the frames, which would make a long log several times as heavy. */
  score: Omit<GameScore, 'frames'>;
  /** At their place in the text. */
  problems: LogProblem[];
}

export interface Log {
  games: LoggedGame[];
  /** All of them: those of the games, and those of lines that gave no game. */
  problems: LogProblem[];
  /** The lines that should have been games, each with what is wrong with it. */
  unreadable: (Span & { problem: Problem })[];
  handicap: Handicap;
  /** The games that have a line to themselves and no problem, by the options in force and that line. */
  plainLines: Map<string, LoggedGame>;
}

/** A line with nothing to read: empty cells, a comment of some language, or Excel's note of its separator. */
const NO_GAME = /^(?:[\s,;"]*$|\/\/|\/\*.*\*\/$|sep=.?$)/;

/** Reads games in any notation, one a line. A line that cannot be read gives a problem and no game. */
export function parseGames(text: string, defaults: BowlingOptions = {}): { games: Game[]; problems: Problem[] } {
  const { games, problems } = readLog(text, defaults);
  return {
    games: games.map((game) => ({
      ...(game.player && { player: game.player }),
      ...(game.date && { date: game.date }),
      rolls: pinsOf(game),
    })),
    problems,
  };
}

export function pinsOf({ notation }: LoggedGame): number[] {
  return notation.rolls.map(({ pins }) => pins);
}

export function framesOf(game: LoggedGame): ScoredFrame[] {
  return scoreGame(pinsOf(game), game.rules).frames;
}

/** `earlier` changes only the speed: after an edit, it spares reading the other lines again. */
export function readLog(text: string, defaults: LogOptions = {}, earlier?: Log): Log {
  const log: Log = { games: [], problems: [], unreadable: [], handicap: DEFAULT_HANDICAP, plainLines: new Map() };
  if (text.length > MAX_TEXT_LENGTH) return { ...log, problems: [textTooLarge()] };

  let options = defaults;
  let optionsKey = JSON.stringify(Object.entries(options));
  for (let line = lineFrom(text, 0), next: number; line.start < text.length; line = lineFrom(text, next)) {
    const comment = commentSpan(text, line);
    next = line.next;
    if (comment) {
      options = { ...options, ...readComment(text, comment, log.problems) };
      optionsKey = JSON.stringify(Object.entries(options));
    } else if (!NO_GAME.test(slice(text, trimSpan(text, line)))) {
      const key = optionsKey + slice(text, line);
      const known = earlier?.plainLines.get(key);
      if (known) log.games.push(moved(known, line.start - known.start));
      else next = addGames(log, text, line, options);
      const last = log.games.at(-1);
      if (last?.start === line.start && last.end === line.end && last.problems.length === 0)
        log.plainLines.set(key, last);
    }
  }
  const { base = DEFAULT_HANDICAP.base, percentage = DEFAULT_HANDICAP.percentage } = options;
  return { ...log, handicap: { base, percentage } };
}

/** Returns where the next line starts, since an array may take several. */
function addGames(log: Log, text: string, line: Line, rules: BowlingOptions): number {
  const read = readGameLine(text, line, rules);
  const { player, date } = read;
  const dateProblems = read.dateProblem ? [read.dateProblem] : [];
  log.problems.push(...dateProblems);
  for (const notation of read.games) {
    const { start, end } = read.games.length > 1 ? notation : read;
    if (isUnreadable(notation)) {
      log.problems.push(notation);
      log.unreadable.push({ start, end, problem: notation });
    } else {
      const { score, problems } = scoreWritten(notation, rules);
      log.problems.push(...problems);
      log.games.push({ start, end, player, date, notation, rules, score, problems: [...dateProblems, ...problems] });
    }
  }
  return read.next;
}

function moved(game: LoggedGame, distance: number): LoggedGame {
  if (distance === 0) return game;
  const move = <S extends Span>(span: S): S => ({ ...span, start: span.start + distance, end: span.end + distance });
  return { ...move(game), notation: { ...move(game.notation), rolls: game.notation.rolls.map(move) } };
}

function readComment(text: string, comment: Span, problems: LogProblem[]): LogOptions | undefined {
  const line = splitOptionLine(text, comment);
  const found: Problem[] = [];
  const options = line && readOption(LOG_OPTIONS, line, found);
  if (line) problems.push(...found.map((problem) => ({ ...problem, fixes: optionFixes(LOG_OPTIONS, line) })));
  return options;
}

function scoreWritten(
  { rolls, style, problems }: Notation,
  rules: BowlingOptions,
): Pick<LoggedGame, 'score' | 'problems'> {
  const {
    total,
    complete,
    maxPossible,
    problems: found,
  } = scoreGame(
    rolls.map(({ pins }) => pins),
    rules,
  );
  const score = { total, complete, maxPossible, problems: found };
  const placed = score.problems.map((problem): LogProblem => ({
    ...problem,
    start: rolls[problem.start].start,
    end: rolls[problem.end - 1].end,
  }));
  const padding = placed.length > 0 && (style === 'array' || style === 'numbers') ? strikePadding(rolls, rules) : [];
  if (padding.length > 0) {
    const text = phrase(
      '{0} If each “10, 0” is a padded strike, the game is fine without those zeros.',
      placed[0].phrase,
    );
    const edits = padding.map((index) => replace({ start: rolls[index - 1].end, end: rolls[index].end }, ''));
    const fix = {
      title: phrase('Read “10, 0” as a strike'),
      titleForAll: phrase('Read “10, 0” as a strike in all such games'),
      edits,
    };
    placed[0] = { ...reworded(placed[0], text), fixes: [fix] };
  }
  if (placed.at(-1)?.code === 'game-over' && style !== 'frames' && padding.length === 0) {
    const extra = score.problems[placed.length - 1].start;
    const edits = [replace({ start: rolls[extra - 1].end, end: rolls[rolls.length - 1].end }, '')];
    placed[placed.length - 1].fixes = [{ title: phrase('Remove the extra rolls'), edits }];
  }
  return { score, problems: [...problems, ...placed] };
}

/** The indexes of the zeros that follow strikes, if the game is legal without them. */
function strikePadding(rolls: readonly WrittenRoll[], rules: BowlingOptions): number[] {
  const lane = new Lane(rules);
  const padding: number[] = [];
  const kept: number[] = [];
  for (let index = 0; index < rolls.length; index++) {
    const { pins, frame, fresh } = lane.roll(rolls[index].pins);
    kept.push(pins);
    if (fresh && pins === PINS && frame < FRAMES - 1 && rolls.at(index + 1)?.pins === 0) padding.push(++index);
  }
  // Arrays of a fixed length also pad the tenth frame.
  if (padding.length > 0 && rolls.length === 21 && kept.at(-1) === 0 && Lane.after(kept.slice(0, -1), rules).isOver) {
    padding.push(20);
    kept.pop();
  }
  return scoreGame(kept, rules).problems.length === 0 ? padding : [];
}
