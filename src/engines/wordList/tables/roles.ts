import { phrase, type Phrase } from '../../common';
import { JSON_SEPARATOR, type Column, type Table } from '../../table';
import { MAX_PUZZLES } from '../limits';
import { columnNamed, type ColumnName } from './names';

export const LIST_ROLES = {
  word: phrase('Word'),
  clue: phrase('Clue'),
  theme: phrase('Theme'),
  puzzle: phrase('A puzzle’s words'),
  skip: phrase('Skip'),
} satisfies Record<string, Phrase>;
export type ListRole = keyof typeof LIST_ROLES;

/** Fewer words than this, on average, make no puzzle, unless a header calls the column a theme. */
const MIN_THEME_SIZE = 3;
const WORD_CLASS = /^(?:noun|verb|adj(?:ective)?|adv(?:erb)?|n|v|m|f|der|die|das|el|la|le|across|down)\.?$/i;
/** As in `go, went, gone`. */
const FORMS = /^(?:to )?[^\s,]{1,40}(?:, ?[^\s,]{1,40}){1,3}$/;

interface Candidate extends Column {
  index: number;
  named?: ColumnName;
}

/** The likeliest role of each column. What a column holds counts for more than what its header says. */
export function proposeRoles(columns: readonly Column[], table: Table): ListRole[] {
  const { header, anki, rows } = table;
  // Tables side by side repeat their header.
  const width = columns.findIndex(({ name }, index) => index > 1 && name && name === columns[0].name);
  if (width > 0 && columns.every(({ name }, index) => name === columns[index % width].name)) {
    const first = proposeRoles(columns.slice(0, width), table);
    if (!first.includes('theme')) return columns.map((_, index) => first[index % width]);
  }
  const all = columns
    .map((column, index): Candidate => ({ ...column, index, named: nameOf(column.name) }))
    .filter(({ index, content }) => content !== 'empty' && !anki?.metadataColumns.includes(index));
  const roles = columns.map((): ListRole => 'skip');
  const isText = ({ content }: Column): boolean => content === 'words' || content === 'sentences';
  // Values that repeat are themes or the like, but a book may use a list of words twice.
  const isWordLists = ({ named, values }: Candidate): boolean =>
    named === 'word' && values.every((value) => value.includes(','));
  const texts = all.filter((column) => isText(column) && (column.repeats < 2 || isWordLists(column)));
  if (header && arePuzzles(texts, all))
    return roles.map((role, index) => (columns[index].values.length ? 'puzzle' : role));

  const isFull = ({ values }: Column): boolean => values.length * 2 >= rows.length;
  const word = wordColumn(texts.some(isFull) ? texts.filter(isFull) : texts) ?? all.find(isText) ?? all.at(0);
  if (!word || (word.named === 'clue' && word.content === 'sentences')) return roles;
  const others = all.filter((column) => column !== word);
  const clue = clueColumn(
    others.filter(
      (column) => texts.includes(column) || (isText(column) && column.named === 'clue') || column.content === 'emoji',
    ),
  );
  // In JSON without records, a value repeats because it is the key over a list.
  const minSize = table.separator === JSON_SEPARATOR && !header ? 2 : MIN_THEME_SIZE;
  const theme = others.find((column) => column !== clue && isTheme(column, word, !clue, minSize));
  const mayBeClue = (column: Candidate): boolean =>
    !column.named && (isText(column) || (column.content === 'codes' && column.index > word.index));
  const lone = !theme && others.length === 1 && mayBeClue(others[0]) ? others[0] : undefined;
  roles[word.index] = 'word';
  const firstClue = clue ?? lone;
  if (firstClue) roles[firstClue.index] = 'clue';
  // As where JSON's records have either a “clue” or a “hint”.
  for (const { index, named } of others)
    if (clue && named === 'clue' && !rows.some(({ cells }) => cells.at(index)?.text && cells.at(clue.index)?.text))
      roles[index] = 'clue';
  if (theme) roles[theme.index] = 'theme';
  return roles;
}

/** Whether a header names words, clues or a language. A bowler has a name too. */
export function isVocabulary(columns: readonly Column[]): boolean {
  return columns.some(
    ({ name }) => ['word', 'clue', 'language'].includes(columnNamed(name) ?? '') && !/name|descr/i.test(name),
  );
}

/** A header such as `english_word` or `Example (German)` is known by its most telling part. */
function nameOf(header: string): ColumnName | undefined {
  const parts = header
    .slice(0, 60)
    .split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u)
    .map(columnNamed);
  return (
    columnNamed(header) ?? (['skip', 'theme', 'clue', 'word', 'language'] as const).find((name) => parts.includes(name))
  );
}

/** Columns of single words under names of their own, which end at different rows or are too many to be translations. */
function arePuzzles(texts: readonly Candidate[], all: readonly Candidate[]): boolean {
  const lengths = new Set(texts.map(({ values }) => values.length));
  const isPlain = ({ name, named, length, values }: Candidate): boolean =>
    name.length > 3 && !named && length < 1.5 && values.length >= MIN_THEME_SIZE;
  return texts.length === all.length && texts.every(isPlain) && (texts.length > 2 || lengths.size > 1);
}

/** The one that is called so, or else the first, unless another is far shorter. */
function wordColumn(texts: readonly Candidate[]): Candidate | undefined {
  const open = texts.filter(({ named }) => !named || named === 'language');
  const isShort = ({ length, values }: Column): boolean =>
    !open.some((other) => length > 2 * other.length) || values.every((value) => FORMS.test(value));
  const named = texts.filter(({ named }) => named === 'word');
  return named.find(isShort) ?? named.find(({ name }) => /s$/.test(name)) ?? open.find(isShort) ?? texts.at(0);
}

function clueColumn(candidates: readonly Candidate[]): Candidate | undefined {
  const most = Math.max(...candidates.map(({ values }) => values.length));
  const full = candidates.filter(({ values }) => values.length * 2 > most);
  const order = ['clue', 'language', undefined, 'word'] as const;
  return order.flatMap((name) => full.filter(({ named }) => named === name)).at(0);
}

/** Values that repeat, under such a name, in blocks, or with only words beside them. Or a name before lists of words. */
function isTheme(
  { named, values, repeats, content }: Candidate,
  word: Candidate,
  isAlone: boolean,
  minSize: number,
): boolean {
  const themes = values.map((value) => value.toLowerCase());
  const count = new Set(themes).size;
  if (count < 2 || count > MAX_PUZZLES || named === 'skip') return false;
  const hasLists = isAlone && word.values.every((value) => value.includes(','));
  if (named === 'theme') return !WORD_CLASS.test(values[0]) && (word.values.length >= count * 2 || hasLists);
  const blocks = themes.filter((theme, index) => theme !== themes[index - 1]).length;
  return (
    content === 'words' &&
    repeats >= minSize &&
    !values.some((value) => WORD_CLASS.test(value)) &&
    (isAlone || blocks === count)
  );
}
