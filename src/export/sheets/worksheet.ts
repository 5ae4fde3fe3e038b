import { formatPhrase } from '../../engines/common';
import { instructions, type WordSearchSheet } from '../../engines/wordSearch';
import { INK, type Box, type Drawing, type Page } from '../layout/drawing';
import { blankPage, contentBox, numberPages, type PageSetup } from '../layout/paper';
import { fitted, paragraph } from '../layout/typeset';
import { WordColumns } from '../layout/wordColumns';
import { cellSize, drawGrid } from './wordSearchGrid';

const WORD_SIZES = [14, 12, 11, 10, 9, 8, 7];
const OWN_PAGE_WORD_SIZE = 10;
const MESSAGE_HEIGHT = 34;
const GAP = 20;
/** Cells of this size are comfortable to ring with a pencil, so the word list shrinks before the grid goes below it. */
const COMFORTABLE_CELL = 26;

/** One puzzle, a book or a class set. */
export interface Booklet {
  title?: string;
  sheets: readonly WordSearchSheet[];
  answerKey: boolean;
}

/** The puzzles, then their keys: a page for a single one, and otherwise four to a page. */
export function layOutBooklet({ title, sheets, answerKey }: Booklet, setup: PageSetup): Page[] {
  const pages = sheets.flatMap((sheet) => puzzlePages(sheet, setup));
  if (sheets.length === 1) return answerKey ? [...pages, keyPage(sheets[0], setup)] : pages;
  for (let first = 0; answerKey && first < sheets.length; first += 4)
    pages.push(keysPage(sheets.slice(first, first + 4), setup));
  const { x, width, y, height } = contentBox(setup.paper);
  for (const { drawings } of title ? pages : []) {
    drawings.push(
      fitted({ text: title ?? '', x, y: y + height + 20, size: 9, ink: INK.soft }, width / 2 - GAP, setup.measure),
    );
  }
  return numberPages(pages);
}

export function sheetTitle({ title, number }: WordSearchSheet, t: PageSetup['t']): string {
  const name = title ?? t('Word Search');
  return number === undefined ? name : `${number}. ${name}`;
}

function puzzlePages(sheet: WordSearchSheet, setup: PageSetup): Page[] {
  const { paper, measure, t } = setup;
  const page = blankPage(paper);
  const content = contentBox(paper);
  page.drawings.push(...blank(t('Name'), content.x, content.y + 10, content.width * 0.58, setup));
  page.drawings.push(
    ...blank(t('Date'), content.x + content.width * 0.64, content.y + 10, content.width * 0.36, setup),
  );
  const whole = heading(page, below(content, 36), sheetTitle(sheet, t), formatPhrase(instructions(sheet), t), setup);
  const room = { ...whole, height: whole.height - (sheet.message ? MESSAGE_HEIGHT : 0) };

  const labels = sheet.words.map(({ label }) => label);
  const lists = WORD_SIZES.map((size) => new WordColumns(labels, size, room.width, measure));
  const cellAbove = ({ height }: WordColumns): number =>
    cellSize(sheet, { ...room, height: room.height - height - GAP });
  const alone = cellSize(sheet, room);
  const list =
    lists.find((each) => cellAbove(each) >= Math.min(alone * 0.92, COMFORTABLE_CELL)) ??
    lists.findLast((each) => cellAbove(each) >= alone * 0.8);
  const gridHeight = (list ? cellAbove(list) : alone) * sheet.cells.length;
  page.drawings = page.drawings.concat(drawGrid(sheet, { ...room, height: gridHeight }, false, measure));
  if (sheet.message) {
    const y = room.y + gridHeight + (list ? GAP + list.height : 0) + MESSAGE_HEIGHT;
    page.drawings.push(
      ...blank(
        t('The first {0} letters left over spell a message:', sheet.message.length),
        room.x,
        y,
        room.width,
        setup,
      ),
    );
  }
  if (list) return [{ ...page, drawings: page.drawings.concat(list.draw(below(room, gridHeight + GAP)).flat()) }];

  // The list would squeeze the grid, so it gets pages of its own.
  const head = blankPage(paper);
  const rest = heading(head, content, sheetTitle(sheet, t), t('Words to find'), setup);
  return [
    page,
    ...new WordColumns(labels, OWN_PAGE_WORD_SIZE, room.width, measure)
      .draw(rest)
      .map((drawings) => ({ ...head, drawings: [...head.drawings, ...drawings] })),
  ];
}

