// What puzzles of every kind share, as they are shown, played and printed.

/** What a solver is given of each word. */
export type ShowMode = 'words' | 'clues' | 'both' | 'scrambled' | 'none';

export interface SheetWord {
  /** As a word list shows it: in the puzzle's case, with its spaces and whatever stands in brackets. */
  label: string;
  /** What is hidden, a cell each, in the order of reading. */
  letters: string[];
  /** The letters in each part of a phrase: 3 and 5 for ICE CREAM. */
  lengths: number[];
  /** The indexes of the parts that a hyphen joins to the one before: 1 for HALF-TIME. Absent where there is none. */
  hyphens?: number[];
  clue?: string;
  /** The letters mixed up. Every word has them in a scramble, and where `show` is `scrambled`. */
  scramble?: string[];
  /** Each part of a phrase is mixed up on its own, so `lengths` cut the scramble too. */
  isScrambledByWord?: true;
}

export interface SheetBase<Word extends SheetWord = SheetWord> {
  title?: string;
  /** Its place in a book or a class set, from 1. */
  number?: number;
  seed: string;
  language?: string;
  /** The list's own, in place of the built-in line. */
  instructions?: string;
  /** Stands under the puzzle. `|` starts a new paragraph. */
  note?: string;
  /** The title of the part of a book that starts with this puzzle. */
  part?: string;
  show: ShowMode;
  /** Lists and lines of letters start at the right. A grid's column 0 is at the left all the same. */
  rightToLeft: boolean;
  /** The first letter of each word is given away. */
  marksFirstLetters: boolean;
  words: Word[];
}

/** The items in runs of these lengths. */
export function cutInto<T>(items: readonly T[], lengths: readonly number[]): T[][] {
  let end = 0;
  return lengths.map((length) => items.slice(end, (end += length)));
}

const RIGHT_TO_LEFT = /^[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Whether most of these words are in Hebrew, Arabic or another script that runs from the right. */
export function runsFromRight(words: readonly (readonly string[])[]): boolean {
  return 2 * words.filter((letters) => RIGHT_TO_LEFT.test(letters[0])).length > words.length;
}
