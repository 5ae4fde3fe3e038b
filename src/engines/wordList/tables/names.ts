// What people call the columns of their lists.
import { stripAccents } from '../../common';

/** Without accents. A `language` may be the word or the clue. */
const NAMES = {
  word: /^((key|spelling |vocabulary |target |such|head)?words?( ?list)?|terms?|vocab(ulary)?|answers?|solution|front|names?|items?|entry|(such)?wort(er|liste)?|begriffe?|vokabeln?|antwort|losung|mots?|termes?|palabras?|parol[ae]|woord(en)?|slow[oa]|palavras?)$/,
  clue: /^(clues?|hints?|definitions?|meanings?|translations?|descriptions?|questions?|back|hinweise?|bedeutung|erklarung|ubersetzung|frage|indices?|traduction|pistas?|definicion|significado|traduccion|definizione|traduzione|betekenis|vertaling|definicja|definicao)$/,
  theme: /^(categor(y|ie|ia)|kategorie|theme|th?ema|topic|title|chapter|kapitel|lesson|lektion|unit|week)$/,
  skip: /^(no|nr|number|id|tags?|notes?|examples?|beispiel|sentence|part of speech|pos|type|level|gender|article|plural|pinyin|romaji|reading|pronunciation|phonetic|direction|orientation)$/,
  language:
    /^(englis[hc]h?|german|deutsch|french|francais|franzosisch|anglais|spanish|espanol|spanisch|ingles|italian|italiano|dutch|nederlands|polish|polski|portuguese?|latin|latein)$/,
};
export type ColumnName = keyof typeof NAMES;

export function columnNamed(cell: string): ColumnName | undefined {
  const name = stripAccents(cell.slice(0, 60).toLowerCase().replaceAll('_', ' ')).replace(/^\P{L}+|\P{L}+$/gu, '');
  return (Object.keys(NAMES) as ColumnName[]).find((kind) => NAMES[kind].test(name));
}

/** Whether these cells name the columns of the row below them. */
export function isHeader(cells: readonly string[], below: readonly string[]): boolean {
  const names = (row: readonly string[]): number => row.filter(columnNamed).length;
  if (names(below) * 2 > below.length) return false;
  // In small letters, “name” or “term” is more likely a word to learn.
  const leads = columnNamed(cells[0] ?? '') === 'word' && /^(\P{Ll}|words?$)/u.test(cells[0]);
  const isOfTable = cells.some((cell) => columnNamed(cell) !== 'theme');
  return cells.length > 1
    ? leads || (isOfTable && names(cells) >= Math.max(2, cells.length / 2))
    : leads && below.length === 1;
}
