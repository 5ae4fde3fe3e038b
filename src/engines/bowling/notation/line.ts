// line    = rule | [bullet] [date] ( heading | match | [name] [date] scores )
// heading = nothing | "Week 3" | year | "Date:" date
//
// Offsets count from the start of the line, so a line that has moved need not be read again.
import {
  changeTo,
  clip,
  insert,
  lineFrom,
  phrase,
  problem,
  replace,
  slice,
  trimSpan,
  type Edit,
  type Problem,
  type Span,
  type TextSpan,
} from '../../common';
import type { BowlingOptions } from '../types';
import { dateInName, readDate, type WrittenDate } from './dates';
import { fitsMiss, isMarks } from './marks';
import { readMatch, type MatchLine } from './match';
import {
  captionAsName,
  endsSpacedName,
  HEADING,
  isNameWord,
  nameAt,
  readLabel,
  readSpacedName,
  type Label,
} from './names';
import { choose, type Reading } from './readings';
import { asFramesFix, emptyGame, readScores } from './scores';
import { matchAt, spanOf, startsWithLetters, tokensOfLine, type Token } from './tokens';
import { absenceOf } from './totals';
import type { Scores } from './types';

/** A parsed line. A heading or an empty line has no outcomes. */
export interface Statement extends Scores {
  date?: WrittenDate;
  name?: TextSpan;
  /** Whether only a space sets the name off, as it might a word of any sentence. */
  isNameSpaced?: boolean;
  /** By outcome, where a table has a column for each bowler. */
  players?: (string | undefined)[];
  match?: MatchLine;
  /** The problems that belong to no outcome. */
  problems: Problem[];
  /** The line's text, if it is not a game but could be a title. */
  prose?: string;
}

interface LineContext {
  rules: BowlingOptions;
  /** Whether the text has no other line. Then `---` is three misses, and `2026` is two frames. */
  isOnlyLine: boolean;
}

