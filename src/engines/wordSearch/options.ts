import {
  choiceOption,
  DIRECTIONS,
  optionValue,
  phrase,
  readChoice,
  readNumber,
  textOption,
  type Choice,
  type Direction,
  type OptionSpec,
  type Phrase,
} from '../common';
import { readFigure } from './figures';
import { allowedDirections, DIRECTION_SETS, SHAPES, type Shape } from './geometry';
import { MAX_SIDE, MIN_SIDE } from './limits';
import type { WordSearchOptions } from './types';

const SIDES = [6, 8, 10, 12, 14, 15, 16, 18, 20, 25, 30, 40, 50, 75, 100];
/** Emoji that can be told by their outline alone. */
const OFFERED_FIGURES = '🐇 🐈 👑 🐟 🐳 🦋 🦆 🦕 🌷 🍎 🍁 🍄 ⛄ 🌙 🎄 🎃 🥚 🔔 🎈 🧸 🏠 🚗 ⛵ 🚀'.split(' ');

/** The options that shape a word search. */
export const WORD_SEARCH_OPTIONS: readonly OptionSpec<WordSearchOptions>[] = [
  choiceOption({
    name: 'level',
    label: phrase('Difficulty'),
    help: phrase(
      'Presets what is not set: “easy” is roomy, with first letters marked; “hard” has all directions and decoys.',
    ),
    values: { easy: phrase('Easy'), medium: phrase('Medium'), hard: phrase('Hard') },
    isLenient: true,
  }),
  {
    name: 'size',
    label: phrase('Size'),
    help: phrase('The grid’s width and height, each from 2 to 200, or “auto” to fit the words.'),
    examples: ['auto', '10x10', '12x12', '15x15', '20x15'],
    choices: [['auto', phrase('Auto')], ...SIDES.map((side): Choice => [`${side}x${side}`, `${side} × ${side}`])],
    default: 'auto',
    hasSetting: true,
    replaces: ['width', 'height'],
    read: readSize,
    write: writeSize,
  },
  side('width', phrase('The number of columns, from 2 to 200.')),
  side('height', phrase('The number of rows, from 2 to 200.')),
  {
    name: 'directions',
    label: phrase('Directions'),
    help: phrase('Which way words run: “easy” is across and down, “medium” adds diagonals, “all” adds backwards.'),
    examples: [...Object.keys(DIRECTION_SETS), 'E S SE'],
    choices: Object.entries({
      easy: phrase('Across and down'),
      medium: phrase('With diagonals'),
      all: phrase('All eight'),
    }),
    default: 'easy',
    hasSetting: true,
    read: (value) => optionValue('directions', readDirections(value)),
    write: writeDirections,
  },
  {
    name: 'shape',
    label: phrase('Shape'),
    help: phrase('The outline of the grid: a shape’s name, one emoji, one letter, or a number of up to four digits.'),
    examples: [...SHAPES, '🐇', '60'],
    choices: [
      ...Object.entries({
        rectangle: phrase('Rectangle'),
        circle: phrase('Circle'),
        heart: phrase('Heart'),
        star: phrase('Star'),
        diamond: phrase('Diamond'),
        triangle: phrase('Triangle'),
      } satisfies Record<Shape, Phrase>),
      ...OFFERED_FIGURES.map((emoji): Choice => [emoji, emoji]),
    ],
    default: 'rectangle',
    read: (value) => optionValue('shape', readChoice(SHAPES, value) ?? readFigure(value)),
  },
  textOption({ name: 'message', help: phrase('A hidden message, spelled by the cells that no word uses.') }),
  choiceOption({
    name: 'placement',
    help: phrase('“search” packs words tightly; “classic” is the textbook algorithm.'),
    values: ['search', 'classic'],
    default: 'search',
    hasSetting: true,
  }),
  choiceOption({
    name: 'effort',
    help: phrase('How long to search before giving up on a tight grid.'),
    values: ['normal', 'high'],
    default: 'normal',
    hasSetting: true,
  }),
];

export function writeSize({ width, height }: WordSearchOptions): string {
  return (width ?? height) ? `${width ?? 'auto'}x${height ?? 'auto'}` : 'auto';
}

/** The list's own directions, or else its level's. */
function writeDirections({ directions, level }: WordSearchOptions): string {
  const sorted = allowedDirections({ directions, level }).join(' ');
  return Object.entries(DIRECTION_SETS).find(([, set]) => set.join(' ') === sorted)?.[0] ?? sorted;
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
