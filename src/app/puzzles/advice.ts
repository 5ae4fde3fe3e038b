import {
  byPosition,
  groupBy,
  isError,
  mergeEdits,
  phrase,
  reworded,
  type Fix,
  type Problem,
  type PuzzleControl,
} from '../../engines/common';
import { bookFixes, kindOf, readBook, type PuzzleBook } from '../../engines/puzzles';
import { allProblems, listFixes } from '../../engines/wordList';
import { writeOption, type PuzzleProblem } from '../../engines/wordSearch';

/** A problem as the panel lists it, with a button for each fix. */
export interface FixableProblem {
  problem: Problem;
  fixes: Fix[];
}

/** Of problems with one code, so many are listed. More would push the puzzle out of sight. */
const MAX_ALIKE = 3;
/** Past this many, a fix for all is left to the editor's menu, where it is worked out only on request. */
const MAX_FIXED_AT_ONCE = 1000;
/** The hints that bear on what is printed. */
const PRINTED_HINTS = ['title-in-comment', 'answer-in-clue'];

/**
 * Whatever changes or stops the puzzle on `page`, and the errors of the others, which stop the book's export. `found`
 * is what making the puzzle brought to light. With `hasSize`, the panel has a button of its own for a larger grid.
 */
export function adviceFor(
  book: PuzzleBook,
  page: number,
  found: readonly PuzzleProblem[],
  hasSize: boolean,
): FixableProblem[] {
  const list = book.lists[page];
  const isOnTop = ({ start }: Problem): boolean => start < book.lists[0].section.start;
  const matters = ({ severity, code }: Problem): boolean => severity !== 'info' || PRINTED_HINTS.includes(code);
  const own = new Set<Problem>([...list.problems, ...found]);
  const said = new Set([...own].map(({ start, code }) => `${start} ${code}`));
  // Of what other puzzles report above the first heading, only that which is not about a word holds for this one too.
  const words = new Set(book.sections[0].entries.flatMap(({ start, clue }) => [start, clue?.start]));
  const others = allProblems(book).filter(
    (other) =>
      !said.has(`${other.start} ${other.code}`) && (isError(other) || (isOnTop(other) && !words.has(other.start))),
  );
  const fixesOf = (problem: PuzzleProblem): Fix[] => {
    if (!own.has(problem)) return bookFixes(book, problem);
    return hasSize ? listFixes(book, problem) : bookFixes(book, problem, list);
  };
  const problems = [...[...list.problems, ...others].filter(matters), ...found].sort(byPosition);
  const groups = [...groupBy(problems, ({ code }) => code).values()];
  const advice = groups
    .sort((a, b) => Number(b.some(isError)) - Number(a.some(isError)))
    .flatMap((alike) => condense(alike, fixesOf));
  return withoutRepeats(advice);
}

/** A fix that rewrites a whole line, as making it the title does, is offered at the line's first problem only. */
function withoutRepeats(advice: readonly FixableProblem[]): FixableProblem[] {
  const offered = new Set<string>();
  return advice.map(({ problem, fixes }) => {
    const isRepeat = ({ edits }: Fix): boolean =>
      offered.has(JSON.stringify(edits)) && edits.some(({ start, end }) => start < problem.start && problem.end <= end);
    const kept = fixes.filter((fix) => !isRepeat(fix));
    for (const { edits } of kept) offered.add(JSON.stringify(edits));
    return { problem, fixes: kept };
  });
}

/** The first few of one kind, and then their count with the fixes that mend them all. */
function condense(alike: readonly Problem[], fixesOf: (problem: Problem) => Fix[]): FixableProblem[] {
  const all = alike.slice(0, alike.length > MAX_FIXED_AT_ONCE ? MAX_ALIKE : undefined).map(fixesOf);
  const listed = alike.slice(0, MAX_ALIKE).map((problem, index) => ({ problem, fixes: all[index] }));
  const sorts = groupBy(all.length === alike.length ? all.flat() : [], ({ titleForAll }) => titleForAll?.template);
  const fixes = [...sorts.values()].flatMap((same) => {
    const title = same.length > 1 && same[0].titleForAll;
    return title ? { title, edits: mergeEdits(same.flatMap(({ edits }) => edits)) } : [];
  });
  if (fixes.length === 0 && alike.length <= MAX_ALIKE) return listed;
  const next = alike[Math.min(MAX_ALIKE, alike.length - 1)];
  return [...listed, { problem: reworded(next, phrase('Problems of this kind: {0} in all.', alike.length)), fixes }];
}

/** Where words are too long for the grid: a size, as `14x14`, that was tried and takes them all. */
export async function sizeThatWorks(
  { text, lists, options: onTop }: PuzzleBook,
  page: number,
  control: PuzzleControl,
): Promise<string | undefined> {
  const { options, problems } = lists[page];
  const errors = problems.filter(isError);
  if (errors.length === 0 || errors.some(({ code }) => code !== 'too-long')) return undefined;
  const tryWith = async (width?: number, height?: number): Promise<(string | null)[][] | undefined> => {
    const list = readBook(text, onTop, (index) => (index === page ? { ...options, width, height } : {})).lists[page];
    const made = list.problems.some(isError)
      ? undefined
      : await kindOf(options).make(list.words, list.options, control);
    return made?.sheet?.kind === 'word-search' ? made.sheet.cells : undefined;
  };
  const fitted = await tryWith();
  if (!fitted) return undefined;
  const [width, height] = [
    Math.max(fitted[0].length, options.width ?? 0),
    Math.max(fitted.length, options.height ?? 0),
  ];
  return (await tryWith(width, height)) ? writeOption('size', { width, height }) : 'auto';
}
