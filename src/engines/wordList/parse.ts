import {
  byPosition,
  checkOptions,
  clip,
  isError,
  normalizeText,
  phrase,
  problem,
  readOption,
  reworded,
  type Problem,
} from '../common';
import { ambiguitiesOf, tableAmbiguity, withAmbiguities } from './ambiguities';
import { checkWords } from './checkWords';
import { clueProblems, isFormOfNext } from './clues';
import { MAX_PROBLEMS, MAX_WORDS, noWords } from './limits';
import type { ListOptions } from './options';
import { partsOf } from './parts';
import { typedText } from './reading/entries';
import { puzzleSections, readStructure, type ListStructure, type Section } from './reading/structure';
import type { ListRules, SourceBook, SourceList, Word, WordChecks } from './types';

/** `overrides` are options by the puzzle's index that win even over the file's. Of several puzzles, a `title` among them names the book. */
export function readLists<Options extends ListOptions>(
  text: string,
  rules: ListRules<Options>,
  defaults: Options,
  overrides: (index: number) => Partial<Options> = () => ({}),
): SourceBook<Options> {
  const { options: base, problems: shared } = checkOptions(rules.options, defaults);
  // Which puzzles there are depends on how the lines are read, so the first one's `columns` hold for all.
  const structure = readStructure(text, { fallback: base.columns, forced: overrides(0).columns });
  const [top] = structure.sections;
  const onTop = readOptions(top, rules, shared);
  const overDefaults = (written: Partial<Options>): Options => {
    const options: Options = { ...(rules.defaultsFor?.(written, base) ?? base), ...written };
    return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
  };
  const options = overDefaults(onTop);
  const { title } = { ...options, ...overrides(0) };
  const book = { ...structure, specs: rules.options, options, title };
  if (structure.tooLarge) {
    // Each cell of a table counts as a word until its columns are named.
    const { start } = structure.tooLarge;
    const source = structure.sections.find(({ entries }) => entries.at(MAX_WORDS)?.start === start);
    const table = source && tableAmbiguity(text, source);
    const problems = withAmbiguities([structure.tooLarge], table ? [table] : []);
    return { ...book, lists: [{ section: top, source: top, words: [], options, problems }] };
  }

  const sections = puzzleSections(structure.sections);
  if (top.entries.length === 0 && top !== sections[0])
    shared.push(...withAmbiguities([], ambiguitiesOf(structure, top)));
  const parts = partsOf(structure.sections, sections);
  shared.push(...parts.problems.slice(0, MAX_PROBLEMS));
  const blocking = shared.filter(isError).slice(0, 1);
  let problemBudget = MAX_PROBLEMS;
  const lists = sections.map((section, index): SourceList<Options> => {
    const own: Problem[] = [];
    const written = section.heading && { title: section.heading.text, ...readOptions(section, rules, own) };
    const ownTitle = written && sections.length > 1 && { title: written.title };
    const options = overDefaults({ ...onTop, ...written, part: parts.titles[index], ...overrides(index), ...ownTitle });
    const source = section.entries.length === 0 && top.entries.length > 0 ? top : section;
    const { words, problems } = readWords(structure, source, options, rules.checks(options), problemBudget);
    problemBudget = Math.max(0, problemBudget - problems.length);
    // A problem with words that several puzzles share names no puzzle, unless a word is too long for this one.
    const named = [...own, ...problems].map((found) =>
      found.start >= section.start || found.code === 'too-long' ? inSection(found, section) : found,
    );
    // A bad option at the top stops every puzzle, but only the first list carries all that was found up there.
    return {
      section,
      source,
      words,
      options,
      problems: [...(index === 0 ? shared : blocking), ...named.sort(byPosition)],
    };
  });
  return { ...book, lists };
}

/** Every problem of a file, each once, in the order of the text. */
export function allProblems({ lists }: SourceBook): Problem[] {
  const distinct = new Map<string, Problem>();
  for (const found of lists.flatMap((list) => list.problems)) {
    const key = `${found.start} ${found.message}`;
    if (!distinct.has(key)) distinct.set(key, found);
  }
  return [...distinct.values()].sort(byPosition);
}

/** One list for each set of words: of those that share the words above the first heading, the first. */
export function distinctLists<Options extends ListOptions>({ lists }: SourceBook<Options>): SourceList<Options>[] {
  const sharing = lists.find(({ section, source }) => section !== source);
  return lists.filter((list) => list.section === list.source || list === sharing);
}

/** In a book, an error names its puzzle. */
export function inSection(found: Problem, { heading }: Section): Problem {
  return heading && isError(found) ? reworded(found, phrase('In “{0}”: {1}', clip(heading.text), found.phrase)) : found;
}

function readOptions<Options extends ListOptions>(
  section: Section,
  rules: ListRules<Options>,
  problems: Problem[],
): Partial<Options> {
  const options: Partial<Options> = {};
  for (const line of section.optionLines) {
    const found: Problem[] = [];
    Object.assign(options, readOption(rules.options, line, found));
    const isFull = problems.length >= MAX_PROBLEMS;
    if (isFull && !found.some(isError)) continue;
    problems.push(...found);
    if (isFull) break;
  }
  return options;
}

function readWords(
  structure: ListStructure,
  section: Section,
  options: ListOptions,
  checks: WordChecks,
  problemBudget: number,
): { words: Word[]; problems: Problem[] } {
  const { text } = structure;
  const typed = section.entries.map((entry, index, entries) => ({
    text: typedText(text, entry),
    start: entry.start,
    end: entry.end,
    clue: entry.clue?.text,
    isOtherForm: isFormOfNext(text, entry, entries.at(index + 1)),
  }));
  const { usable, problems } = checkWords(typed, options, checks, problemBudget);
  const words = usable.map((word) => {
    const { start, end, clue } = word;
    return { text: normalizeText(word.text), start, end, ...(clue && { clue }) };
  });
  if (problemBudget === 0 && problems.some(isError)) return { words, problems };
  const more = [...(checks.together?.(usable) ?? []), ...clueProblems(text, section), ...lostTildes(words, options)];
  if (typed.length === 0) more.push(noWords(section.heading ?? section));
  const kept =
    more.length > problemBudget
      ? [
          ...more.filter(isError).slice(0, problemBudget + 1),
          ...more.filter((found) => !isError(found)).slice(0, problemBudget),
        ]
      : more;
  return { words, problems: withAmbiguities([...problems, ...kept], ambiguitiesOf(structure, section)) };
}

/** Only the language can tell whether Ñ is a letter or an N with an accent. */
function lostTildes(words: readonly Word[], { accents = 'keep', language }: ListOptions): Problem[] {
  const word = accents === 'keep' || language ? undefined : words.find(({ text }) => /ñ/i.test(text));
  if (!word) return [];
  const message = phrase('The Ñ of “{0}” becomes N. In a Spanish list it stays Ñ.', clip(word.text));
  return [problem('warning', 'lost-tilde', word, message)];
}
