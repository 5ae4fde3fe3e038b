import { readOption } from '../../common/optionLine';
import { phrase } from '../../common/phrase';
import { byPosition, isError, problem, reworded, type Problem } from '../../common/problem';
import { clip } from '../../common/text';
import { checkWords, findWordsInWords } from '../checkWords';
import { noWords } from '../limits';
import { checkOptions, PUZZLE_OPTIONS } from '../options';
import type { Book, PuzzleOptions, WordList } from '../types';
import { entryText, typedText } from './entries';
import { outline, type Outline, type Section } from './outline';

/** A list together with where it stands in its file, which fixes and edits need. */
export interface SourceList extends WordList {
  section: Section;
}

export interface SourceBook extends Outline {
  title?: string;
  /** Never empty. */
  lists: SourceList[];
}

/** Reads a word list. Of a book, this is its first puzzle. */
export function parseWordList(text: string, defaults: PuzzleOptions = {}): WordList {
  return parseBook(text, defaults).lists[0];
}

export function parseBook(text: string, defaults: PuzzleOptions = {}): Book {
  const { title, lists } = readBook(text, defaults);
  return {
    ...(title && { title }),
    lists: lists.map(({ words, options, problems }) => ({ words, options, problems })),
  };
}

/** `overrides` are options by the puzzle's index that win even over the file's. */
export function readBook(
  text: string,
  defaults: PuzzleOptions = {},
  overrides: (index: number) => PuzzleOptions = () => ({}),
): SourceBook {
  const source = outline(text);
  const [top, ...headed] = source.sections;
  const { options: base, problems: shared } = checkOptions(defaults);
  const inherited = readOptions(top, base, shared);
  const book = { ...source, title: inherited.title };
  if (source.tooLarge)
    return { ...book, lists: [{ section: top, words: [], options: inherited, problems: [source.tooLarge] }] };

  const sections = headed.length === 0 || top.entries.length > 0 ? source.sections : headed;
  const blocking = shared.filter(isError).slice(0, 1);
  const lists = sections.map((section, index) => {
    const list = readList(text, section, inherited, overrides(index));
    // A bad option at the top stops every puzzle, but only the first list carries all that was found up there.
    return { ...list, problems: [...(index === 0 ? shared : blocking), ...list.problems] };
  });
  return { ...book, lists };
}

/** Every problem of a file, each once, in the order of the text. */
export function allProblems({ lists }: SourceBook): Problem[] {
  return [...new Set(lists.flatMap((list) => list.problems))].sort(byPosition);
}

/** In a book, an error names its puzzle. */
export function inSection<P extends Problem>(found: P, { heading }: Section): P {
  return heading && isError(found) ? reworded(found, phrase('In “{0}”: {1}', clip(heading.text), found.phrase)) : found;
}

function readOptions(section: Section, inherited: PuzzleOptions, problems: Problem[]): PuzzleOptions {
  const options = { ...inherited };
  for (const line of section.optionLines) Object.assign(options, readOption(PUZZLE_OPTIONS, line, problems));
  return Object.fromEntries(Object.entries<unknown>(options).filter(([, value]) => value !== undefined));
}

function readList(text: string, section: Section, inherited: PuzzleOptions, overrides: PuzzleOptions): SourceList {
  const { heading, entries } = section;
  const optionProblems: Problem[] = [];
  const own = heading ? readOptions(section, { ...inherited, title: heading.text }, optionProblems) : inherited;
  const options = { ...own, ...overrides };
  const typed = entries.map((entry) => ({ text: typedText(text, entry), start: entry.start, end: entry.end }));
  const { usable, problems: wordProblems } = checkWords(typed, options);
  const problems = [...optionProblems, ...wordProblems, ...findWordsInWords(usable)];
  if (entries.length === 0) problems.push(noWords(heading ?? section));
  // Below a real title, only a colon is reason enough to wonder.
  const mayBeTitle =
    looksLikeTitle(text, section) && (options.title === undefined || text[entries[0].cell.end] === ':');
  if (mayBeTitle && usable.at(0)?.start === entries[0].start) {
    const message = phrase(
      '“{0}” looks like a title, but is read as a word to find.',
      clip(entryText(text, entries[0])),
    );
    problems.push(problem('info', 'looks-like-title', entries[0], message));
  }
  return {
    section,
    words: usable.map((word) => ({ text: entryText(text, word), start: word.start, end: word.end })),
    options,
    problems: problems.sort(byPosition).map((found) => inSection(found, section)),
  };
}

/** The first entry is followed by the list's only colon, is underlined, or stands alone above a gap or numbering. */
export function looksLikeTitle(text: string, { entries }: Section): boolean {
  if (entries.length < 3)
    return entries.length === 2 && text[entries[0].cell.end] === ':' && entries[0].line !== entries[1].line;
  const [first, second, third] = entries;
  if (text[first.cell.end] === ':') return text[second.cell.end] !== ':';
  const isMarked = ({ line }: typeof first): boolean => line.content > line.start;
  const isSetOff = second.line.start > first.line.next && third.line.start <= second.line.next;
  return first.line !== second.line && !isMarked(first) && (isSetOff || isMarked(second));
}
