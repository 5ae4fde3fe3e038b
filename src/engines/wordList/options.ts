import {
  choiceOption,
  optionValue,
  phrase,
  readChoice,
  switchOption,
  textOption,
  type OptionSpec,
  type Phrase,
  type ShowMode,
} from '../common';

const LANGUAGE_NAMES: Readonly<Record<string, RegExp>> = {
  en: /^englis[hc]h?$/i,
  de: /^(german|deutsch)$/i,
  fr: /^(french|fran[cç]ais)$/i,
  es: /^(spanish|espa[nñ]ol)$/i,
  it: /^italiano?$/i,
  nl: /^(dutch|nederlands)$/i,
  pl: /^(polish|polski)$/i,
  pt: /^portugu[eê]se?$/i,
  tr: /^(turkish|türkçe)$/i,
};

/** What a column of a table holds. */
export type ColumnRole = 'word' | 'clue' | 'skip';

/** The options that every list has, whatever is made from it. */
export interface ListOptions {
  title?: string;
  case?: 'upper' | 'lower' | 'typed';
  phrases?: boolean;
  accents?: 'keep' | 'strip' | 'expand';
  language?: string;
  /** Derived from the words by default. */
  seed?: string;
  /** Each kind of puzzle has its own default. */
  show?: ShowMode;
  /** Replaces the built-in line under the title. */
  instructions?: string;
  /** A paragraph under the puzzle. */
  note?: string;
  /** The title of the part of a book that starts with this puzzle. */
  part?: string;
  /** Reads each line as a row of a table. */
  columns?: ColumnRole[];
}

export const LIST_OPTIONS: readonly OptionSpec<ListOptions>[] = [
  textOption({ name: 'title', label: phrase('Title'), help: phrase('The heading of the puzzle.') }),
  choiceOption({
    name: 'case',
    label: phrase('Letters'),
    help: phrase('Capital letters or small ones. With “typed”, the grid has capitals, and the words stay as written.'),
    values: { upper: phrase('Capitals'), lower: phrase('Small'), typed: phrase('As typed') },
    default: 'upper',
    hasSetting: true,
  }),
  switchOption({
    name: 'phrases',
    help: phrase('Allows spaces, hyphens and punctuation. They show in the word list and are left out of the grid.'),
    default: 'no',
    hasSetting: true,
  }),
  choiceOption({
    name: 'accents',
    help: phrase('In the grid, Ä stays Ä (keep), becomes A (strip) or becomes AE (expand).'),
    values: ['keep', 'strip', 'expand'],
    default: 'keep',
    hasSetting: true,
  }),
  {
    name: 'language',
    help: phrase('The language of the words, for capital letters, spelling hints and Scrabble tiles.'),
    examples: Object.keys(LANGUAGE_NAMES),
    read: (value) => optionValue('language', readLanguage(value)),
  },
  textOption({
    name: 'seed',
    help: phrase('Any text. The same words, options and seed give the same grid everywhere.'),
  }),
  choiceOption({
    name: 'show',
    label: phrase('Given'),
    help: phrase('What the solver is given: the words, their clues, both, the words scrambled, or nothing.'),
    values: {
      words: phrase('The words'),
      clues: phrase('The clues'),
      both: phrase('Words and clues'),
      scrambled: phrase('The words scrambled'),
      none: phrase('Nothing'),
    } satisfies Record<ShowMode, Phrase>,
    isLenient: true,
  }),
  textOption({
    name: 'instructions',
    help: phrase('The line under the title, in place of the built-in one.'),
    isLenient: true,
  }),
  textOption({
    name: 'note',
    help: phrase('A paragraph that is printed under the puzzle, such as a fact or a quotation.'),
    isLenient: true,
  }),
  textOption({
    name: 'part',
    help: phrase('Starts a part of a book, with this title, at the next puzzle.'),
    isLenient: true,
  }),
  {
    name: 'columns',
    help: phrase('Reads each line as a row of a table. Name each column: word, clue or skip.'),
    examples: ['word, clue', 'clue, word', 'word, clue, skip', 'word, word'],
    isLenient: true,
    read: (value) => optionValue('columns', readColumns(value)),
  },
];

export function readColumns(value: string): ColumnRole[] | undefined {
  const names = value.split(/[ ,;|"]+/);
  const columns = names.flatMap((name) => readChoice<ColumnRole>(['word', 'clue', 'skip'], name) ?? []);
  return columns.length === names.length && columns.includes('word') ? columns : undefined;
}

function readLanguage(value: string): string | undefined {
  const tag = /^([a-z]{2,3})(?:[-_]([a-z]{2}|[a-z]{4}|\d{3}))?$/i.exec(value);
  if (tag) return Intl.getCanonicalLocales(tag[0].replace('_', '-'))[0];
  return Object.keys(LANGUAGE_NAMES).find((language) => LANGUAGE_NAMES[language].test(value));
}
