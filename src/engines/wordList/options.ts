import {
  choiceOption,
  lenient,
  phrase,
  readChoice,
  readSwitch,
  optionValue,
  textOption,
  type OptionSpec,
} from '../common';
import type { ColumnRole, ListOptions } from './types';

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

/** The options that every list has. */
export const LIST_OPTIONS: readonly OptionSpec<ListOptions>[] = [
  textOption('title', phrase('The heading of the puzzle.')),
  choiceOption('case', ['upper', 'lower'], phrase('Capital letters or small ones.')),
  {
    name: 'phrases',
    help: phrase('Allows spaces, hyphens and apostrophes. They show in the word list and are left out of the grid.'),
    examples: ['yes', 'no'],
    read: (value) => optionValue('phrases', readSwitch(value)),
  },
  choiceOption(
    'accents',
    ['keep', 'strip', 'expand'],
    phrase('In the grid, Ä stays Ä (keep), becomes A (strip) or becomes AE (expand).'),
  ),
  {
    name: 'language',
    help: phrase('The language of the words, for capital letters, spelling hints and Scrabble tiles.'),
    examples: Object.keys(LANGUAGE_NAMES),
    read: (value) => optionValue('language', readLanguage(value)),
  },
  textOption('seed', phrase('Any text. The same words, options and seed give the same grid everywhere.')),
  lenient(
    choiceOption(
      'show',
      ['words', 'clues', 'both', 'scrambled', 'none'],
      phrase('What the solver is given: the words, their clues, both, the words scrambled, or nothing.'),
    ),
  ),
  lenient(textOption('instructions', phrase('The line under the title, in place of the built-in one.'))),
  lenient({
    name: 'columns',
    help: phrase('Reads each line as a row of a table. Name each column: word, clue or skip.'),
    examples: ['word, clue', 'clue, word', 'word, clue, skip', 'word, word'],
    read: (value) => optionValue('columns', readColumns(value)),
  }),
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
