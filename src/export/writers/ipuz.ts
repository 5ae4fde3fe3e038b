import { phrase, sizeOfGrid } from '../../engines/common';
import type { CrosswordEntry, CrosswordSheet } from '../../engines/crossword';
import { hasKeys, labelsOf, type Booklet } from '../booklet/booklet';
import { clueOf, enumeration, instructionsOf, sheetTitle, wordBankOf } from '../labels';
import { givenLetters } from '../sheets/crosswordGrid';
import type { Exported } from './output';

const BLOCK = '#';
const UNNUMBERED = 0;

/** The open format of crossword apps. A file holds one puzzle, so it takes the first crossword. `language` is the editor's. */
export function toIpuz(booklet: Booklet, language: string): Exported {
  const sheet = booklet.sheets.find((each) => each.kind === 'crossword');
  if (!sheet) return { refusal: phrase('ipuz is for crosswords. Add the line “# kind: crossword” to the list.') };
  if (sheet.rightToLeft)
    return { refusal: phrase('ipuz has no words that run from the right. Export as HTML or PDF instead.') };

  const labels = labelsOf(sheet, { language });
  const title = sheetTitle(sheet, labels);
  const bank = wordBankOf(sheet);
  const intro = [instructionsOf(sheet, labels), ...(bank.length > 0 ? [`${labels.wordBank}: ${bank.join(', ')}`] : [])];
  const cluesOf = (axis: CrosswordEntry['axis']): object[] =>
    sheet.words
      .filter((word) => word.axis === axis)
      .map((word) => ({
        number: word.number,
        clue: html(clueOf(word, sheet.show) ?? (bank.length > 0 ? `(${labels.wordBank})` : '')),
        enumeration: enumeration(word, ' '),
      }));
  const { author, copyright } = booklet.options ?? {};
  const puzzle = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    origin: 'Wordlane',
    title: html(title),
    author: author && html(author),
    copyright: copyright && html(copyright),
    intro: intro.map(html).join('<br>'),
    dimensions: sizeOfGrid(sheet),
    block: BLOCK,
    showenumerations: true,
    puzzle: squares(sheet),
    solution: hasKeys(booklet) ? sheet.cells.map((row) => row.map((letter) => letter ?? BLOCK)) : undefined,
    clues: { Across: cluesOf('across'), Down: cluesOf('down') },
  };
  const isAlone = booklet.sheets.length === 1;
  return {
    bytes: new TextEncoder().encode(`${JSON.stringify(puzzle)}\n`),
    warnings: isAlone ? [] : [phrase('An ipuz file holds one crossword, so this one has only “{0}”.', title)],
  };
}

/** What the solver sees at first: blocks, numbers, and any letters that are given away. */
function squares(sheet: CrosswordSheet): unknown[][] {
  const numbers = sheet.cells.map((row) =>
    row.map((letter): string | number => (letter === null ? BLOCK : UNNUMBERED)),
  );
  for (const { from, number } of sheet.words) numbers[from.row][from.column] = number;
  return givenLetters(sheet).map((letters, row) =>
    letters.map((value, column) => (value === null ? numbers[row][column] : { cell: numbers[row][column], value })),
  );
}

/** The format's texts are HTML. Quotes are not escaped, for the apps that show such a text without parsing it. */
function html(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
