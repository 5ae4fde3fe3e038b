import {
  badOption,
  clip,
  findOption,
  normalizeText,
  phrase,
  problem,
  removeLine,
  UNPLACED,
  writeOption,
  type Edit,
  type Phrase,
  type Problem,
} from '../../engines/common';
import {
  optionsNamed,
  PRINT_OPTIONS,
  printOptionNames,
  type PrintOptions,
  type PuzzleBook,
  type PuzzleList,
} from '../../engines/puzzles';
import { setOptions, type Section } from '../../engines/wordList';
import type { FileOption } from '../exportable';
import { controlFor } from '../optionControl';

/** A file is printed in one way, which its first puzzle has from the top of the file. */
export function printOptionsOf({ options }: PuzzleList): PrintOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => findOption(PRINT_OPTIONS, name)));
}

/** The lines under a heading that ask for another way than the file is printed in. */
export function strayPrintOptions({ lists }: PuzzleBook): Problem[] {
  const stray = PRINT_OPTIONS.filter(
    (spec) => new Set(lists.map(({ options }) => writeOption(spec, options))).size > 1,
  );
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

/** The printing options that apply to this file. */
export function fileOptions(book: PuzzleBook): FileOption[] {
  const options = { ...book.lists[0].options, title: book.title };
  return optionsNamed(printOptionNames(options)).map((spec) => {
    const { name, help, examples, choices = [] } = spec;
    const set = (value: string): Edit[] | Phrase =>
      value && !spec.read(normalizeText(value))
        ? badOption(spec, value, UNPLACED).phrase
        : printOptionEdits(book, name, normalizeText(value));
    const isTyped = choices.length === 0 || examples.some((example) => !choices.some(([value]) => value === example));
    return { ...controlFor(spec, writeOption(spec, options)), help, isTyped, set };
  });
}

/** The option is written once, at the top. No value takes it out. A line that is only a comment stays. */
export function printOptionEdits(book: PuzzleBook, name: string, value: string): Edit[] {
  const [top, ...headed] = book.sections;
  const removal = ({ optionLines }: Section): Edit[] =>
    optionLines
      .filter((line) => {
        const spec = findOption(book.specs, line.name);
        return spec?.name === name && spec.read(line.value);
      })
      .map(({ line }) => removeLine(line));
  return [
    ...(value ? setOptions(book, top, { [name]: value }) : removal(top)),
    ...(name === 'title' ? [] : headed.flatMap(removal)),
  ];
}
