import {
  choiceOption,
  DIRECTIONS,
  phrase,
  readNumber,
  optionValue,
  textOption,
  type Direction,
  type OptionSpec,
  type Phrase,
} from '../common';
import { DIRECTION_SETS, SHAPES } from './geometry';
import { LEVEL_OPTION } from './levels';
import { MAX_SIDE, MIN_SIDE } from './limits';
import type { WordSearchOptions } from './types';

/** The options that shape a word search. */
export const WORD_SEARCH_OPTIONS: readonly OptionSpec<WordSearchOptions>[] = [
  LEVEL_OPTION,
  {
    name: 'size',
    help: phrase('The grid’s width and height, each from 2 to 200, or “auto” to fit the words.'),
    examples: ['auto', '10x10', '12x12', '15x15', '20x15'],
    replaces: ['width', 'height'],
    read: readSize,
  },
  side('width', phrase('The number of columns, from 2 to 200.')),
  side('height', phrase('The number of rows, from 2 to 200.')),
  {
    name: 'directions',
    help: phrase('Which way words run: “easy” is across and down, “medium” adds diagonals, “all” adds backwards.'),
    examples: [...Object.keys(DIRECTION_SETS), 'E S SE'],
    read: (value) => optionValue('directions', readDirections(value)),
  },
  choiceOption('shape', SHAPES, phrase('The outline of the grid.')),
  textOption('message', phrase('A hidden message, spelled by the cells that no word uses.')),
  choiceOption(
    'placement',
    ['search', 'classic'],
    phrase('“search” packs words tightly; “classic” is the textbook algorithm.'),
  ),
  choiceOption('effort', ['normal', 'high'], phrase('How long to search before giving up on a tight grid.')),
];

/** An option's value as a list would write it. */
export function writeOption(name: string, options: WordSearchOptions): string {
  const { width, height, directions } = options;
  if (name === 'size') return (width ?? height) ? `${width ?? 'auto'}x${height ?? 'auto'}` : 'auto';
  if (name === 'directions' && directions) {
    const sorted = DIRECTIONS.filter((direction) => directions.includes(direction)).join(' ');
    return Object.entries(DIRECTION_SETS).find(([, set]) => set.join(' ') === sorted)?.[0] ?? sorted;
  }
  const value = options[name as keyof WordSearchOptions] ?? '';
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

function side(name: 'width' | 'height', help: Phrase): OptionSpec<WordSearchOptions> {
  return {
    name,
    help,
    examples: ['12', '15'],
    read: (value) => optionValue(name, readNumber(value, MIN_SIDE, MAX_SIDE)),
  };
}

/** `12`, `12x10`, `auto`, or one side of each kind, as in `12xauto`. */
function readSize(value: string): WordSearchOptions | undefined {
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
