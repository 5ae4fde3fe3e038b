import {
  choiceOption,
  lenient,
  phrase,
  readSwitch,
  optionValue,
  textOption,
  type OptionSpec,
  type Phrase,
} from '../common';
import { readPaper } from './paperSize';

const KEYS_PER_PAGE = [0, 1, 2, 4] as const;

/** How a file is put on paper. These hold for all its puzzles, and change no grid. */
export interface PrintOptions {
  layout?: 'worksheet' | 'book';
  /** Such as `A4`, `Letter`, `6x9in` or `148x210mm`. */
  paper?: string;
  print?: 'normal' | 'large';
  /** Answer keys on a page; 0 leaves them out. By default as many as stay readable. */
  keys?: (typeof KEYS_PER_PAGE)[number];
  /** Whether the key of a word search shows the letters that belong to no word, as it does by default. */
  keyFiller?: boolean;
  /** Whether a worksheet has a line for the name and the date, as it does by default. */
  nameLine?: boolean;
  subtitle?: string;
  author?: string;
  copyright?: string;
  intro?: string;
}

const SPECS: readonly OptionSpec<PrintOptions>[] = [
  choiceOption(
    'layout',
    ['worksheet', 'book'],
    phrase('Loose worksheets, or the inside of a paperback, with a title page, contents and mirrored margins.'),
  ),
  {
    name: 'paper',
    help: phrase('The size of a page: a name, or its width and height in “in”, “cm” or “mm”.'),
    examples: ['A4', 'Letter', 'A5', '6x9in', '8.5x11in', '148x210mm'],
    read: (value) => optionValue('paper', readPaper(value)),
  },
  choiceOption('print', ['normal', 'large'], phrase('Large print has grid letters of 20 points and lists of 16.')),
  {
    name: 'keys',
    help: phrase('How many answer keys share a page. With 0 there are none.'),
    examples: KEYS_PER_PAGE.map(String),
    read: (value) =>
      optionValue(
        'keys',
        KEYS_PER_PAGE.find((count) => String(count) === value),
      ),
  },
  switchOption('keyFiller', phrase('Whether an answer key shows the letters that belong to no word.')),
  switchOption('nameLine', phrase('Whether a worksheet has a line for the name and the date.')),
  textOption('subtitle', phrase('The line under a book’s title.')),
  textOption('author', phrase('The name on a book’s title page.')),
  textOption('copyright', phrase('The text of a book’s copyright page. “|” starts a new paragraph.')),
  textOption('intro', phrase('A book’s opening words. “|” starts a new paragraph.')),
];

export const PRINT_OPTIONS = SPECS.map(lenient);

function switchOption(name: 'keyFiller' | 'nameLine', help: Phrase): OptionSpec<PrintOptions> {
  return { name, help, examples: ['yes', 'no'], read: (value) => optionValue(name, readSwitch(value)) };
}
