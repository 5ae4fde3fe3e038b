import { changeTo, clip, phrase, problem, type Problem, type Span, type TextSpan } from '../../common';
import { matchAt } from './tokens';

export type DateOrder = 'day-first' | 'month-first';

export interface WrittenDate extends TextSpan {
  /** Absent where the date is impossible, has no year, or could be either of two. */
  iso?: string;
  /** The order of day and month, if only one order gives a valid date. */
  order?: DateOrder;
  /** Whether it could also be rolls or a name, as `9/9/81` and `May 2` could. What stands around it decides. */
  isAmbiguous: boolean;
  /** Whether people write dates so more often than rolls: `9/15`, `10.3.` and `3/10/26`, but not `9-15` or `9/9/81`. */
  isUsual?: boolean;
  /** Whether the calendar has such a day, in one order or the other. */
  isPossible?: boolean;
  hasYear?: boolean;
  /** Where the rest of the line begins. */
  next: number;
  problem?: Problem;
}

/** The named groups of the form that matched. */
type DateParts = Partial<Record<string, string>>;

const LEAP_YEAR = '2024';

/** In English and German. */
const MONTHS =
  'jan(?:uary?)? feb(?:ruary?)? (?:mar(?:ch)?|märz?|mrz) apr(?:il)? ma[iy] jun[ei]? jul[iy]? aug(?:ust)? sep(?:t|tember)? o[ck]t(?:ober)? nov(?:ember)? de[cz](?:ember)?'.split(
    ' ',
  );
const MONTH = `(?<monthName>${MONTHS.join('|')})\\.?`;
const WEEKDAY =
  /(?:\p{L}{3,6}day|\p{L}{3,7}tag|mittwoch|mon|tues?|wed|thu|fri|sat|sun|(?:mo|di|mi|do|fr|sa|so)(?=[.,]))\.?,? /u;
const TIME = /(?:(?:,? |T)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b|Z|[-+]\d\d:?\d\d| UTC| Uhr)?)?/;

