import type { Puzzle } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { hasKeys, labelsOf, type Booklet } from '../booklet/booklet';
import { instructionsOf, sheetTitle } from '../labels';
import type { Listing } from '../layout/listing';
import type { SheetContent } from '../sheets/printer';
import { printerOf, puzzleContent } from '../sheets/printers';

const BLANK = '_';

/** Each puzzle, then each key, as a piece of text. `language` is the editor's. */
export function* plainTextPieces(booklet: Booklet, language: string): Generator<string> {
  const { sheets, options = {} } = booklet;
  for (const [index, sheet] of sheets.entries()) {
    const labels = labelsOf(sheet, { language });
    const content = puzzleContent(sheet, labels, options);
    yield (
      (index > 0 ? '\n' : '') + contentText(`${sheetTitle(sheet, labels)}\n${instructionsOf(sheet, labels)}`, content)
    );
  }
  for (const sheet of hasKeys(booklet) ? sheets : []) {
    const labels = labelsOf(sheet, { language });
    const content = printerOf(sheet).key(sheet, labels, { ...options, isBrief: false });
    yield `\n${contentText(`${sheetTitle(sheet, labels)}\n${labels.answerKey}`, content)}`;
  }
}

/** A single puzzle as an object. Several go into `puzzles`, a piece each. */
export function* jsonPieces({ title, sheets }: Booklet): Generator<string> {
  if (sheets.length === 1) {
    yield `${toJson(sheets[0])}\n`;
    return;
  }
  yield `{\n${title === undefined ? '' : `  "title": ${JSON.stringify(title)},\n`}  "puzzles": [\n`;
  for (const [index, sheet] of sheets.entries())
    yield `    ${toJson(sheet).replaceAll('\n', '\n    ')}${index < sheets.length - 1 ? ',' : ''}\n`;
  yield '  ]\n}\n';
}

/** The grid with tabs between its cells, which pastes as a table. */
export function toTabbed({ cells }: Pick<Puzzle, 'cells'>): string {
  return cells.map((row) => row.map((letter) => letter ?? '').join('\t')).join('\n');
}

function toJson(sheet: Sheet): string {
  const json = JSON.stringify(printerOf(sheet).json(sheet), undefined, 2);
  // A row of the grid goes on one line. No string holds a raw line break, so this cannot touch one.
  return json.replace(/\[\n(?:\s+(?:"[^"\n]*"|null),?\n)+\s*\]/g, (row) => row.replace(/\n\s*/g, ''));
}

function contentText(heading: string, { grid, listings, blank, note }: SheetContent): string {
  const parts = [
    heading,
    grid && gridText(grid.asText()),
    ...listings.flatMap(listingText),
    blank && `${blank.label} ${BLANK.repeat(blank.letters)}`,
    note?.join('\n'),
  ];
  // The text may be shown in a terminal, where a control character could start an escape code.
  return `${parts.filter(Boolean).join('\n\n')}\n`.replace(/(?!\n)\p{Cc}/gu, '');
}

function gridText(cells: (string | null)[][]): string {
  const width = Math.max(1, ...cells.map(widest));
  return cells.map((row) => line(row.map((cell) => padded(cell ?? '', width)))).join('\n');
}

function listingText(listing: Listing): string[] {
  const under = (heading: string | undefined, lines: readonly string[]): string =>
    [...(heading ? [heading] : []), ...lines].join('\n');
  if (listing.kind === 'words') return [under(listing.heading, listing.labels)];
  const { fields, groups, blankLetters = 0 } = listing;
  const all = groups.flatMap(({ rows }) => rows);
  // One very long clue does not push every line's blank out of sight.
  const widths = fields.map((_, at) => Math.min(60, widest(all.map((row) => row[at]))));
  const fieldText = (text: string, at: number): string => {
    if (fields[at] === 'blank') return ` ${text.padEnd(blankLetters + 2, BLANK)} `;
    if (fields[at] === 'mark') return text.padStart(widths[at]);
    return padded(text.replace(/[\u00a0\u2004]/g, ' '), widths[at] + (fields[at] === 'bold' ? 1 : 0));
  };
  const rowText = (row: readonly string[]): string => line(row.map(fieldText));
  return groups
    .filter(({ rows }) => rows.length > 0)
    .map(({ heading = listing.heading, rows }) => under(heading, rows.map(rowText)));
}

function line(parts: readonly string[]): string {
  return parts.join(' ').trimEnd();
}

function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - columnsOf(text)));
}

function widest(texts: readonly (string | null)[]): number {
  return texts.reduce((most, text) => Math.max(most, columnsOf(text ?? '')), 0);
}

/** A combining accent takes no column of its own. */
function columnsOf(text: string): number {
  return text.length === 1 ? 1 : (text.match(/\P{M}/gu)?.length ?? 0);
}
