// The keys under which a solver's progress is stored. A change to them needs a migration.
import type { Sheet } from '../../engines/puzzles';

/** The same for the same words in the same places, whatever their case or the puzzle's title. */
export function progressKey(sheet: Sheet): string {
  switch (sheet.kind) {
    case 'word-search': {
      const { cells, words } = sheet;
      return keyOf([cells.length, cells[0].length, words.map(({ label, from, to }) => ({ label, from, to }))]);
    }
    case 'crossword':
      return keyOf([sheet.kind, sheet.cells]);
    case 'scramble':
      return keyOf([sheet.kind, sheet.words.map(({ letters, scramble }) => [letters, scramble])]);
    case 'matching':
      return keyOf([sheet.kind, sheet.words.map(({ letters }) => letters), sheet.order]);
  }
}

/** A short key for any data, ignoring case. */
export function keyOf(parts: unknown): string {
  const text = JSON.stringify(parts).toUpperCase();
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${text.length}:${hash}`;
}
