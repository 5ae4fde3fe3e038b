// What sets a title apart from the words below it. A capital letter does not, since names have one too.
import { groupBy, slice } from '../../common';
import type { Entry } from '../reading/entries';
import type { ListStructure, Section } from '../reading/structure';
import { bareWord } from '../spelling';

const TITLE_WORDS = /\b(words|list|vocab|vocabulary|spelling|unit|week|lesson|chapter)\b|wörter\b|vokabeln|vocabula/i;

/** The first entry of each line on top that lacks the bullet, number or cells of the list below, if that is no shorter. */
export function linesAboveList({ entries }: Section): Entry[] {
  const lines = Array.from(groupBy(entries, ({ line }) => line).values(), ([first]) => first);
  for (const isListed of [hasMarker, ({ line }: Entry) => line.isRow === true]) {
    const above = lines.slice(0, Math.max(0, lines.findIndex(isListed)));
    const needed = Math.max(2, above.length);
    const isAboveList = lines.slice(above.length, above.length + needed).filter(isListed).length === needed;
    if (above.length > 0 && isAboveList && !above.some((entry) => entry.clue ?? hasMarker(entry))) return above;
  }
  return [];
}

export function hasOnlyColon(text: string, onTop: readonly Entry[], below: readonly Entry[]): boolean {
  const [first, second] = [...onTop.slice(0, 2), ...below.slice(0, 1)];
  if (below.length === 0 && onTop.length < 3) return false;
  return text[first.cell.end] === ':' && !first.line.isRow && text[second.cell.end] !== ':';
}

/** It stands alone above a blank line or a book's first heading, or is written as no line below it is. */
export function standsApart(
  { text, sections }: ListStructure,
  section: Section,
  onTop: readonly Entry[],
  below: readonly Entry[],
): boolean {
  const [first] = onTop;
  if (below.length === 0) return !section.heading && standsAboveBook(text, sections);
  if (below.length < 2 || hasMarker(first)) return false;
  const isCapitalised = /^\p{Lu}/u.test(slice(text, first));
  const isAlone = (has: (entry: Entry) => boolean): boolean => has(first) && !below.some(has);
  if (onTop.some(({ clue }) => clue))
    return (
      first.line.isRow === true &&
      isAlone((entry) => /^\p{Lu}/u.test(slice(text, entry))) &&
      TITLE_WORDS.test(slice(text, first.line))
    );
  if (onTop.length > 1 && !(isCapitalised && below[0].line !== below[1].line)) return false;
  const runsOn = !isCapitalised && /[,;]/.test(text[first.cell.end]);
  return (
    (hasGap(first, below[0]) && !hasGap(below[0], below[1]) && !runsOn) ||
    (isCapitalised && isAlone(({ clue }) => !clue)) ||
    isAlone(({ start }) => /^(\*\*|__)$/.test(text.slice(Math.max(0, start - 2), start))) ||
    isAlone((entry) => / [-–—] /.test(slice(text, entry))) ||
    isAlone((entry) => namesAList(bareWord(slice(text, entry))))
  );
}

function namesAList(entry: string): boolean {
  return entry.includes(' ') && TITLE_WORDS.test(entry);
}

/** The only line above a book's first heading, unless it is plainly a row of words. */
function standsAboveBook(text: string, [{ entries }, ...headed]: readonly Section[]): boolean {
  const [first] = entries;
  if (headed.length === 0 || first.clue) return false;
  const isCapitalised = !/^\p{Ll}/u.test(slice(text, first));
  if (entries.length === 1) return isCapitalised || headed[0].start > first.line.next;
  const sharesTopWords = headed.some((section) => section.entries.length === 0);
  return isCapitalised && !sharesTopWords && entries.some((entry) => slice(text, entry).includes(' '));
}

function hasMarker({ line }: Entry): boolean {
  return line.content > line.start;
}

export function hasGap(above: Entry, below: Entry): boolean {
  return below.line.start > above.line.next;
}
