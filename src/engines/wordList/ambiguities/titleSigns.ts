// What sets a title apart from the words below it. A capital letter alone does not, since names have one too.
import { groupBy, slice } from '../../common';
import type { Entry } from '../reading/entries';
import type { ListStructure, Section } from '../reading/structure';
import { bareWord } from '../spelling';

const TITLE_WORDS = /\b(words|list|vocab|vocabulary|spelling|unit|week|lesson|chapter)\b|wörter\b|vokabeln|vocabula/i;

/**
 * The first entry of each line on top that lacks the bullet, number or cells of the list below, if a blank line comes
 * between them or the list is no shorter.
 */
export function linesAboveList({ entries }: Section): Entry[] {
  const lines = Array.from(groupBy(entries, ({ line }) => line).values(), ([first]) => first);
  for (const isListed of [hasMarker, ({ line }: Entry) => line.isRow === true]) {
    const above = lines.slice(0, Math.max(0, lines.findIndex(isListed)));
    if (above.length === 0) continue;
    const needed = hasGap(above[above.length - 1], lines[above.length]) ? 2 : Math.max(2, above.length);
    const isAboveList = lines.slice(above.length, above.length + needed).filter(isListed).length === needed;
    if (isAboveList && !above.some((entry) => entry.clue ?? hasMarker(entry))) return above;
  }
  return [];
}

/** The entries above a list's only blank line, if they alone have capitals and end in a phrase, as instructions do. */
export function linesAboveGap(text: string, { entries }: Section): Entry[] {
  const gaps = entries.flatMap((entry, index) => (index > 0 && hasGap(entries[index - 1], entry) ? index : []));
  if (gaps.length !== 1) return [];
  const [above, below] = [entries.slice(0, gaps[0]), entries.slice(gaps[0])];
  const isApart =
    above.every((entry, index) => isCapitalised(text, entry) && entry.line !== entries[index + 1].line) &&
    !above.some((entry) => entry.clue ?? hasMarker(entry)) &&
    below.length > above.length &&
    below.every((entry) => /^\p{Ll}/u.test(slice(text, entry)));
  return isApart && slice(text, above[above.length - 1]).includes(' ') ? above : [];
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
  const hasCapital = isCapitalised(text, first);
  const isAlone = (has: (entry: Entry) => boolean): boolean => has(first) && !below.some(has);
  const hasOnlyCapital = isAlone((entry) => isCapitalised(text, entry));
  if (onTop.some(({ clue }) => clue))
    return first.line.isRow === true && hasOnlyCapital && TITLE_WORDS.test(slice(text, first.line));
  if (onTop.length > 1 && !(hasCapital && below[0].line !== below[1].line)) return false;
  const runsOn = !hasCapital && /[,;]/.test(text[first.cell.end]);
  return (
    (hasGap(first, below[0]) && !hasGap(below[0], below[1]) && !runsOn) ||
    (hasCapital && isAlone(({ clue }) => !clue)) ||
    (hasOnlyCapital && (below[0].line === below[1].line || isAlone((entry) => /[?!]$/.test(slice(text, entry))))) ||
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
  const isSmall = /^\p{Ll}/u.test(slice(text, first));
  if (entries.length === 1) return !isSmall || headed[0].start > first.line.next;
  const sharesTopWords = headed.some((section) => section.entries.length === 0);
  return !isSmall && !sharesTopWords && entries.some((entry) => slice(text, entry).includes(' '));
}

function isCapitalised(text: string, entry: Entry): boolean {
  return /^\p{Lu}/u.test(slice(text, entry));
}

function hasMarker({ line }: Entry): boolean {
  return line.content > line.start;
}

export function hasGap(above: Entry, below: Entry): boolean {
  return below.line.start > above.line.next;
}
