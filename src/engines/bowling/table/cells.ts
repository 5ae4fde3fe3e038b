import Papa from 'papaparse';
import { trimSpan, type Span, type TextSpan } from '../../common';

export interface CsvRow extends Span {
  /** Trimmed, without the empty ones at the end. Their offsets count from the start of the row. */
  cells: TextSpan[];
  /** Whether a quote in it is never closed, so that it has taken in the rows below. */
  hasUnclosedQuote: boolean;
}

/** The rows within a span that have anything in them. */
export function rowsOf(text: string, within: Span, delimiter: string): CsvRow[] {
  const rows: CsvRow[] = [];
  let start = within.start;
  // Both replacements keep every offset, and the first lets a file mix its line endings.
  const plain = text.slice(within.start, within.end).replaceAll('\r', '\n').replaceAll('\ufeff', ' ');
  Papa.parse<string[]>(plain, {
    delimiter,
    newline: '\n',
    step({ data, meta, errors }) {
      const next = within.start + meta.cursor;
      const values = data.slice(0, data.findLastIndex((value) => value.trim() !== '') + 1);
      const { end } = trimSpan(text, { start, end: next });
      const hasUnclosedQuote = errors.length > 0 && values.some((value) => value.includes('\n'));
      if (values.length > 0)
        rows.push({ start, end, hasUnclosedQuote, cells: locateCells(text.slice(start, end), values, delimiter) });
      start = next;
    },
  });
  return rows;
}

/** The parser gives values without offsets, so each value's span is worked out from the end of the one before it. */
function locateCells(row: string, values: readonly string[], delimiter: string): TextSpan[] {
  let at = 0;
  return values.map((value) => {
    const isQuoted = row[at] === '"';
    const start = Math.min(at + Number(isQuoted), row.length);
    const end = Math.min(start + (isQuoted ? value.replaceAll('"', '""') : value).length, row.length);
    const next = row.indexOf(delimiter, end);
    at = next < 0 ? row.length : next + 1;
    // An apostrophe keeps a spreadsheet from running a cell as a formula.
    const text = value.trim().replace(/^'(?=[=+\-@＝＋－＠])/, '');
    return { ...trimSpan(row, { start, end }), text };
  });
}
