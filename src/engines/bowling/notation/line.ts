// line    = rule | [bullet] [date] ( heading | match | [name] [date] scores )
// match   = team "vs" team
// heading = nothing | "Week 3" | year | "Date:" date
//
// Offsets count from the start of the line, so a line that has moved need not be read again.
import { lineFrom, phrase, problem, replace, trimSpan, type Problem, type Span, type TextSpan } from '../../common';
import type { BowlingOptions } from '../types';
import { isMarks } from './balls';
import { dateInName, readDate, type WrittenDate } from './dates';
import { captionAsName, missingColon, nameAt, readLabel } from './names';
import { readBare, readScores, type Scores } from './scores';
import { matchAt, spanOf, tokensOfLine, type Token } from './tokens';
import { absenceOf } from './totals';

/** A parsed line. A heading or an empty line has no outcomes. */
export interface Statement extends Scores {
  date?: WrittenDate;
  name?: TextSpan;
  teams?: [TextSpan, TextSpan];
  /** The problems that belong to no outcome. */
  problems: Problem[];
  /** The line's text, if it is not a game but could be a title. */
  prose?: string;
}

export interface LineContext {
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
const HEADING = /^(?:date|datum|(?:week|night|round|woche|runde|spieltag) \d+)$/i;
/** `2026`, or a season such as `2026/27`. */
const YEAR = /^20[1-4]\d(?: ?[-–/] ?(?:20)?[1-4]\d)?$/;
const VERSUS = /^(?:vs?\.?|versus|gegen)$/i;
const NAME_FOLLOWS = /"?\p{L}[^#\r\n]*:|"?\p{L}{2}(?<![xfgs]{2})|:/iuy;

/** Reads the first line of a text, and any further lines that its array spans. */
export function readLine(text: string, context: LineContext): Statement {
  const { start, end } = trimSpan(text, lineFrom(text, 0));
  const content = text.slice(start, end);
  if (IGNORED_LINE.test(content) || (!context.isOnlyLine && (HORIZONTAL_RULE.test(content) || YEAR.test(content))))
    return { outcomes: [], problems: [] };
  // A spare after a miss is written `-/`, so this dash may be a bullet that lacks its space.
  if (/^-x+(?![\p{L}:])[^:]*$/iu.test(content)) {
    const [asMiss, asBullet] = [start, start + 1].map((from) => readStatement(text, { start: from, end }, context));
    return missOrBullet(asMiss, asBullet, { start, end: start + 1 }, start + 1);
  }
  const bullet = dateAt(text, start, end, context) ? undefined : matchAt(BULLET, text, start)?.[0];
  const tokens = bullet ? tokensOfLine(text, start) : [];
  if (!bullet || (tokens.length === 1 && tokens[0].text === '-')) return readStatement(text, { start, end }, context);

  const statement = readStatement(text, { start: start + bullet.length, end }, context);
  return couldBeAMiss(text, tokens)
    ? missOrBullet(readStatement(text, { start, end }, context), statement, tokens[0], tokens[1].start)
    : statement;
}

function readStatement(text: string, line: Span, context: LineContext): Statement {
  let date = dateAt(text, line.start, line.end, context);
  let from = date?.next ?? line.start;
  let tokens = tokensOfLine(text, from);
  const statementWith = (rest: Partial<Statement>): Statement => ({
    date,
    outcomes: [],
    problems: date?.problem ? [date.problem] : [],
    ...rest,
  });
  if (tokens.length === 0 || (tokens.length < 4 && HEADING.test(text.slice(from, spanOf(tokens).end))))
    return statementWith({});
  const teams = readTeams(text, tokens);
  if (teams) return statementWith({ teams });

  const label = readLabel(text, from, tokens, date !== undefined);
  if (label) {
    from = trimSpan(text, { start: label.next, end: line.end }).start;
    const second = date ? undefined : readDate(text, from);
    const isHeading = HEADING.test(label.name?.text ?? '');
    const isDateLabel = /^dat/i.test(label.name?.text ?? '') && isHeading;
    if (second && (isDateLabel || (!second.isAmbiguous && /(?:19|20)\d\d|\./.test(second.text))))
      [date, from] = [second, second.next];
    tokens = tokens.filter((token) => token.start >= from);
    if ((isHeading || (!label.name && !context.isOnlyLine)) && date && tokens.length === 0) return statementWith({});
  } else if (date && isOnlyAName(tokens)) {
    const { end } = spanOf(tokens);
    const game = readBare(text, [], { start: end, end }, context.rules);
    return statementWith({ name: nameAt(text, spanOf(tokens)), outcomes: [game] });
  }

  const statement = statementWith({ name: label?.name, ...readScores(text, tokens, from, context.rules) });
  const strayDate = !date && label?.name && dateInName(label.name.text, { start: line.start, end: label.next });
  if (strayDate) statement.problems.push(strayDate);
  if (label?.name) statement.problems.push(...captionAsName(label.name, tokens, line.start));
  if (statement.outcomes[0].kind === 'unreadable' && statement.arrayEnd === undefined && !label?.hasColon) {
    if (isProse(tokens)) statement.prose = nameAt(text, line)?.text.replace(/^"|(?<![",; ])[",; ]+$/g, '');
    if (!label && !statement.dependsOnLinesBelow)
      statement.outcomes[0] = missingColon(text, tokens) ?? statement.outcomes[0];
  }
  return statement;
}

/** A date that could also be rolls is a date only if a name follows it, or if it has a line to itself in a log. */
function dateAt(text: string, start: number, end: number, { isOnlyLine }: LineContext): WrittenDate | undefined {
  const date = readDate(text, start);
  if (!date?.isAmbiguous) return date;
  if (date.next >= end)
    return !isOnlyLine && /\p{L}|^20\d{6}$|\d([-/])\d\d?\1[23]\d$|\.\d+\.$/u.test(date.text) ? date : undefined;
  const hasYear = /^\d+([-/])\d+\1\d+$|^\d+$/.test(date.text);
  if (hasYear && /^[^#]*:/.test(text.slice(date.next, end))) return date;
  return text[date.next] !== ':' && matchAt(NAME_FOLLOWS, text, date.next) ? date : undefined;
}

function readTeams(text: string, line: readonly Token[]): [TextSpan, TextSpan] | undefined {
  const tokens = line.at(-1)?.kind === 'colon' ? line.slice(0, -1) : line;
  const versus = tokens.findIndex(
    (token, index) => index > 0 && token.text !== 'V' && token.text !== 'V.' && VERSUS.test(token.text),
  );
  if (versus < 0 || tokens.some(({ kind }) => kind === 'colon' || kind === 'equals')) return undefined;
  const [home, away] = [tokens.slice(0, versus), tokens.slice(versus + 1)].map((words) =>
    words.length > 0 ? nameAt(text, spanOf(words)) : undefined,
  );
  return home && away && [home, away];
}

function isOnlyAName(tokens: readonly Token[]): boolean {
  const isNamePart = (token: Token): boolean =>
    /^\p{L}[\p{L}\p{M}.-]*$/u.test(token.text) && !absenceOf(token) && !/^x+$/i.test(token.text);
  return tokens.every(isNamePart) && !isMarks(tokens[0].text);
}

/** Words that neither start nor end like a game. A year is no score. */
function isProse(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind }) => kind === 'word').map(({ text }) => text);
  const isScore = (word = ''): boolean => isMarks(word) && !/^(?:19|20)\d\d|^s$/.test(word);
  return (
    words.some((word) => /^\p{L}{3}/u.test(word)) &&
    words.filter(isScore).length < 2 &&
    !isScore(words[0]) &&
    !isScore(words.at(-1)) &&
    !tokens.some(({ text }) => '[{='.includes(text))
  );
}

