import { clip, insert, normalizeText, phrase, problem, slice, stripAccents, type Edit, type Line } from '../../common';
import type { ColumnRole } from '../options';
import type { Section } from '../reading/structure';
import type { Ambiguity } from './ambiguity';
import { makeTitle } from './title';

// What people call their columns, without accents.
const WORD_NAMES =
  /^((key|spelling |vocabulary |target |such)?words?( ?list)?|terms?|vocab(ulary)?|answers?|front|names?|items?|entry|(such)?wort(er|liste)?|begriffe?|vokabeln?|antwort|losung|mots?|termes?|palabras?|parol[ae]|woord(en)?|slow[oa]|palavras?)$/;
const CLUE_NAMES =
  /^(clues?|hints?|definitions?|meanings?|translations?|descriptions?|questions?|back|hinweise?|bedeutung|erklarung|ubersetzung|frage|indices?|traduction|pistas?|definicion|significado|traduccion|definizione|traduzione|betekenis|vertaling|definicja|definicao)$/;
const OTHER_NAMES =
  /^(no|nr|number|id|tags?|notes?|examples?|beispiel|category|part of speech|englis[hc]h?|german|deutsch|french|francais|franzosisch|anglais|spanish|espanol|spanisch|ingles|italian|italiano|dutch|nederlands|polish|polski|portuguese?|latin|latein)$/;

/** What a header's cell says that its column holds. */
export function columnNamed(cell: string): ColumnRole | undefined {
  const name = stripAccents(cell.slice(0, 60).toLowerCase()).replace(/^\P{L}+|\P{L}+$/gu, '');
  if (WORD_NAMES.test(name)) return 'word';
  if (CLUE_NAMES.test(name)) return 'clue';
  return OTHER_NAMES.test(name) ? 'skip' : undefined;
}

/** Whether these cells name the columns of the row below them. */
export function isHeader(cells: readonly string[], below: readonly string[]): boolean {
  const names = (row: readonly string[]): number => row.filter(columnNamed).length;
  if (names(below) * 2 > below.length) return false;
  // In small letters, “name” or “term” is more likely a word to learn.
  const leads = columnNamed(cells[0] ?? '') === 'word' && /^(\P{Ll}|words?$)/u.test(cells[0]);
  return cells.length > 1 ? leads || names(cells) >= Math.max(2, cells.length / 2) : leads && below.length === 1;
}

/** A header row that is read as words: the first line, or the one below a title. */
export function headerAmbiguity(text: string, section: Section): Ambiguity | undefined {
  const lines = [...new Set(section.entries.slice(0, 150).map(({ line }) => line))].slice(0, 3);
  const cells = lines.map((line) =>
    normalizeText(text.slice(line.start, Math.min(line.end, line.start + 500)).replaceAll('\t', ','))
      .split(/[,;:|=]| [-–—] /)
      .filter((cell) => /\p{L}/u.test(cell))
      .map((cell) => cell.replace(/^[\s"*]+|[\s"*]+$/g, '')),
  );
  const index = [0, 1].find(
    (at) =>
      at + 1 < lines.length &&
      (at === 0 || cells[0].length < cells[1].length) &&
      cells[at].length > 0 &&
      isHeader(cells[at], cells[at + 1]),
  );
  if (index === undefined) return undefined;
  const line = lines[index];
  const entry = section.entries.find((each) => each.line === line) ?? line;
  // A word in a numbered list is no header, whatever it says.
  if (/[^\s|]/.test(text.slice(line.start, line.content))) return undefined;
  const message = phrase('“{0}” looks like a header row, but is read as words to find.', clip(cells[index].join(', ')));
  return {
    problem: problem('warning', 'looks-like-header', entry, message),
    covers: line,
    fixes: (book) => [
      { title: phrase('Leave out the header row'), edits: [commentOut(text, line)] },
      ...(index === 0 && cells[0].length === 1 ? makeTitle(book, section) : []),
    ],
  };
}

export function commentOut(text: string, line: Line): Edit {
  return insert(line.start + (slice(text, line).startsWith('\ufeff') ? 1 : 0), '# header: ');
}
