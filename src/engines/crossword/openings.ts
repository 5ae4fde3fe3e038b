import type { WorkingGrid } from './workingGrid';
import { axisOf, lineOf, packPlace, startOf, wordOf, type PackedPlace } from './packedPlace';

/** Only a list of very long, very similar words has more openings, and this many are enough for it. */
const MAX_OPENINGS = 60_000;

/** A crossword in the making: its parent's words and one more. */
export interface PartialCrossword {
  parent?: PartialCrossword;
  at: PackedPlace;
  /** How many words it has. */
  count: number;
  /** What its words and their crossings are worth. */
  merit: number;
  /** The merit, less the cost of its size, plus the weighted lookahead score of its last word. */
  score: number;
  /** The same for the same words in the same places, in whatever order they were laid. */
  hash: number;
  /** The rows and columns that it takes, both ends included. */
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** Every place where one more word could go, once `OpeningFinder.findOpenings` has run. */
  openings: PackedPlace[];
}

/** Lays one partial crossword at a time on the grid, and finds where a word can be added to it. */
export class OpeningFinder {
  /** By letter: pairs of a word that has it, and its place in that word. */
  private readonly uses: number[][] = [];
  private current?: PartialCrossword;

  constructor(
    private readonly words: readonly (readonly number[])[],
    private readonly grid: WorkingGrid,
  ) {
    words.forEach((codes, word) => codes.forEach((code, place) => (this.uses[code] ??= []).push(word, place)));
  }

  /** The openings are those of the parent that the new word leaves open, and those that cross the new word. */
  findOpenings(partial: PartialCrossword): void {
    this.switchTo(partial);
    const { grid } = this;
    const [axis, line, start] = [axisOf(partial.at), lineOf(partial.at), startOf(partial.at)];
    const codes = this.words[wordOf(partial.at)];
    const openings = this.remainingOpenings(partial.at, partial.parent?.openings ?? []);
    for (let i = 0; i < codes.length && openings.length < MAX_OPENINGS; i++) {
      if (grid.openLetter(1 - axis, start + i, line) < 0) continue;
      const uses = this.uses[codes[i]];
      for (let use = 0; use < uses.length; use += 2) {
        if (grid.isLaid[uses[use]]) continue;
        const crossings = grid.crossings(uses[use], 1 - axis, start + i, line - uses[use + 1]);
        if (crossings > 0) openings.push(packPlace(uses[use], 1 - axis, start + i, line - uses[use + 1], crossings));
      }
    }
    partial.openings = openings;
  }

  /** The openings that a newly laid word neither crosses nor blocks. */
  private remainingOpenings(laid: PackedPlace, openings: readonly PackedPlace[]): PackedPlace[] {
    const { grid, words } = this;
    const [axis, line, start] = [axisOf(laid), lineOf(laid), startOf(laid)];
    const end = start + words[wordOf(laid)].length;
    const left: PackedPlace[] = [];
    for (const at of openings) {
      const word = wordOf(at);
      if (word === wordOf(laid)) continue;
      const ownLine = lineOf(at);
      const ownStart = startOf(at);
      const ownEnd = ownStart + words[word].length;
      if (axisOf(at) === axis) {
        const isNear = Math.abs(ownLine - line) <= 1 && ownStart <= end && ownEnd >= start;
        if (isNear && grid.crossings(word, axis, ownLine, ownStart) === 0) continue;
      } else if (ownLine >= start - 1 && ownLine <= end && ownStart <= line + 1 && ownEnd >= line) {
        // Two words may come this near only corner to corner.
        if ((ownLine >= start && ownLine < end) || (ownStart <= line && ownEnd > line)) continue;
      }
      left.push(at);
    }
    return left;
  }

  /** Undoes words back to the common ancestor of `current` and `partial`, and lays the rest of `partial`. */
  private switchTo(partial: PartialCrossword | undefined): void {
    while (this.current && this.current !== partial && this.current.count >= (partial?.count ?? 0)) {
      this.grid.undo(this.current.at);
      this.current = this.current.parent;
    }
    if (!partial || this.current === partial) return;
    this.switchTo(partial.parent);
    this.grid.lay(partial.at);
    this.current = partial;
  }
}
