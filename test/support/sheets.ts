// From the text of a list to its pages, as the editor and the command line go.
import assert from 'node:assert/strict';
import type { ExportRequest } from '../../src/app/exportable';
import { readFonts } from '../../src/app/fontFiles';
import { exportablePuzzles } from '../../src/app/puzzles/export';
import { makeSheets } from '../../src/app/puzzles/exportSheets';
import { PuzzleMaker } from '../../src/app/puzzles/maker';
import { printOptionsOf } from '../../src/app/puzzles/printOptions';
import { formatPhrase } from '../../src/engines/common';
import { readBook, type PuzzleList } from '../../src/engines/puzzles';
import { planBooklet } from '../../src/export/booklet/plan';
import type { Page } from '../../src/export/layout/drawing';
import { Fonts } from '../../src/export/layout/fonts';
import { lookOf } from '../../src/export/layout/looks';
import { contentBox, drawPages } from '../../src/export/layout/paper';
import { manyWords } from './fixtures';
import { host, printResources } from './printing';

export const sheetOf = (list: PuzzleList) => new PuzzleMaker().make(list, host, {});

/** Lines of a list, each with a clue of up to so many words. */
export function wordLines(count: number, clueLength = 0, from = 0) {
  const clue = (index) => manyWords.slice(500 + index, 501 + index + ((index * 7) % clueLength)).join(' ');
  return manyWords
    .slice(from, from + count)
    .map((word, index) => (clueLength ? `${word} = ${clue(index)}\n` : `${word}\n`))
    .join('');
}

export function exportText(text: string, request: Partial<ExportRequest> = {}, page = 0) {
  const whole = { format: 'pdf', paper: 'A4', answerKey: true, copies: 1, ...request };
  return exportablePuzzles(readBook(text), page).render(whole, host, {});
}

export async function bytesOf(text: string, request?: Partial<ExportRequest>) {
  const { bytes, problems } = await exportText(text, request);
  return bytes ?? assert.fail(problems[0].message);
}

export async function bookletOf(text: string) {
  const book = readBook(text);
  const { sheets = assert.fail(`No puzzle: ${text.slice(0, 80)}`) } = await makeSheets(book.lists, sheetOf, {});
  return { title: book.title, sheets, answerKey: true, options: printOptionsOf(book.lists[0]) };
}

/** The drawn pages, which have been checked for text that overlaps or leaves the margins. */
export async function pagesOf(text: string) {
  const booklet = await bookletOf(text);
  const fonts = new Fonts(await readFonts(host, lookOf(booklet.options)));
  const plan = await planBooklet(booklet, fonts, printResources);
  if ('refusal' in plan) assert.fail(formatPhrase(plan.refusal));
  const pages = [...drawPages(plan.pages, plan.format, fonts.measure)].map((page, index) => {
    const lines = linesOf(page, fonts);
    // Worksheets that are cut apart have margins of their own.
    const room =
      plan.pages[index].isBare && booklet.options.perPage ? { ...page, x: 0 } : contentBox(plan.format, index);
    assert.ok(plan.pages[index].height <= room.height + 0.01, `page ${index + 1} is too long`);
    lines.forEach((a, at) => {
      assert.ok(a.left >= room.x - 0.01 && a.right <= room.x + room.width + 0.01, `“${a.text}” is in the margin`);
      const overlaps = (b: typeof a) =>
        a.left < b.right - 0.1 && b.left < a.right - 0.1 && a.y - 0.73 * a.size < b.y && b.y - 0.73 * b.size < a.y;
      assert.equal(lines.slice(0, at).find(overlaps)?.text, undefined, `“${a.text}” overlaps on page ${index + 1}`);
    });
    const words = lines.filter(({ isCell }) => !isCell);
    return { ...page, lines, text: words.map((line) => line.text.replaceAll('\u00a0', ' ')).join(' ') };
  });
  return {
    pages,
    fonts,
    misfits: plan.misfits,
    sheets: booklet.sheets,
    warnings: plan.warnings.map((warning) => formatPhrase(warning)),
  };
}

/** Each line of text, and each letter of a grid, with its edges. */
function linesOf({ drawings }: Page, fonts: Fonts) {
  return drawings.flatMap((drawing) => {
    if (drawing.kind !== 'text' && drawing.kind !== 'letters') return [];
    const { y, size, bold = false } = drawing;
    const line = (text: string, x: number, share: number) => {
      const width = fonts.measure(text, bold) * size;
      const left = x - width * share;
      return { text, left, right: left + width, y, size, bold, isCell: drawing.kind === 'letters' };
    };
    if (drawing.kind === 'text')
      return drawing.text
        ? line(drawing.text, drawing.x, drawing.anchor ? { middle: 0.5, end: 1 }[drawing.anchor] : 0)
        : [];
    return drawing.letters.flatMap((letter, at) => (letter ? line(letter, drawing.x + at * drawing.step, 0.5) : []));
  });
}
