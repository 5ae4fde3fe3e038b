export type CsvRow = readonly (string | number | undefined)[];

/**
 * The lines of a file that a spreadsheet in this language opens in columns: where the decimal sign is a comma, Excel
 * expects semicolons. The byte-order mark makes it read UTF-8.
 */
export function* csvLines(rows: Iterable<CsvRow>, language: string): Generator<string> {
  const hasDecimalComma = new Intl.NumberFormat(language).format(0.5).includes(',');
  const number = (value: number): string => (hasDecimalComma ? String(value).replace('.', ',') : String(value));
  yield '\ufeff';
  for (const row of rows) {
    const fields = row.map((value = '') => (typeof value === 'number' ? number(value) : field(value)));
    yield `${fields.join(hasDecimalComma ? ';' : ',')}\r\n`;
  }
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function field(value: string): string {
  const text = /^[=+\-@\t\r＝＋－＠]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
