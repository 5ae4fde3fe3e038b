import {
  byPosition,
  checkOptions,
  clip,
  isError,
  phrase,
  problem,
  readOption,
  reworded,
  type OptionSpec,
  type Problem,
} from '../common';
import { checkWords } from './checkWords';
import { entryText, typedText } from './entries';
import { noWords } from './limits';
import { readStructure, type ListStructure, type Section } from './structure';
import type { ListOptions, ListRules, ReadList } from './types';

/** A list together with where it stands in its file, which fixes and edits need. */
export interface SourceList<Options extends ListOptions = ListOptions> extends ReadList<Options> {
  section: Section;
}

export interface SourceBook<Options extends ListOptions = ListOptions> extends ListStructure {
  /** The options that it was read with. */
  specs: readonly OptionSpec<Options>[];
  title?: string;
  /** Never empty. */
  lists: SourceList<Options>[];
}

/** `overrides` are options by the puzzle's index that win even over the file's. */
export function readLists<Options extends ListOptions>(
  text: string,
  rules: ListRules<Options>,
  defaults: Options,
  overrides: (index: number) => Partial<Options> = () => ({}),
): SourceBook<Options> {
  const source = readStructure(text);
  const [top, ...headed] = source.sections;
  const { options: base, problems: shared } = checkOptions(rules.options, defaults);
  const inherited = readOptions(top, rules, base, shared);
  const book = { ...source, specs: rules.options, title: inherited.title };
  if (source.tooLarge)
    return { ...book, lists: [{ section: top, words: [], options: inherited, problems: [source.tooLarge] }] };

  const sections = headed.length === 0 || top.entries.length > 0 ? source.sections : headed;
  const blocking = shared.filter(isError).slice(0, 1);
  const lists = sections.map((section, index) => {
    const list = readList(text, section, rules, inherited, overrides(index));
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

function readOptions<Options extends ListOptions>(
  section: Section,
  rules: ListRules<Options>,
  inherited: Options,
  problems: Problem[],
): Options {
  const options = { ...inherited };
  for (const line of section.optionLines) Object.assign(options, readOption(rules.options, line, problems));
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
}

function readList<Options extends ListOptions>(
  text: string,
  section: Section,
  rules: ListRules<Options>,
  inherited: Options,
  overrides: Partial<Options>,
): SourceList<Options> {
  const { heading, entries } = section;
  const optionProblems: Problem[] = [];
  const own = heading ? readOptions(section, rules, { ...inherited, title: heading.text }, optionProblems) : inherited;
  const options = { ...own, ...overrides };
  const typed = entries.map((entry) => ({
    text: typedText(text, entry),
    start: entry.start,
    end: entry.end,
    ...(entry.clue && { clue: entryText(text, entry.clue) }),
  }));
  const checks = rules.checks(options);
  const { usable, problems: wordProblems } = checkWords(typed, options, checks);
  const problems = [...optionProblems, ...wordProblems, ...(checks.together?.(usable) ?? [])];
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
    words: usable.map(({ start, end, clue }) => ({
      text: entryText(text, { start, end }),
      start,
      end,
      ...(clue && { clue }),
    })),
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
