import { insert, lineEnding, type Edit } from '../../engines/common';
import type { PuzzleBook } from '../../engines/puzzles';
import { hasOption, setOptions } from '../../engines/wordList';
import { labelsFor } from '../../export/labels/languages';
import type { OptionValues } from './unsavedOptions';

/** What the sheets of a pack differ in. */
const SHEET_OPTIONS = ['kind', 'level', 'show'];

/** Whether the file is one list, from which a pack can be made. */
export function canBecomePack({ sections, lists }: PuzzleBook): boolean {
  return sections.length === 1 && lists[0].words.length > 0;
}

/**
 * Adds a heading for each kind of puzzle that the list can give. With no words of their own, they all use the list's.
 * They are printed as titles, so they are in the list's language. What was `chosen` in the panel is written above them,
 * for all.
 */
export function addPack(book: PuzzleBook, editorLanguage: string, chosen: OptionValues = {}): Edit[] {
  const { text, title, options } = book;
  const labels = labelsFor(options.language, editorLanguage);
  const hasClues = book.lists[0].words.filter(({ clue }) => clue).length > 1;
  // What stands above the first heading is inherited, and would make the two word searches alike.
  const search = (level: string, directions: string, show: string): string[] => [
    ...(options.kind && options.kind !== 'word-search' ? ['kind: word-search'] : []),
    `level: ${level}`,
    ...(hasOption(book.sections[0], 'directions') && !chosen.directions ? [`directions: ${directions}`] : []),
    ...(options.show ? [`show: ${show}`] : []),
  ];
  const puzzles: [name: string, lines: string[]][] = [
    [`${labels['word-search']} ★`, search('easy', 'easy', hasClues ? 'both' : 'words')],
    [`${labels['word-search']} ★★`, hasClues ? search('medium', 'medium', 'clues') : search('hard', 'all', 'words')],
    [labels.crossword, ['kind: crossword']],
    [labels.scramble, ['kind: scramble']],
  ];
  if (hasClues) puzzles.push([labels.matching, ['kind: matching']]);
  const lines = puzzles.flatMap(([name, own]) => [
    '',
    `## ${title ? `${title}: ` : ''}${name}`,
    ...own.map((line) => `# ${line}`),
  ]);
  const eol = lineEnding(text);
  const shared = Object.entries(chosen).flatMap(([name, value]) =>
    value && !SHEET_OPTIONS.includes(name) ? [[name, value] as const] : [],
  );
  return [
    ...setOptions(book, book.sections[0], Object.fromEntries(shared)),
    insert(text.length, (/[\r\n]$/.test(text) ? '' : eol) + lines.join(eol) + eol),
  ];
}
