import { choiceOption, findOption, phrase, type OptionSpec, type Phrase } from '../common';
import { LIST_OPTIONS } from '../wordList';
import { WORD_SEARCH_OPTIONS, type WordSearchOptions } from '../wordSearch';
import { DEFAULT_KIND, KINDS, type KindName } from './kinds';
import { PRINT_OPTIONS, type PrintOptions } from './printOptions';

export interface PuzzleOptions extends WordSearchOptions, PrintOptions {
  /** What the list becomes: a word search by default. */
  kind?: KindName;
}

const KIND_LABELS = Object.fromEntries(Object.entries(KINDS).map(([name, { label }]) => [name, label]));

/** Every option of a word list. Reading, completion, help, fixes, controls and settings all come from this table. */
export const PUZZLE_OPTIONS: readonly OptionSpec<PuzzleOptions>[] = [
  ...LIST_OPTIONS,
  choiceOption({
    name: 'kind',
    label: phrase('Kind of puzzle'),
    help: phrase('The kind of puzzle that the list becomes.'),
    values: KIND_LABELS as Record<KindName, Phrase>,
    default: DEFAULT_KIND,
    isLenient: true,
  }),
  ...WORD_SEARCH_OPTIONS,
  ...PRINT_OPTIONS,
];

export function optionsNamed(names: Iterable<string>): OptionSpec<PuzzleOptions>[] {
  return [...names].flatMap((name) => findOption(PUZZLE_OPTIONS, name) ?? []);
}
