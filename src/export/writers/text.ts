import { formatPhrase, type Puzzle, type Translate } from '../../engines/common';
import { answerCells, instructions, type WordSearchSheet } from '../../engines/wordSearch';
import { sheetTitle, type Booklet } from '../sheets/worksheet';

export function toPlainText({ sheets, answerKey }: Booklet, t: Translate): string {
  const puzzles = sheets.flatMap((sheet) => [
    `${sheetTitle(sheet, t)}\n${formatPhrase(instructions(sheet), t)}`,
    grid(sheet, () => true),
    sheet.words.map(({ label }) => label).join('\n'),
  ]);
  const keys = (answerKey ? sheets : []).flatMap((sheet) => [
    `${sheetTitle(sheet, t)}\n${t('Answer key')}`,
    grid(sheet, answerCells(sheet)),
    ...(sheet.message ? [t('Hidden message: {0}', sheet.message.text)] : []),
  ]);
  return `${[...puzzles, ...keys].join('\n\n')}\n`;
}

/** A single puzzle as `generatePuzzle` returns it, with its title and message. Several go into `puzzles`. */
export function toJson({ title, sheets }: Booklet): string {
  const puzzles = sheets.map(({ title, message, seed, cells, placements }) => ({
    title,
    message: message?.text,
    seed,
    cells,
    placements,
  }));
  const json = JSON.stringify(puzzles.length === 1 ? puzzles[0] : { title, puzzles }, undefined, 2);
  // A row of the grid goes on one line. No string holds a raw line break, so this cannot touch one.
  return `${json.replace(/\[\n(?:\s+(?:"[^"\n]*"|null),?\n)+\s*\]/g, (row) => row.replace(/\n\s*/g, ''))}\n`;
}

function grid({ cells }: WordSearchSheet, isShown: (row: number, column: number) => boolean): string {
  const letter = (text: string | null, row: number, column: number): string =>
    text === null ? ' ' : isShown(row, column) ? text : '·';
  return cells
    .map((line, row) =>
      line
        .map((text, column) => letter(text, row, column))
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
}

/** The grid with tabs between its cells, which pastes as a table. */
export function toTabbed({ cells }: Puzzle): string {
  return cells.map((row) => row.map((letter) => letter ?? '').join('\t')).join('\n');
}
