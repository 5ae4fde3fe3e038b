import type { Canvas } from './canvas';
import { axisOf, lineOf, spot, startOf, wordOf, type PackedPlace } from './spot';

/** Only a list of very long, very alike words has more, and it has no need of them. */
const MOST_OPENINGS = 60_000;

/** A crossword in the making: its parent's words and one more. */
export interface PartialCrossword {
  parent?: PartialCrossword;
  at: PackedPlace;
  /** How many words it has. */
  count: number;
  /** What its words and their crossings are worth. */
  merit: number;
  /** The merit, less the cost of its size, plus what its last word promises. */
  score: number;
  /** The same for the same words in the same spots, in whatever order they were laid. */
  hash: number;
  /** The rows and columns that it takes, both ends included. */
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** Every spot where one more word could go, once `Desk.open` has found them. */
  openings: PackedPlace[];
}

/** Holds one draft at a time on a canvas, and finds where it can grow. */
export class Desk {
  /** By letter: pairs of a word that has it, and its place in that word. */
  private readonly uses: number[][] = [];
  private current?: PartialCrossword;

  constructor(
    private readonly words: readonly (readonly number[])[],
    private readonly canvas: Canvas,
  ) {
    words.forEach((codes, word) => codes.forEach((code, place) => (this.uses[code] ??= []).push(word, place)));
  }

  /** A draft's openings are those of its parent that the new word leaves, and those that cross the new word. */
  open(draft: PartialCrossword): void {
    this.turnTo(draft);
    const { canvas } = this;
    const [axis, line, start] = [axisOf(draft.at), lineOf(draft.at), startOf(draft.at)];
    const codes = this.words[wordOf(draft.at)];
    const openings = this.leftBy(draft.at, draft.parent?.openings ?? []);
    for (let i = 0; i < codes.length && openings.length < MOST_OPENINGS; i++) {
      if (canvas.openLetter(1 - axis, start + i, line) < 0) continue;
      const uses = this.uses[codes[i]];
      for (let use = 0; use < uses.length; use += 2) {
        if (canvas.isLaid[uses[use]]) continue;
        const crossings = canvas.crossings(uses[use], 1 - axis, start + i, line - uses[use + 1]);
        if (crossings > 0) openings.push(spot(uses[use], 1 - axis, start + i, line - uses[use + 1], crossings));
      }
    }
    draft.openings = openings;
  }

  /** The openings that a word, now on the canvas, neither meets nor spoils. */
  private leftBy(laid: PackedPlace, openings: readonly PackedPlace[]): PackedPlace[] {
    const { canvas, words } = this;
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
        if (isNear && canvas.crossings(word, axis, ownLine, ownStart) === 0) continue;
      } else if (ownLine >= start - 1 && ownLine <= end && ownStart <= line + 1 && ownEnd >= line) {
        // Two words may come this near only corner to corner.
        if ((ownLine >= start && ownLine < end) || (ownStart <= line && ownEnd > line)) continue;
      }
      left.push(at);
    }
    return left;
  }

  /** Takes words back as far as the two drafts' common ancestor, and lays the others. */
  private turnTo(draft: PartialCrossword | undefined): void {
    while (this.current && this.current !== draft && this.current.count >= (draft?.count ?? 0)) {
      this.canvas.takeBack(this.current.at);
      this.current = this.current.parent;
    }
    if (!draft || this.current === draft) return;
    this.turnTo(draft.parent);
    this.canvas.lay(draft.at);
    this.current = draft;
  }
}
