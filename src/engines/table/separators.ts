import { phrase, slice, type Choice, type Span } from '../common';
import { filledCells, followsSpace, splitRow, type Row } from './cells';
import { ContentLines } from './lines';

/** The separators that have a name, the most telling first. */
export const SEPARATORS: readonly Choice[] = [
  ['tab', phrase('Tab')],
  ['|', phrase('Bar')],
  ['dash', phrase('Dash')],
  [':', phrase('Colon')],
  [';', phrase('Semicolon')],
  [',', phrase('Comma')],
  ['gap', phrase('Several spaces')],
  ['space', phrase('First space')],
  ['line', phrase('Alternate lines')],
];
/** Stands in the place of a separator. */
export const JSON_SEPARATOR = 'json';

const SAMPLE_LINES = 200;
/** What a separator needs to be worth trying. */
const SIGNS = { tab: /\t/, '|': /\|/, dash: /[-–—→]/, ':': /[:：]/, ';': /[;；]/, ',': /[,，]/, gap: /[ \u00a0]{3}/ };
const ODD_SEPARATOR = /(?<=[\p{L})] ?)(?:[#$%@\\^~=]+>?|\/{3,}|(?<= )\/(?= ))/u;
/** `anchor It holds a ship`, or `ANCHOR holds a ship`. */
const WORD_AND_SENTENCE = /^\s*(?:\d+[.)] *)?(?:\p{L}{2,} +\p{Lu}\p{Ll}* +\p{Ll}+ |\p{Lu}{2,} +\S*\p{Ll}\S* )/u;

export interface SeparatorOptions {
  isAnki?: boolean;
  /** Whether a line that a separator splits counts for it. */
  isRow?: (row: Row, separator: string) => boolean;
  /** To be tried after the usual ones. */
  extra?: readonly string[];
}

/** The separator that splits the most lines at the start of a span, with the count of those. */
export function findSeparator(
  text: string,
  span: Span,
  { isAnki, isRow = (row) => filledCells(row).length > 1, extra = [] }: SeparatorOptions,
): { separator: string; count: number } | undefined {
  const all = slice(text, span);
  const usual = Object.entries(SIGNS).flatMap(([separator, sign]) => (sign.test(all) ? separator : []));
  const tried = [...usual, ...extra].map((separator) => {
    const lines = new ContentLines(text, span, { isAnki, splitsCards: separator !== ';' });
    const sample: Row[] = [];
    for (let line = lines.next(); line && sample.length < SAMPLE_LINES; line = lines.next()) {
      sample.push(splitRow(text, line, separator));
      if (sample[sample.length - 1].next > line.next) lines.skipTo(sample[sample.length - 1].next);
    }
    const rows = sample.filter((row) => row.cells.length > 1 && isRow(row, separator));
    return { separator, count: rows.length, weight: weightOf(text, separator, rows, sample.length) };
  });
  return tried.filter(({ count }) => count > 0).sort((a, b) => b.weight - a.weight)[0];
}

/** As `findSeparator`, for a text that may be laid out in any way. */
export function findAnySeparator(text: string, span: Span, options: SeparatorOptions): string | undefined {
  const reader = new ContentLines(text, span);
  const lines: string[] = [];
  for (let line = reader.next(); line && lines.length < SAMPLE_LINES; line = reader.next())
    lines.push(text.slice(line.start, Math.min(line.end, line.start + 300)));
  const extra = [...new Set(lines.slice(0, 3).flatMap((line) => ODD_SEPARATOR.exec(line)?.[0] ?? []))];
  const { separator, count = 0 } = findSeparator(text, span, { ...options, extra }) ?? {};
  if (count > lines.length * 0.6 || lines.length < 3) return separator;
  if (lines.filter((line) => WORD_AND_SENTENCE.test(line)).length >= lines.length * 0.6) return 'space';
  const alternating = lines.filter((line, index) => (line.trim().split(' ').length > 2 ? 1 : 0) === index % 2);
  return lines.length >= 6 && alternating.length >= lines.length * 0.9 ? 'line' : separator;
}

/** A tab is never punctuation, and hardly is a mark with no space after it, least of all if every line has as many. */
function weightOf(text: string, separator: string, rows: readonly Row[], lineCount: number): number {
  if (separator === 'tab' || separator === '|') return rows.length * 2 + 0.5;
  if (rows.some(({ cells }) => followsSpace(text, cells[1], separator))) return rows.length;
  const isRegular = rows.length === lineCount && rows.every(({ cells }) => cells.length === rows[0].cells.length);
  return isRegular && rows.length > 2 ? rows.length * 2 : rows.length + 0.5;
}
