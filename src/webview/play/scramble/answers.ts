import type { ScrambleSheet } from '../../../engines/scramble';
import { hintOf } from '../../../export/labels';

/** What a solver has written. It is stored, so a change here needs a migration. */
export interface Answers {
  /** By row, as typed. */
  texts: Partial<Record<number, string>>;
}

/** By row, the label of the word that solves it. Where no clue tells two anagrams apart, either does, once. */
export function solvedRows(sheet: ScrambleSheet, written: readonly (readonly string[])[]): Map<number, string> {
  const { words, show } = sheet;
  const byLetters = new Map(words.map(({ letters, label }) => [letters.join(), label]));
  const labels = written.map((letters) => byLetters.get(letters.join()));
  const solved = new Map(words.flatMap(({ label }, row) => (labels[row] === label ? [[row, label] as const] : [])));
  const used = new Set(solved.values());
  labels.forEach((label, row) => {
    if (!label || used.has(label) || hintOf(words[row], show) || !words[row].alsoFits.includes(label)) return;
    solved.set(row, label);
    used.add(label);
  });
  return solved;
}

/** For each written letter, the tile that it uses up, or -1. Of equal tiles, those in `preferred` go first. */
export function tilesUsed(
  scramble: readonly string[],
  written: readonly string[],
  preferred: readonly number[],
): number[] {
  const left = [...new Set([...preferred, ...scramble.keys()])];
  return written.map((letter) => {
    const place = left.findIndex((tile) => scramble[tile] === letter);
    return place < 0 ? -1 : left.splice(place, 1)[0];
  });
}
