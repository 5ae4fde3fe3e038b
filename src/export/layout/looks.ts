import type { LookName, PrintOptions } from '../../engines/puzzles';

/** A design for printed puzzles. Weights are in points. */
export interface Look {
  /** The typeface's name, and the start of its files' names in media/fonts. */
  family: string;
  file: string;
  heading: {
    isCentred: boolean;
    /** Under the title. `share` is of the page's width, and dots stand `dotStep` apart. */
    rule: { weight: number; share: number; dotStep?: number };
  };
  wordSearch: {
    /** The weights of the lines around the grid, from the inside outwards. */
    frames: readonly number[];
    /** In cells. */
    cornerRadius: number;
    hasLinesBetween: boolean;
    isBold: boolean;
  };
  /**
   * Either every gap that a crossword's squares enclose is black, or all stay open, and the squares are tinted tiles
   * with corners of this radius, in cells.
   */
  crossword: { enclosed: 'black' } | { enclosed: 'open'; cornerRadius: number };
  /** What stands before each word of a list, to be ticked. */
  tick: 'box' | 'circle' | 'none';
  /** From one word of a list to the next, in multiples of the size. */
  wordLeading: number;
  /** Whether instructions, lines to write on and a key's filler may be grey. */
  hasGreys: boolean;
}

export const LOOKS: Readonly<Record<LookName, Look>> = {
  plain: {
    family: 'Source Sans 3',
    file: 'SourceSans3',
    heading: { isCentred: false, rule: { weight: 0.75, share: 1 } },
    wordSearch: { frames: [1], cornerRadius: 0, hasLinesBetween: true, isBold: false },
    crossword: { enclosed: 'open', cornerRadius: 0 },
    tick: 'box',
    wordLeading: 1.45,
    hasGreys: true,
  },
  school: {
    family: 'Andika',
    file: 'Andika',
    heading: { isCentred: true, rule: { weight: 2.4, share: 0.4, dotStep: 8 } },
    wordSearch: { frames: [2], cornerRadius: 0.6, hasLinesBetween: false, isBold: false },
    crossword: { enclosed: 'open', cornerRadius: 0.2 },
    tick: 'circle',
    wordLeading: 1.55,
    hasGreys: true,
  },
  classic: {
    family: 'Literata',
    file: 'Literata',
    heading: { isCentred: true, rule: { weight: 0.75, share: 0.16 } },
    wordSearch: { frames: [0.75, 1.75], cornerRadius: 0, hasLinesBetween: false, isBold: false },
    crossword: { enclosed: 'black' },
    tick: 'none',
    wordLeading: 1.4,
    hasGreys: false,
  },
  clear: {
    family: 'Atkinson Hyperlegible Next',
    file: 'AtkinsonHyperlegibleNext',
    heading: { isCentred: false, rule: { weight: 2.5, share: 1 } },
    wordSearch: { frames: [2.5], cornerRadius: 0.2, hasLinesBetween: false, isBold: true },
    crossword: { enclosed: 'black' },
    tick: 'box',
    wordLeading: 1.45,
    hasGreys: false,
  },
};

export function lookOf({ look = 'plain' }: PrintOptions): Look {
  return LOOKS[look];
}
