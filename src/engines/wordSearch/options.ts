import {
  badOption,
  findOption,
  readChoice,
  readNumber,
  readSwitch,
  setting,
  type OptionSpec,
} from '../common/optionLine';
import { phrase, type Phrase } from '../common/phrase';
import type { Problem } from '../common/problem';
import { DIRECTION_SETS, DIRECTIONS, SHAPES } from './geometry';
import { MAX_SIDE, MIN_SIDE } from './limits';
import type { Direction, PuzzleOptions } from './types';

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

/** Every option of a word list. Reading, completion, hover help and fixes all come from this table. */
export const PUZZLE_OPTIONS: readonly OptionSpec<PuzzleOptions>[] = [
  freeText('title', phrase('The heading of the puzzle.')),
  {
    name: 'size',
    help: phrase('The grid’s width and height, each from 2 to 200, or “auto” to fit the words.'),
    examples: ['auto', '10x10', '12x12', '15x15', '20x15'],
    read: readSize,
  },
  side('width', phrase('The number of columns, from 2 to 200.')),
  side('height', phrase('The number of rows, from 2 to 200.')),
  {
    name: 'directions',
    help: phrase('Which way words run: “easy” is across and down, “medium” adds diagonals, “all” adds backwards.'),
    examples: [...Object.keys(DIRECTION_SETS), 'E S SE'],
    read: (value) => setting('directions', readDirections(value)),
  },
  choice('case', ['upper', 'lower'], phrase('Capital letters or small ones.')),
  choice('shape', SHAPES, phrase('The outline of the grid.')),
  {
    name: 'phrases',
    help: phrase('Allows spaces, hyphens and apostrophes. They show in the word list and are left out of the grid.'),
    examples: ['yes', 'no'],
    read: (value) => setting('phrases', readSwitch(value)),
  },
  choice(
    'accents',
    ['keep', 'strip', 'expand'],
    phrase('In the grid, Ä stays Ä (keep), becomes A (strip) or becomes AE (expand).'),
  ),
  {
    name: 'language',
    help: phrase('The language of the words, for capital letters, spelling hints and Scrabble tiles.'),
    examples: Object.keys(LANGUAGE_NAMES),
    read: (value) => setting('language', readLanguage(value)),
  },
  freeText('message', phrase('A hidden message, spelled by the cells that no word uses.')),
  freeText('seed', phrase('Any text. The same words, options and seed give the same grid everywhere.')),
  choice(
    'placement',
    ['search', 'classic'],
    phrase('“search” packs words tightly; “classic” is the textbook algorithm.'),
  ),
  choice('effort', ['normal', 'high'], phrase('How long to search before giving up on a tight grid.')),
];

/** An option's value as a list would write it. */
export function writeOption(name: string, options: PuzzleOptions): string {
  const { width, height, directions } = options;
  if (name === 'size') return (width ?? height) ? `${width ?? 'auto'}x${height ?? 'auto'}` : 'auto';
  if (name === 'directions' && directions) {
    const sorted = DIRECTIONS.filter((direction) => directions.includes(direction)).join(' ');
    return Object.entries(DIRECTION_SETS).find(([, set]) => set.join(' ') === sorted)?.[0] ?? sorted;
  }
  const value = options[name as keyof PuzzleOptions] ?? '';
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

/** Reads options that are written as in a list, by name. Bad values are left out. */
export function readOptionValues(values: Readonly<Record<string, string>>): PuzzleOptions {
  const options: PuzzleOptions = {};
  for (const [name, value] of Object.entries(values))
    Object.assign(options, findOption(PUZZLE_OPTIONS, name)?.read(value));
  return options;
}

/** Holds the options that a program passed to the same rules as those in a file, and keeps the good ones. */
export function checkOptions(given: PuzzleOptions): { options: PuzzleOptions; problems: Problem[] } {
  const options: PuzzleOptions = {};
  const problems: Problem[] = [];
  for (const spec of PUZZLE_OPTIONS) {
    const value = given[spec.name as keyof PuzzleOptions];
    if (value === undefined) continue;
    const read = spec.read(String(value));
    if (read) Object.assign(options, read);
    else problems.push(badOption(spec, String(value), { start: 0, end: 0 }));
  }
  return { options, problems };
}

function freeText(name: 'title' | 'message' | 'seed', help: Phrase): OptionSpec<PuzzleOptions> {
  return { name, help, examples: [], read: (value) => ({ [name]: value || undefined }) };
}

function side(name: 'width' | 'height', help: Phrase): OptionSpec<PuzzleOptions> {
  return { name, help, examples: ['12', '15'], read: (value) => setting(name, readNumber(value, MIN_SIDE, MAX_SIDE)) };
}

function choice<K extends keyof PuzzleOptions>(
  name: K,
  examples: readonly (PuzzleOptions[K] & string)[],
  help: Phrase,
): OptionSpec<PuzzleOptions> {
  return { name, help, examples, read: (value) => setting(name, readChoice(examples, value)) };
}

/** `12`, `12x10`, `auto`, or one side of each kind, as in `12xauto`. */
function readSize(value: string): PuzzleOptions | undefined {
  const parts = value.toLowerCase().split(/ ?(?:[x×*]|by) ?/);
  const sides = parts.map((part) => readNumber(part, MIN_SIDE, MAX_SIDE));
  const isValid = parts.length <= 2 && parts.every((part, index) => part === 'auto' || sides[index] !== undefined);
  return isValid ? { width: sides[0], height: sides.at(-1) } : undefined;
}

function readDirections(value: string): Direction[] | undefined {
  const named = Object.entries(DIRECTION_SETS).find(([name]) => name === value.toLowerCase());
  if (named) return [...named[1]];
  const points = value.toUpperCase().split(/[ ,;]+/);
  const directions = DIRECTIONS.filter((direction) => points.includes(direction));
  return directions.length === new Set(points).size ? directions : undefined;
}

function readLanguage(value: string): string | undefined {
  const tag = /^([a-z]{2,3})(?:[-_]([a-z]{2}|[a-z]{4}|\d{3}))?$/i.exec(value);
  if (tag) return Intl.getCanonicalLocales(tag[0].replace('_', '-'))[0];
  return Object.keys(LANGUAGE_NAMES).find((language) => LANGUAGE_NAMES[language].test(value));
}