/** Empty cells, a comment of some language, a code fence, or Excel's note of its separator. */
const IGNORED_LINE = /^(?:[\s,;"]*$|\/\/|\/\*.*\*\/$|```\w*$|"?sep=.?"?$)/;
/** Exactly twenty hyphens are a gutter game, not a rule. */
const HORIZONTAL_RULE = /^(?!-{20}$)[|: ]*[-=_*~—─]{3}[-=_*~—─|:,; ]*$/;
const BULLET =
  /(?:> ?){0,3}(?:[-–—*+•·▪◦](?: \[[ x]\])?|\d{1,3}[.)])[ \t\u00a0]+|(?:> ?){1,3}|\| *(?=\d{4}-|\p{L}{3})/uy;
/** `2026`, or a season such as `2026/27`. */
const YEAR = /^20[1-4]\d(?: ?[-–/] ?(?:20)?[1-4]\d)?$/;

/** Reads the first line of a text, and any further lines that its array spans. */
export function readLine(text: string, context: LineContext): Statement {
  const line = trimSpan(text, lineFrom(text, 0));
  const content = slice(text, line);
  if (IGNORED_LINE.test(content) || (!context.isOnlyLine && (HORIZONTAL_RULE.test(content) || YEAR.test(content))))
    return { outcomes: [], problems: [] };
  return dateOrNot(text, line, context, missOrBullet);
}

/** `9/9/21` and `20260310` are dates or rolls, `May 2` is a date or a name, and `1. May` a date or a numbered line. */
function dateOrNot(text: string, line: Span, context: LineContext, readUndated: typeof missOrBullet): Statement {
  const date = readDate(text, line.start);
  if (date && isPlainlyADate(text, date, context)) return readStatement(text, line, context, date);
  const undated = readUndated(text, line, context);
  // A lone `7-2` is a frame, whatever the calendar says.
  if (!date?.isPossible || !(date.next >= line.end ? date.text.length > 3 : date.isUsual)) return undated;
  // The month of `March 17 145 167` is no bowler.
  if (undated.isNameSpaced) return readStatement(text, line, context, date);
  if (undated.name ?? context.isOnlyLine) return undated;
  const why = phrase('“{0}” is read as rolls, but could be a date.', date.text);
  return choose([
    {
      value: undated,
      notice: problem('warning', 'ambiguous-date', date, why),
      fix: asFramesFix(undated, context.rules),
    },
    { value: readStatement(text, line, context, date), fix: date.iso ? changeTo(date, date.iso) : undefined },
  ]);
}

/** A date that could be something else is plainly one before a name, or in a usual form on a line of a log. */
function isPlainlyADate(text: string, date: WrittenDate, { isOnlyLine }: LineContext): boolean {
  if (!date.isAmbiguous) return true;
  const rest = tokensOfLine(text, date.next);
  if (rest.length === 0) return !isOnlyLine && !!date.isUsual;
  if (rest.some(({ kind }) => kind === 'colon')) return !!date.hasYear || startsWithLetters(rest[0].text, 1);
  return startsWithLetters(rest[0].text, 2) && !isMarks(rest[0].text.slice(0, 2));
}

/** A dash at the start is a miss or a bullet. Any other bullet has one reading, and so has a line without. */
function missOrBullet(text: string, line: Span, context: LineContext): Statement {
  const spaced = matchAt(BULLET, text, line.start)?.[0];
  if (!spaced && text[line.start] !== '-') return readStatement(text, line, context);
  const tokens = tokensOfLine(text, line.start);
  const first = tokens.at(0)?.text ?? '';
  // A spare after a miss is written `-/`, so the dash of `-X` may be a bullet that lacks its space.
  const isJoined =
    first.toUpperCase().startsWith('-X') && isMarks(first) && !tokens.some(({ kind }) => kind === 'colon');
  if (!isJoined && (!spaced || (first === '-' && tokens.length === 1))) return readStatement(text, line, context);

  const dash = { start: line.start, end: line.start + 1 };
  const bullet = { start: line.start, end: line.start + (spaced?.length ?? 1) };
  const asBullet = dateOrNot(text, { start: bullet.end, end: line.end }, context, readStatement);
  if (!isJoined && !fitsMiss(text, tokens)) return asBullet;
  return choose([
    {
      value: readStatement(text, line, context),
      notice: problem('info', 'ambiguous-dash', dash, phrase('This dash is read as a miss, not as a bullet.')),
      fix: { title: phrase('Read it as a miss'), edits: [replace(dash, '0')] },
    },
    { value: asBullet, fix: { title: phrase('Read it as a bullet'), edits: [replace(bullet, '')] } },
  ]);
}

function readStatement(text: string, line: Span, context: LineContext, date?: WrittenDate): Statement {
  const from = date?.next ?? line.start;
  const tokens = tokensOfLine(text, from);
  if (tokens.length === 0 || (tokens.length < 4 && HEADING.test(text.slice(from, spanOf(tokens).end))))
    return statementOf(date);
  const match = readMatch(text, tokens);
  if (match)
    return { date, match, outcomes: [], problems: [date, match.countsFor].flatMap((each) => each?.problem ?? []) };
  const label = readLabel(text, from, tokens, date !== undefined);
  if (!label && date && isOnlyAName(tokens)) {
    const { end } = spanOf(tokens);
    return statementOf(date, nameAt(text, spanOf(tokens)), emptyGame({ start: end, end }, context.rules));
  }

  const statement = label
    ? cellOrSpacedName(text, readLabelled(text, line, date, label, tokens, context), label, tokens, context)
    : nameOrNot(text, date, tokens, context);
  const isUnread = statement.outcomes.at(0)?.kind === 'unreadable' && statement.arrayEnd === undefined;
  if (isUnread && !label?.hasColon && isProse(tokens.filter(({ start }) => start >= (label?.next ?? 0))))
    statement.prose = nameAt(text, line)?.text.replace(/^"|(?<![",; ])[",; ]+$/g, '');
  return statement;
}

/** Without scores, a heading. */
function statementOf(date: WrittenDate | undefined, name?: TextSpan, scores: Scores = { outcomes: [] }): Statement {
  const { outcomes, arrayEnd, isExpression, dependsOnLinesBelow } = scores;
  return {
    date,
    name,
    outcomes,
    arrayEnd,
    isExpression,
    dependsOnLinesBelow,
    problems: date?.problem ? [date.problem] : [],
  };
}

/** The date may also follow the name, as in `Ann: 2026-03-10 X` and `Date: 3/10`. */
function readLabelled(
  text: string,
  line: Span,
  leading: WrittenDate | undefined,
  { name, next }: Label,
  all: readonly Token[],
  { rules, isOnlyLine }: LineContext,
): Statement {
  const { start } = trimSpan(text, { start: next, end: line.end });
  const isHeading = HEADING.test(name?.text ?? '');
  const second = leading ? undefined : readDate(text, start);
  const isDateLabel = isHeading && name?.text.toLowerCase().startsWith('dat');
  const following =
    second && (isDateLabel || (!second.isAmbiguous && /(?:19|20)\d\d|\./.test(second.text))) ? second : undefined;
  const [date, from] = [following ?? leading, following?.next ?? start];
  const tokens = all.filter((token) => token.start >= from);
  if ((isHeading || (!name && !isOnlyLine)) && date && tokens.length === 0) return statementOf(date);

  const statement = statementOf(date, name, readScores(text, tokens, from, rules));
  const strayDate = !date && name && dateInName(name.text, { start: line.start, end: next });
  if (strayDate) statement.problems.push(strayDate);
  if (name) statement.problems.push(...captionAsName(name, tokens, line.start));
  return statement;
}

/** What seems a cell of a row may be a name and its first score: `Nora 142, 168` or `Ann X, 7/`. */
function cellOrSpacedName(
  text: string,
  asCell: Statement,
  { name, hasColon, next }: Label,
  tokens: readonly Token[],
  { rules }: LineContext,
): Statement {
  if (hasColon || !name?.text.includes(' ')) return asCell;
  if (!tokens.some((token) => token.start < name.end && endsSpacedName(token))) return asCell;
  const spaced = readSpacedName(text, tokens, rules);
  if (!spaced?.name || spaced.name.end >= name.end || spaced.name.text === name.text) return asCell;
  const reading = (value: Statement, read: TextSpan, colon: Edit): Reading<Statement> => ({
    value,
    notice: problem(
      'warning',
      'ambiguous-name',
      read,
      phrase('The name is read as “{0}”. Put a colon after it.', clip(read.text)),
    ),
    fix: { title: phrase('Read the name as “{0}”', clip(read.text)), edits: [colon] },
  });
  const readings = [
    reading(asCell, name, replace({ start: name.end, end: next }, ': ')),
    reading(
      { ...statementOf(asCell.date, spaced.name, spaced), isNameSpaced: true },
      spaced.name,
      insert(spaced.name.end, ':'),
    ),
  ];
  // A name may well end in a letter or a small number, but hardly in a total.
  const first = spaced.outcomes.at(0);
  return choose(first?.kind === 'game' && first.style === 'total' ? readings.reverse() : readings);
}

/** Scores alone, or a name without a colon before them. Code has words before its array, too. */
function nameOrNot(
  text: string,
  date: WrittenDate | undefined,
  tokens: readonly Token[],
  { rules }: LineContext,
): Statement {
  const unnamed = statementOf(date, undefined, readScores(text, tokens, tokens[0].start, rules));
  const isCode = unnamed.arrayEnd !== undefined || unnamed.dependsOnLinesBelow;
  const named = isCode ? undefined : readSpacedName(text, tokens, rules);
  const last = tokens[tokens.length - 1];
  if (!named || (isProse(tokens) && (!absenceOf(last) || isOut(last)))) return unnamed;
  return choose([{ value: { ...statementOf(date, named.name, named), isNameSpaced: true } }, { value: unnamed }]);
}

function isOnlyAName(tokens: readonly Token[]): boolean {
  const isStrikes = ({ text }: Token): boolean => text.toUpperCase().replaceAll('X', '') === '';
  return tokens.every((token) => (isNameWord(token) || isOut(token)) && !isStrikes(token)) && !isMarks(tokens[0].text);
}

/** Among words alone it is just another, as in `Girls Night Out`. */
function isOut(token: Token): boolean {
  return absenceOf(token)?.kind === 'out';
}

/** Words that neither start nor end like a game. A year is no score. */
function isProse(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind }) => kind === 'word').map(({ text }) => text);
  const isScore = (word = ''): boolean => isMarks(word) && !/^(?:19|20)\d\d|^s$/.test(word);
  return (
    !isScore(words[0]) &&
    !isScore(words.at(-1)) &&
    words.some((word) => startsWithLetters(word, 3)) &&
    words.filter(isScore).length < 2 &&
    !tokens.some(({ text }) => '[{='.includes(text))
  );
}
