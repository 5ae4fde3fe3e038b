import {
  choiceOption,
  lenient,
  optionValue,
  phrase,
  switchOption,
  textOption,
  type Choice,
  type OptionSpec,
  type Phrase,
} from '../common';
import { readPaper } from './paperSize';

const KEYS_PER_PAGE = [0, 1, 2, 4] as const;
const PUZZLES_PER_PAGE = [1, 2, 4] as const;

export type LookName = 'plain' | 'school' | 'classic' | 'clear';

/** How a file is put on paper. These hold for all its puzzles. */
export interface PrintOptions {
  look?: LookName;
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
  /** Worksheets on one sheet of paper, to be cut apart. */
  perPage?: (typeof PUZZLES_PER_PAGE)[number];
  subtitle?: string;
  author?: string;
  copyright?: string;
  intro?: string;
  outro?: string;
}

const PAPERS = ['A4', 'Letter', 'A5', '5x8in', '6x9in', '7x10in', '8x10in', '8.5x11in'];

const COMMON_OPTIONS: readonly OptionSpec<PrintOptions>[] = [
  choiceOption({
    name: 'look',
    label: phrase('Look'),
    help: phrase('The design of the pages: “school” is for children, “classic” for books, “clear” for weak sight.'),
    values: {
      plain: phrase('Plain'),
      school: phrase('School'),
      classic: phrase('Classic'),
      clear: phrase('Clear'),
    } satisfies Record<LookName, Phrase>,
    default: 'plain',
  }),
  choiceOption({
    name: 'layout',
    label: phrase('Layout'),
    help: phrase('Loose worksheets, or the inside of a paperback, with a title page, contents and mirrored margins.'),
    values: { worksheet: phrase('Worksheets'), book: phrase('Book') },
    default: 'worksheet',
  }),
  {
    name: 'paper',
    label: phrase('Paper'),
    help: phrase('The size of a page: a name, or its width and height in “in”, “cm” or “mm”.'),
    examples: ['A4', 'Letter', 'A5', '6x9in', '8.5x11in', '148x210mm'],
    choices: [['', phrase('As in the settings')], ...PAPERS.map((name): Choice => [name, name])],
    read: (value) => optionValue('paper', readPaper(value)),
  },
  choiceOption({
    name: 'print',
    label: phrase('Type'),
    help: phrase('Large print has grid letters of 20 points and lists of 16.'),
    values: { normal: phrase('Normal'), large: phrase('Large print') },
    default: 'normal',
  }),
  {
    name: 'keys',
    label: phrase('Keys on a page'),
    help: phrase('How many answer keys share a page. With 0 there are none.'),
    examples: KEYS_PER_PAGE.map(String),
    choices: [['', phrase('As many as fit')], ...['4', '2', '1'].map((n): Choice => [n, n]), ['0', phrase('No keys')]],
    read: (value) => optionValue('keys', readCount(KEYS_PER_PAGE, value)),
  },
  switchOption({
    name: 'keyFiller',
    label: phrase('Filler in keys'),
    help: phrase('Whether an answer key shows the letters that belong to no word.'),
    default: 'yes',
  }),
  textOption({
    name: 'author',
    label: phrase('Author'),
    help: phrase('The name on a book’s title page, or at the foot of a worksheet.'),
  }),
];

const WORKSHEET_OPTIONS: readonly OptionSpec<PrintOptions>[] = [
  {
    name: 'perPage',
    label: phrase('Puzzles on a page'),
    help: phrase('How many worksheets share a sheet of paper, with lines to cut along.'),
    examples: PUZZLES_PER_PAGE.map(String),
    choices: PUZZLES_PER_PAGE.map((count): Choice => [String(count), String(count)]),
    default: '1',
    read: (value) => optionValue('perPage', readCount(PUZZLES_PER_PAGE, value)),
  },
  switchOption({
    name: 'nameLine',
    label: phrase('Name line'),
    help: phrase('Whether a worksheet has a line for the name and the date.'),
    default: 'yes',
  }),
];

const BOOK_OPTIONS: readonly OptionSpec<PrintOptions>[] = [
  textOption({ name: 'subtitle', label: phrase('Subtitle'), help: phrase('The line under a book’s title.') }),
  textOption({
    name: 'copyright',
    label: phrase('Copyright'),
    help: phrase('The text of a book’s copyright page. “|” starts a new paragraph.'),
  }),
  textOption({
    name: 'intro',
    label: phrase('Introduction'),
    help: phrase('A book’s opening words. “|” starts a new paragraph.'),
  }),
  textOption({
    name: 'outro',
    label: phrase('Last page'),
    help: phrase('A book’s closing words. “|” starts a new paragraph.'),
  }),
];

export const PRINT_OPTIONS = [...COMMON_OPTIONS, ...WORKSHEET_OPTIONS, ...BOOK_OPTIONS].map(lenient);

/** The names of the options that apply to a file's layout. A book's title page takes the list's `title` too. */
export function printOptionNames({ layout }: PrintOptions): string[] {
  const own = layout === 'book' ? [{ name: 'title' }, ...BOOK_OPTIONS] : WORKSHEET_OPTIONS;
  return [...COMMON_OPTIONS, ...own].map(({ name }) => name);
}

function readCount<Count extends number>(counts: readonly Count[], value: string): Count | undefined {
  return counts.find((count) => String(count) === value);
}
