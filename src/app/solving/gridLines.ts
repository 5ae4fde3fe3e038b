// The lines of a text that may be rows of a grid.
import { graphemesOf, lineFrom, slice, type Span } from '../../engines/common';
import { SEPARATORS } from './gridRows';

export interface GridLine {
  span: Span;
  /** From 1. */
  number: number;
  text: string;
  /** In cells, if its letters stand apart, and otherwise in characters. */
  length: number;
  isSpaced: boolean;
  /** It has nothing but words of the list. */
  isListed: boolean;
  /** The lines without a letter between it and the line before. */
  letterless: string[];
}

const LETTERS = /\p{L}[\p{L}\p{M}]*/gu;

/** The lines that have a letter, in paragraphs. `words` are those of the list, and its title. */
export function paragraphsOf(text: string, words: readonly string[]): GridLine[][] {
  const wordsIn = (each: string): string[] => each.normalize().toUpperCase().match(LETTERS) ?? [];
  const listed = new Set(words.flatMap(wordsIn));
  const paragraphs: GridLine[][] = [[]];
  let letterless: string[] = [];
  for (let span = lineFrom(text, 0), number = 1; span.start < text.length; span = lineFrom(text, span.next), number++) {
    const line = withoutFrame(slice(text, span));
    const runs = line.match(LETTERS);
    const paragraph = paragraphs[paragraphs.length - 1];
    if (!runs) {
      // As many spaces as the row above has characters are a row too.
      if (line.trim() === '' && line.length !== paragraph.at(-1)?.text.length) paragraphs.push([]);
      letterless.push(line);
      continue;
    }
    // Between separators, a cell may hold two letters, such as Qu.
    const longestCell = SEPARATORS.some((mark) => line.includes(mark)) ? 2 : 1;
    const isSpaced = runs.filter((run) => graphemesOf(run).length <= longestCell).length > runs.length / 2;
    const length = isSpaced ? runs.length : graphemesOf(line.trimEnd()).length;
    const isListed = !isSpaced && wordsIn(line).every((word) => listed.has(word));
    paragraph.push({ span, number, text: line, length, isSpaced, isListed, letterless });
    letterless = [];
  }
  return paragraphs.filter(({ length }) => length > 0);
}

/** A row without what a program prints around its cells: bars, `Row 1:`, or an array's brackets and quotes. */
function withoutFrame(line: string): string {
  const row = line.replace('\ufeff', '').replace(/^row ?\d+:/i, '');
  if (/^\s*[[{]/.test(row)) return row.replace(/^\s*[[{]+|[\]}],?|['"]/g, '');
  return row.replace(/\|$/, '').replaceAll('|', ' ');
}
