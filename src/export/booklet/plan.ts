import { isPicture, clip, phrase, type Phrase, type Size } from '../../engines/common';
import { hintOf } from '../labels';
import { cellAlone, hasClues, spaceFor, type Figure } from '../layout/figure';
import type { Fonts } from '../layout/fonts';
import { contentBox } from '../layout/paper';
import type { PrintResources } from '../writers/output';
import { bookFormat, planBook, puzzleRoom } from './book';
import { hasKeys, printJob, type Booklet, type Misfit, type Plan, type PrintJob } from './booklet';
import { bindingFor, kdpWarnings } from './kdp';
import { keyJob } from './keys';
import { keyFigure, titleOf } from './parts';
import { measured, type Measured } from './puzzlePages';
import { planWorksheets, worksheetRoom } from './worksheets';

/** Why nothing is printed. Where puzzles are too large for that, the first of them is the reason. */
export interface Refusal {
  refusal: Phrase;
  misfits?: Misfit[];
}

/** The share of its page that a puzzle's texts must leave it. */
const MIN_PUZZLE_SHARE = 0.35;
/** In points. In less, a row of large print has no room for its fields side by side. */
const MIN_LARGE_WIDTH = 225;
/** Discs, squares, hearts other than the red one, and flags: emoji that differ in their colours alone. */
const COLOURED = /[🔴🔵\u{1f7e0}-\u{1f7eb}💙💚💛💜🧡🤎🩵🩶🩷\p{Regional_Indicator}]/u;

/** Lays a booklet out as its options ask, or says why that cannot be done. */
export async function planBooklet(
  booklet: Booklet,
  fonts: Fonts,
  { paper, player, checkpoint }: PrintResources,
): Promise<Plan | Refusal> {
  if (fonts.problem) return { refusal: fonts.problem };
  const options = { ...booklet.options, paper: booklet.options?.paper ?? paper };
  const job = printJob(options, fonts, player.language, () => checkpoint(0));
  // A book's margins and its page count depend on each other, so the narrowest margins are tried first.
  for (let pageCount = booklet.sheets.length * (hasKeys(booklet) ? 1.25 : 1); ;) {
    const plan = await planFor(booklet, pageCount, job);
    if ('refusal' in plan) return plan;
    plan.warnings.push(...colourWarnings(booklet));
    if (!job.style.isBook) return plan;
    if (bindingFor(plan.pages.length).inside <= bindingFor(pageCount).inside)
      return { ...plan, warnings: [...kdpWarnings(plan.pages.length, plan.format), ...plan.warnings] };
    pageCount = plan.pages.length;
  }
}

/** The room that a puzzle has, with its head. */
export function roomOf(booklet: Booklet, pageCount: number, job: PrintJob): Size {
  return job.style.isBook
    ? puzzleRoom(booklet, contentBox(bookFormat(booklet, job, pageCount)), job)
    : worksheetRoom(job);
}

async function planFor(booklet: Booklet, pageCount: number, job: PrintJob): Promise<Plan | Refusal> {
  const room = roomOf(booklet, pageCount, job);
  const puzzles: Measured[] = [];
  const tooLarge: Misfit[] = [];
  for (const [index, sheet] of booklet.sheets.entries()) {
    await job.pause();
    const puzzle = measured(sheet, room, job);
    const name = clip(titleOf(sheet, job));
    if (puzzle.height - spaceFor(puzzle.figure.foot) < room.height * MIN_PUZZLE_SHARE)
      return { refusal: phrase('The title, instructions and note of “{0}” leave no room for it. Shorten them.', name) };
    if (hasTooSmallType(puzzle, booklet, job)) tooLarge.push({ sheet: index, why: whyTooLarge(name, job) });
    puzzles.push(puzzle);
  }
  if (tooLarge.length > 0 && job.style.isLarge) return { refusal: tooLarge[0].why, misfits: tooLarge };
  const plan = await (job.style.isBook
    ? planBook(booklet, puzzles, bookFormat(booklet, job, pageCount), job)
    : planWorksheets(booklet, puzzles, job));
  const others = plan.misfits.filter(({ sheet }) => !tooLarge.some((misfit) => misfit.sheet === sheet));
  return { ...plan, misfits: [...tooLarge, ...others] };
}

/** Whether a puzzle or its key, even on pages of their own, would need smaller type than a book or large print promises. */
function hasTooSmallType({ sheet, figure, height }: Measured, booklet: Booklet, job: PrintJob): boolean {
  if (!job.style.isBook && !job.style.isLarge) return false;
  if (job.style.isLarge && hasClues(figure) && figure.width < MIN_LARGE_WIDTH) return true;
  const isTooSmall = (each: Figure): boolean =>
    each.grid !== undefined && cellAlone(each.grid, each, height) < each.grid.minCell;
  return (
    isTooSmall(figure) ||
    (hasKeys(booklet) && isTooSmall(keyFigure(sheet, true, figure.width, job.style.label, keyJob(job))))
  );
}

function colourWarnings({ sheets }: Booklet): Phrase[] {
  const clues = sheets.flatMap(({ words, show }) => words.flatMap((word) => hintOf(word, show) ?? []));
  const coloured = [...new Set(clues.filter((clue) => isPicture(clue) && COLOURED.test(clue)))];
  if (coloured.length === 0) return [];
  return [
    phrase('Pictures are printed without colour, so these will be hard to tell: {0}', coloured.slice(0, 10).join(' ')),
  ];
}

function whyTooLarge(name: string, { style, options: { paper } }: PrintJob): Phrase {
  return style.isLarge
    ? phrase('“{0}” does not fit {1} in large print.', name, paper)
    : phrase('“{0}” has type under 7 points on {1}, which Amazon KDP does not take.', name, paper);
}