/** A dash at the start can be a miss only among other single balls, and not before a strike. */
function couldBeAMiss(text: string, tokens: readonly Token[]): boolean {
  const [dash, second, third] = [tokens[0], tokens.at(1), tokens.at(2)];
  if (!second || !/^[-–—]$/.test(dash.text) || !/^[\d/fg–—-]$/i.test(second.text)) return false;
  const hasSameGap =
    !third || /[,;|]/.test(text.slice(dash.end, second.start)) === /[,;|]/.test(text.slice(second.end, third.start));
  return hasSameGap && tokens.every((token) => isMarks(token.text));
}

/** Prefers a valid game, then a finished one. In a tie the dash is a miss, and a hint says so if both are valid. */
function missOrBullet(asMiss: Statement, asBullet: Statement, dash: Span, next: number): Statement {
  const [miss, bullet] = [asMiss, asBullet].map(({ outcomes }) => {
    const game = outcomes.at(0);
    return game?.kind === 'game' && game.problems.length === 0 ? 1 + Number(game.score.complete) : 0;
  });
  if (bullet > miss) return asBullet;
  if (bullet === miss && miss > 0) {
    const fixes = [
      { title: phrase('Read it as a bullet'), edits: [replace({ start: dash.start, end: next }, '')] },
      { title: phrase('Read it as a miss'), edits: [replace(dash, '0')] },
    ];
    const text = phrase('This dash is read as a miss, not as a bullet.');
    asMiss.problems.push({ ...problem('info', 'ambiguous-dash', dash, text), fixes });
  }
  return asMiss;
}
