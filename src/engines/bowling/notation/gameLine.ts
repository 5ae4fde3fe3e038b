import { changeTo, lineFrom, phrase, slice, tidy, trimSpan, type Line, type Span } from '../../common';
import type { BowlingOptions } from '../types';
import { readArray } from './arrays';
import { isMarks, readBalls, toNotation } from './balls';
import { opensGroup, readGroup, readTokens } from './brackets';
import { dateInName, readDate } from './dates';
import { isUnreadable, notARoll, unreadable, type LogProblem, type Notation, type Reading } from './types';

/** A name or a declaration is looked for only this far into a line. */
const HEAD_LENGTH = 300;
/** `#1` is part of a name, `#N/A` is a spreadsheet's error, and `//` after a digit is a slip in marks. */
const COMMENT = /#(?!\d|N\/A|[A-Z/0]+[!?])|(?<![\d/])\/\/|\/\*/;
/** What a program puts before an array: a declaration, a type such as `int[]`, a call such as `np.array(`. `= 167` is none. */
const ASSIGNMENT = /^[^=]*[^\s=]\s*(?:=|<-)(?![=\s]*\d)\s*/;
const TYPE_OR_CALL =
  /^(?:\[[\d.]*\](?=\s*[A-Za-z_{[])|\((?=\s*(?:[[{]|new |vec!))|[A-Za-z_@%&$][\w.:<>!]*|'(?=\()|\s+)/;
/** What may follow an array: the end of a call or a statement, a cast, or a method. */
const AFTER_ARRAY = /^[\s)\]},;"]*(?:$|as\s|\.[a-z]|[=!]==?\s|,\s*\d+\s*\))/i;

export interface GameLine extends Span {
  date?: string;
  dateProblem?: LogProblem;
  player?: string;
  /** More than one for an array of games. */
  games: Reading<Notation>[];
  /** Where the next line starts. An array may take several. */
  next: number;
}

/** Reads `date name: rolls`, of which the first two are optional. */
export function readGameLine(text: string, line: Line, rules: BowlingOptions): GameLine {
  let { start, end } = trimSpan(text, line);
  // A spreadsheet quotes a cell that holds commas, and so the whole line.
  if (/^"[^":]*:[^"]*"[,;]*$/.test(text.slice(start, end))) [start, end] = [start + 1, text.lastIndexOf('"', end - 1)];
  const date = readDate(text.slice(start, end), start);
  const { player, rest } = readName(text, { start: date?.end ?? start, end }, date !== undefined);
  const dateProblem = date ? date.problem : dateInName(player ?? '', trimSpan(text, { start, end: rest }));
  const upTo = ({ end, next }: Line, games: GameLine['games']): GameLine => ({
    start: line.start,
    end,
    next,
    date: date?.iso,
    dateProblem,
    player,
    games,
  });

  const opener = findArray(text, { start: rest, end });
  if (opener === undefined) {
    const comment = text.slice(rest, end).search(COMMENT);
    const body = trimSpan(text, { start: rest, end: comment < 0 ? end : rest + comment });
    return upTo(line, [readBare(text, body, player !== undefined, rules)]);
  }
  const group = readGroup(text, opener);
  if (isUnreadable(group)) return upTo(line, [group]);
  const tail = lineFrom(text, group.end);
  const after = trimSpan(text, tail);
  const isClean = AFTER_ARRAY.test(slice(text, after).split(COMMENT, 1)[0]);
  const games = isClean
    ? readArray(text, group, rules)
    : [unreadable(after, phrase('A line holds one game. This follows its array.'))];
  return upTo(tail, games);
}

function readName(text: string, { start, end }: Span, isDated: boolean): { player?: string; rest: number } {
  const head = text.slice(start, Math.min(end, start + HEAD_LENGTH));
  const found = (name: string, length: number): { player?: string; rest: number } => ({
    player: tidy(name).replace(/^\{? ?["“](.*)["”]$/, '$1') || undefined,
    rest: trimSpan(text, { start: start + length, end }).start,
  });
  const code = head.split(COMMENT, 1)[0];
  const colon = code.search(/(?<!:):(?![:=])/);
  // In `const rolls: number[] = [`, the colon brings a type. In `[10, 7: 3]`, it is a slip.
  if (colon >= 0 && !ASSIGNMENT.test(code.slice(colon)) && !/^[[(]\s*\d/.test(code))
    return found(code.slice(0, colon), colon + 1);
  // A spreadsheet row has the name in a cell of its own, and a person may leave out the colon before a bracket.
  const cell = (isDated ? /^"?\p{L}[^\t,;[]*[\t,;]/u : /^"?\p{L}[^\t,;[]*\t/u).exec(code)?.[0];
  const name = cell?.slice(0, -1) ?? /^\p{Lu}[\p{L}\p{M} .'’-]* (?=\[\s*[\d[])/u.exec(code)?.[0];
  return name && !isMarks(name.replaceAll('"', '')) && !name.includes('=')
    ? found(name, (cell ?? name).length)
    : { rest: start };
}

/** The bracket that opens the line's array, past any code before it. */
function findArray(text: string, { start, end }: Span): number | undefined {
  const head = text.slice(start, Math.min(end, start + HEAD_LENGTH)).split(COMMENT, 1)[0];
  if (!/[[{(=]/.test(head)) return undefined;
  const assignment = ASSIGNMENT.exec(head)?.[0].length ?? 0;
  let at = assignment;
  for (let code; (code = TYPE_OR_CALL.exec(head.slice(at)));) at += code[0].length;
  // The array may start on the line below its declaration.
  const opener =
    assignment > 0 && at === head.length ? trimSpan(text, { start: start + at, end: text.length }).start : start + at;
  const before = head.slice(0, at).trim();
  return opensGroup(text, opener) && (before === '' || before === '(' || !isMarks(before)) ? opener : undefined;
}

function readBare(text: string, body: Span, isNamed: boolean, rules: BowlingOptions): Reading<Notation> {
  const tokens = readTokens(text, body);
  const first = tokens.at(0);
  if (first && !isNamed && tokens.length > 1 && /^\p{Lu}\p{Ll}+$/u.test(first.text) && !isMarks(first.text)) {
    const name = { start: first.start, end: (tokens.findLast((token) => !isMarks(token.text)) ?? first).end };
    const fixes = name.end < body.end ? [changeTo(name, `${slice(text, name)}:`)] : [];
    return unreadable(first, phrase('{0} A name needs a colon after it.', notARoll(text, first).phrase), fixes);
  }
  const balls = readBalls(text, tokens, false, rules);
  return isUnreadable(balls) ? balls : toNotation(balls, body, balls.areMarks || !first ? 'marks' : 'numbers');
}
