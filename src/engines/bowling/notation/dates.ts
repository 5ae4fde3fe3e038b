import { changeTo, clip, phrase, problem, type Span } from '../../common';
import type { LogProblem } from './types';

const YEAR_FIRST = /(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/;
/** `9/9/81` is also a game, so without dots a short year makes a date only where a name's colon follows. */
const YEAR_LAST = /(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>(?<last>\d{4}|(?<=\.)\d\d|\d\d(?=[^#]*:))/;
const TIME = /(?:[ T]\d\d?:\d\d(?::\d\d)?Z?)?/;
const DATE = new RegExp(`^"?(?<date>${YEAR_FIRST.source}|${YEAR_LAST.source})${TIME.source}"?(?=$|[\\s,;:])[\\s,;]*`);
const DATE_IN_NAME = /\d[-/.]\d\d?[-/.]\d\d|\b\d\d?(?:\b|st|nd|rd|th).*\b(?:19|20)\d\d\b/;

interface WrittenDate {
  /** Absent where the date is impossible or could be either of two. */
  iso?: string;
  /** Where the rest of the line begins. */
  end: number;
  problem?: LogProblem;
}

/** Reads the date at the start of a line, if there is one. */
export function readDate(line: string, offset: number): WrittenDate | undefined {
  const match = DATE.exec(line.slice(0, 200));
  const parts: Partial<Record<string, string>> | undefined = match?.groups;
  if (!match || !parts?.date) return undefined;
  const { date, first, second, last } = parts;
  const start = offset + match[0].indexOf(date);
  const span = { start, end: start + date.length };
  const end = offset + match[0].length;

  const year = parts.year ?? last?.padStart(4, '20');
  const readings = [toIso(year, parts.month ?? second, parts.day ?? first)];
  if (parts.mark === '/' || parts.mark === '-') readings.push(toIso(year, first, second));
  const dates = [...new Set(readings)].filter((iso) => iso !== undefined);
  if (dates.length === 1) return { iso: dates[0], end };
  if (dates.length === 0) {
    const text = phrase('“{0}” is not a day in the calendar, so this game has no date.', date);
    return { end, problem: problem('warning', 'bad-date', span, text) };
  }
  const text = phrase(
    '“{0}” could be {1} or {2}, so this game has no date. Write one of the two.',
    date,
    dates[0],
    dates[1],
  );
  const titlesForAll = [phrase('Read all such dates as day first'), phrase('Read all such dates as month first')];
  const fixes = dates.map((iso, index) => ({ ...changeTo(span, iso), titleForAll: titlesForAll[index] }));
  return { end, problem: { ...problem('warning', 'ambiguous-date', span, text), fixes } };
}

/** A date in another form, or after the name, would silently make a new player of every game. */
export function dateInName(player: string, at: Span): LogProblem | undefined {
  if (!DATE_IN_NAME.test(player)) return undefined;
  const text = phrase(
    '“{0}” is read as a name, but seems to hold a date. Put the date first, as 2026-03-10 or 10.03.2026.',
    clip(player),
  );
  return problem('warning', 'bad-date', at, text);
}

function toIso(year = '', month = '', day = ''): string | undefined {
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isLeap = Number(year) % (Number(year) % 100 === 0 ? 400 : 4) === 0;
  const days = [0, 31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].at(Number(month)) ?? 0;
  return Number(day) >= 1 && Number(day) <= days ? iso : undefined;
}