function keyPage(sheet: WordSearchSheet, setup: PageSetup): Page {
  const page = blankPage(setup.paper);
  const room = heading(
    page,
    below(contentBox(setup.paper), 36),
    sheetTitle(sheet, setup.t),
    setup.t('Answer key'),
    setup,
  );
  return { ...page, drawings: [...page.drawings, ...drawKey(sheet, room, 11, setup)] };
}

function keysPage(sheets: readonly WordSearchSheet[], setup: PageSetup): Page {
  const page = blankPage(setup.paper);
  const room = heading(page, contentBox(setup.paper), setup.t('Answer keys'), undefined, setup);
  const [width, height] = [(room.width - GAP) / 2, (room.height - GAP) / 2];
  const keys = sheets.flatMap((sheet, index) => {
    const box = {
      x: room.x + (index % 2) * (width + GAP),
      y: room.y + Math.floor(index / 2) * (height + GAP),
      width,
      height,
    };
    const title = paragraph(
      { text: sheetTitle(sheet, setup.t), x: box.x + width / 2, y: box.y, size: 11, bold: true, anchor: 'middle' },
      width,
      2,
      setup.measure,
    );
    return [...title.lines, ...drawKey(sheet, below(box, title.bottom - box.y + 6), 8, setup)];
  });
  return { ...page, drawings: [...page.drawings, ...keys] };
}

function drawKey(sheet: WordSearchSheet, box: Box, noteSize: number, { measure, t }: PageSetup): Drawing[] {
  const gridBox = { ...box, height: box.height - (sheet.message ? noteSize * 5 : 0) };
  const grid = drawGrid(sheet, gridBox, true, measure);
  if (!sheet.message) return grid;
  const y = box.y + cellSize(sheet, gridBox) * sheet.cells.length + noteSize;
  const text = t('Hidden message: {0}', sheet.message.text);
  return [
    ...grid,
    ...paragraph({ text, x: box.x + box.width / 2, y, size: noteSize, anchor: 'middle' }, box.width, 3, measure).lines,
  ];
}

/** Draws a title and a line under it at the top of a box, and returns what is left of the box. */
function heading(page: Page, box: Box, text: string, subtitle: string | undefined, { measure }: PageSetup): Box {
  const x = box.x + box.width / 2;
  const { lines, bottom } = paragraph(
    { text, x, y: box.y, size: 24, bold: true, anchor: 'middle' },
    box.width,
    2,
    measure,
  );
  page.drawings.push(...lines);
  if (subtitle)
    page.drawings.push(
      fitted({ text: subtitle, x, y: bottom + 12, size: 10, anchor: 'middle', ink: INK.soft }, box.width, measure),
    );
  return below(box, bottom - box.y + (subtitle ? 28 : 12));
}

/** A label and a line to write on. */
function blank(text: string, x: number, y: number, width: number, { measure }: PageSetup): Drawing[] {
  const label = fitted({ text, x, y, size: 10, ink: INK.soft }, width * 0.7, measure);
  const start = x + measure(text, false) * label.size + 6;
  return [label, { kind: 'lines', segments: [[start, y + 1, x + width, y + 1]], width: 0.6, ink: INK.soft }];
}

function below(box: Box, height: number): Box {
  return { ...box, y: box.y + height, height: box.height - height };
}
