import {
  badOption,
  clip,
  findOption,
  phrase,
  problem,
  replace,
  normalizeText,
  type Edit,
  type Phrase,
  type Problem,
} from '../../engines/common';
import { PRINT_OPTIONS, type PrintOptions, type PuzzleBook, type PuzzleList } from '../../engines/puzzles';
import { setOptions, type Section } from '../../engines/wordList';
import type { FileOption } from '../exportable';
import { UNPLACED } from '../host';

type Name = keyof PrintOptions | 'title';

/** A file is printed in one way, which its first puzzle has from the top of the file. */
export function printOptionsOf({ options }: PuzzleList): PrintOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => findOption(PRINT_OPTIONS, name)));
}

/** The lines under a heading that ask for another way than the file is printed in. */
export function strayPrintOptions({ lists }: PuzzleBook): Problem[] {
  const differs = (name: string): boolean => new Set(lists.map((list) => written(list, name))).size > 1;
  const stray = PRINT_OPTIONS.filter(({ name }) => differs(name));
  return lists.flatMap(({ section }) =>
    (section.heading ? section.optionLines : [])
      .filter(({ name }) => findOption(stray, name))
      .map((line) => {
        const text = phrase(
          '“{0}” cannot differ from puzzle to puzzle. Move it above the first heading.',
          clip(line.name),
        );
        return problem('warning', 'stray-option', line, text);
      }),
  );
}

/** What there is to choose for this file: a book has no name line, and a worksheet no title page. */
export function fileOptions(book: PuzzleBook): FileOption[] {
  const option = (name: Name, label: Phrase, ...choices: FileOption['choices']): FileOption[] => {
    const spec = findOption(book.specs, name);
    if (!spec) return [];
    const set = (value: string): Edit[] | Phrase =>
      value && !spec.read(normalizeText(value))
        ? badOption(spec, value, UNPLACED).phrase
        : edits(book, name, normalizeText(value));
    const value = name === 'title' ? book.title : written(book.lists[0], name);
    return [{ name, label, help: spec.help, value, choices, isTyped: name === 'paper' || choices.length === 0, set }];
  };
  const yesOrNo = [
    ['yes', phrase('Yes')],
    ['no', phrase('No')],
  ] as const;
  const papers = ['A4', 'Letter', 'A5', '5x8in', '6x9in', '7x10in', '8x10in', '8.5x11in'];
  const isBook = printOptionsOf(book.lists[0]).layout === 'book';
  return [
    option('layout', phrase('Layout'), ['worksheet', phrase('Worksheets')], ['book', phrase('Book')]),
    option(
      'paper',
      phrase('Paper'),
      ['', phrase('As in the settings')],
      ...papers.map((name) => [name, name] as const),
    ),
    option('print', phrase('Type'), ['normal', phrase('Normal')], ['large', phrase('Large print')]),
    option(
      'keys',
      phrase('Keys on a page'),
      ['', phrase('As many as fit')],
      ...['4', '2', '1'].map((count) => [count, count] as const),
      ['0', phrase('No keys')],
    ),
    option('keyFiller', phrase('Filler in keys'), ...yesOrNo),
    ...(isBook
      ? [
          option('title', phrase('Title')),
          option('subtitle', phrase('Subtitle')),
          option('author', phrase('Author')),
          option('copyright', phrase('Copyright')),
          option('intro', phrase('Introduction')),
        ]
      : [option('nameLine', phrase('Name line'), ...yesOrNo)]),
  ].flat();
}

function written({ options }: PuzzleList, name: string): string | undefined {
  const value = options[name as keyof PrintOptions];
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : value?.toString();
}

/** The option is written once, at the top. No value takes it out. A line that is only a comment stays. */
function edits(book: PuzzleBook, name: Name, value: string): Edit[] {
  const [top, ...headed] = book.sections;
  const removal = ({ optionLines }: Section): Edit[] =>
    optionLines
      .filter((line) => {
        const spec = findOption(book.specs, line.name);
        return spec?.name === name && spec.read(line.value);
      })
      .map(({ line }) => replace({ start: line.start, end: line.next }, ''));
  return [
    ...(value ? setOptions(book, top, { [name]: value }) : removal(top)),
    ...(name === 'title' ? [] : headed.flatMap(removal)),
  ];
}