const FORMS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4}|\d\d)`,
  String.raw`(?<first>\d\d?)(?<mark>[-/])(?<second>\d\d?)\k<mark>(?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -]${MONTH}(?:,?[ -](?<year>\d{4}|(?<=-)\d\d))?`,
  String.raw`${MONTH} (?<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?<year>\d{4}))?`,
  String.raw`(?<run>(?<year>(?:19|20)\d\d)(?<month>0[1-9]|1[0-2])(?<day>[0-3]\d))`,
  String.raw`(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)(?<stop>\.)?`,
];
let patterns: RegExp[] | undefined;

const DATE_IN_NAME = /\d[-/.]\d\d?[-/.]\d\d|\b\d\d?\/\d\d?\b|\b\d\d?(?:\b|st|nd|rd|th).*\b(?:19|20)\d\d\b/;

/** Reads the date at an offset, if there is one. `order` settles a date that could be read both ways. */
export function readDate(text: string, at: number, order?: DateOrder): WrittenDate | undefined {
  if (!/\d/.test(text.slice(at, at + 24))) return undefined;
  patterns ??= FORMS.map(
    (form) =>
      new RegExp(
        `(?<lead>"?(?:${WEEKDAY.source})?)(?<date>${form})${TIME.source}"?(?=$|[\\s,;:|])[ \\t\\u00a0,;|]*`,
        'iuy',
      ),
  );
  for (const pattern of patterns) {
    const parts: DateParts | undefined = matchAt(pattern, text, at)?.groups;
    if (!parts?.date) continue;
    const start = at + (parts.lead?.length ?? 0);
    const end = start + parts.date.length;
    const isAmbiguous = !parts.year || !!parts.run || (!!parts.mark && parts.year.length === 2);
    const date: WrittenDate = { text: parts.date, start, end, isAmbiguous, next: pattern.lastIndex };
    if (isAmbiguous) Object.assign(date, formOf(parts));
    return Object.assign(date, interpretDate(date, parts, order));
  }
  return undefined;
}

/** A date in another form, or inside the name, would silently make a new player of every game. */
export function dateInName(player: string, at: Span): Problem | undefined {
  if (!DATE_IN_NAME.test(player)) return undefined;
  const text = phrase(
    '“{0}” is read as a name, but seems to hold a date. Put the date first, as 2026-03-10 or 10.03.2026.',
    clip(player),
  );
  return problem('warning', 'bad-date', at, text);
}

export function addDays(iso: string, days: number): string {
  return new Date(Date.parse(iso) + days * 86_400_000).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000;
}

function formOf(parts: DateParts): Pick<WrittenDate, 'isUsual' | 'isPossible' | 'hasYear'> {
  const { year, monthName, mark, stop, run } = parts;
  const isPossible = daysMeant({ ...parts, year: year ?? LEAP_YEAR }).some(Boolean);
  const isUsual = year
    ? run
      ? year.startsWith('20')
      : year >= '20' && year < '40'
    : !!monthName || (mark === '/' && isPossible) || (mark === '.' && !!stop);
  return { isUsual, isPossible, hasYear: !!year };
}

function daysMeant({ year = '', month, monthName, day, first, second, mark }: DateParts): (string | undefined)[] {
  const named = monthName && String(MONTHS.findIndex((name) => new RegExp(`^${name}$`, 'i').test(monthName)) + 1);
  return [toIso(year, month ?? named ?? second, day ?? first), mark && toIso(year, first, second)];
}

function interpretDate(
  date: TextSpan,
  parts: DateParts,
  order: DateOrder | undefined,
): Pick<WrittenDate, 'iso' | 'order' | 'problem'> {
  const { year, first, second, mark } = parts;
  if (!year) {
    const text = phrase(
      '“{0}” is read as a date without a year, so its games have no date. Write it as 2026-03-10 or 10.03.2026.',
      date.text,
    );
    return { problem: problem('warning', 'bad-date', date, text) };
  }
  const [dayFirst, monthFirst] = daysMeant(parts);
  if (dayFirst && monthFirst && dayFirst !== monthFirst) {
    if (order) return { iso: order === 'day-first' ? dayFirst : monthFirst };
    return { problem: ambiguousDayAndMonth(date, dayFirst, monthFirst) };
  }
  const iso = dayFirst ?? monthFirst;
  if (!iso) {
    const text = phrase('“{0}” is not a day in the calendar, so this game has no date.', date.text);
    return { problem: problem('warning', 'bad-date', date, text) };
  }
  const yearFirst = mark === '-' && year.length === 2 && first?.length === 2 ? toIso(first, second, year) : undefined;
  if (yearFirst && yearFirst !== iso) return { iso, problem: ambiguousYear(date, iso, yearFirst) };
  return mark && dayFirst !== monthFirst ? { iso, order: dayFirst ? 'day-first' : 'month-first' } : { iso };
}

function ambiguousDayAndMonth(date: TextSpan, dayFirst: string, monthFirst: string): Problem {
  const text = phrase(
    '“{0}” could be {1} or {2}, so this game has no date. Write one of the two.',
    date.text,
    dayFirst,
    monthFirst,
  );
  const fixes = [
    { ...changeTo(date, dayFirst), titleForAll: phrase('Read all such dates as day first') },
    { ...changeTo(date, monthFirst), titleForAll: phrase('Read all such dates as month first') },
  ];
  return { ...problem('warning', 'ambiguous-date', date, text), fixes };
}

function ambiguousYear(date: TextSpan, yearLast: string, yearFirst: string): Problem {
  const text = phrase(
    '“{0}” is read as {1}, but could be {2}. Write the year in full.',
    date.text,
    yearLast,
    yearFirst,
  );
  const fixes = [
    { ...changeTo(date, yearLast), titleForAll: phrase('Read all such dates as year last') },
    { ...changeTo(date, yearFirst), titleForAll: phrase('Read all such dates as year first') },
  ];
  return { ...problem('warning', 'ambiguous-date', date, text), fixes };
}

function toIso(shortYear: string, month = '', day = ''): string | undefined {
  const year = shortYear.padStart(4, '20');
  const isLeap = Number(year) % (Number(year) % 100 === 0 ? 400 : 4) === 0;
  const days = [0, 31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31].at(Number(month)) ?? 0;
  return Number(day) >= 1 && Number(day) <= days
    ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
    : undefined;
}
