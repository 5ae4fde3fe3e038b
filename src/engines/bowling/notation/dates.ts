import { replace } from '../../common/edit';
import { phrase } from '../../common/phrase';
import { problem } from '../../common/problem';
import type { LogProblem } from './types';

/** A date, then the time that a spreadsheet may add. A slashed date has a four-digit year, as `9/9/81` is a game. */
const DATE =
  /^"?(?<date>(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)|(?<first>\d\d?)(?<mark>[./])(?<second>\d\d?)\k<mark>(?<last>\d{4}|(?<=\.)\d\d|(?<=\d\d\/\d\d?\/|\/\d\d\/)\d\d(?= +\p{L}{2})))(?:[ T]\d\d?:\d\d(?::\d\d)?Z?)?"?(?=$|[\s,;:])[\s,;]*/u;

export interface WrittenDate {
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
  if (parts.mark === '/') readings.push(toIso(year, first, second));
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
  const fixes = dates.map((iso, index) => ({
    title: phrase('Change to “{0}”', iso),
    titleForAll: titlesForAll[index],
    edits: [replace(span, iso)],
  }));
  return { end, problem: { ...problem('warning', 'ambiguous-date', span, text), fixes } };
}

function toIso(year = '', month = '', day = ''): string | undefined {
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const date = new Date(`${iso}T00:00Z`);
  return date.getUTCDate() === Number(day) ? iso : undefined;
}
