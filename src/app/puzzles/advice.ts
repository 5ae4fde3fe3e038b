import {
  byPosition,
  fixesForAll,
  groupBy,
  isError,
  phrase,
  reworded,
  sizeOfGrid,
  withLazyFixes,
  type Fix,
  type Problem,
  type PuzzleControl,
  type Size,
} from '../../engines/common';
import { bookFixes, makeSheet, readBook, takesOption, type PuzzleBook } from '../../engines/puzzles';
import { allProblems, listFixes } from '../../engines/wordList';
import { writeSize } from '../../engines/wordSearch';

/** Of problems with one code, this many are listed. More would push the puzzle out of sight. */
const MAX_ALIKE = 3;
/** Past this many, a fix for all is left to the editor's menu, where it is worked out only on request. */
const MAX_FIXED_AT_ONCE = 1000;
/** The hints that bear on what is printed. */
const PRINTED_HINTS = ['title-in-comment', 'answer-in-clue'];

/**
 * Whatever changes or stops the puzzle on `page`, and the errors of the others, which stop the book's export. `found`
 * is what making the puzzle brought to light. With `hasSize`, the panel has a button of its own for a larger grid.
 */
export function adviceFor(book: PuzzleBook, page: number, found: readonly Problem[], hasSize: boolean): Problem[] {
  const list = book.lists[page];
  const isOnTop = ({ start }: Problem): boolean => start < book.lists[0].section.start;
  const matters = ({ severity, code }: Problem): boolean => severity !== 'info' || PRINTED_HINTS.includes(code);
  const own = new Set<Problem>([...list.problems, ...found]);
  const said = new Set([...own].map(({ start, code }) => `${start} ${code}`));
  // Of what other puzzles report above the first heading, only that which is not about a word holds for this one too.
  const words = new Set(book.sections[0].entries.flatMap(({ start, clue }) => [start, clue?.start]));
  const bearsOnAll = (other: Problem): boolean =>
    isError(other) || other.code === 'own-words' || (isOnTop(other) && !words.has(other.start));
  const others = allProblems(book).filter((other) => !said.has(`${other.start} ${other.code}`) && bearsOnAll(other));
  const fixesOf = (problem: Problem): Fix[] => {
    if (!own.has(problem)) return bookFixes(book, problem);
    return hasSize ? listFixes(book, problem) : bookFixes(book, problem, list);
  };
  const problems = [...[...list.problems, ...others].filter(matters), ...found]
    .sort(byPosition)
    .map((each) => withLazyFixes(each, () => fixesOf(each)));
  return condensed(problems);
}

/** A few problems of each code, errors first. */
export function condensed(problems: readonly Problem[]): Problem[] {
  const groups = [...groupBy(problems, ({ code }) => code).values()];
  return withoutRepeats(groups.sort((a, b) => Number(b.some(isError)) - Number(a.some(isError))).flatMap(condense));
}

/** A fix that rewrites a whole line, as making it the title does, is offered at the line's first problem only. */
function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const offered = new Set<string>();
  return problems.map((found) => {
    const isRepeat = ({ edits }: Fix): boolean =>
      offered.has(JSON.stringify(edits)) && edits.some(({ start, end }) => start < found.start && found.end <= end);
    const fixes = (found.fixes ?? []).filter((fix) => !isRepeat(fix));
    for (const { edits } of fixes) offered.add(JSON.stringify(edits));
    return { ...found, fixes };
  });
}

/** The first few of one code, and then their count with the fixes for them all. */
function condense(alike: readonly Problem[]): readonly Problem[] {
  const fixes = alike.length > MAX_FIXED_AT_ONCE ? [] : fixesForAll(alike);
  if (fixes.length === 0 && alike.length <= MAX_ALIKE) return alike;
  const next = alike[Math.min(MAX_ALIKE, alike.length - 1)];
  const summary = reworded(next, phrase('Problems of this kind: {0} in all.', alike.length));
  return [...alike.slice(0, MAX_ALIKE), { ...summary, fixes }];
}

/** Where words are too long for the grid: a size, as `14x14`, that was tried and takes them all. */
export async function sizeThatWorks(
  { text, lists, options: onTop }: PuzzleBook,
  page: number,
  control: PuzzleControl,
): Promise<string | undefined> {
  const { options, problems } = lists[page];
  const errors = problems.filter(isError);
  if (!takesOption(options, 'size') || errors.length === 0 || errors.some(({ code }) => code !== 'too-long'))
    return undefined;
  const tryWith = async (width?: number, height?: number): Promise<Size | undefined> => {
    const list = readBook(text, onTop, (index) => (index === page ? { ...options, width, height } : {})).lists[page];
    const made = list.problems.some(isError) ? undefined : await makeSheet(list.words, list.options, control);
    return made?.sheet && 'cells' in made.sheet ? sizeOfGrid(made.sheet) : undefined;
  };
  const fitted = await tryWith();
  if (!fitted) return undefined;
  const [width, height] = [Math.max(fitted.width, options.width ?? 0), Math.max(fitted.height, options.height ?? 0)];
  return (await tryWith(width, height)) ? writeSize({ width, height }) : 'auto';
}
