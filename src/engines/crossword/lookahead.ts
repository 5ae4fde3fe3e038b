import type { WorkingGrid } from './workingGrid';
import { axisOf, lineOf, startOf, wordOf, type PackedPlace } from './packedPlace';

/** Two letters further apart than this are hardly ever joined by one word. */
const MAX_SPAN = 8;

/** Looks one word ahead, for unplaced words that could cross both a new word and one that is already on the grid. */
export class Lookahead {
  /** By two letters and their distance: pairs of a word that contains them, and the first letter's index in it. */
  private readonly spans = new Map<number, number[]>();

  constructor(
    private readonly words: readonly (readonly number[])[],
    private readonly grid: WorkingGrid,
  ) {
    words.forEach((codes, word) => {
      for (let first = 0; first < codes.length; first++) {
        for (let span = 2; span <= MAX_SPAN && first + span < codes.length; span++) {
          const key = keyOf(codes[first], codes[first + span], span);
          const known = this.spans.get(key);
          if (known) known.push(word, first);
          else this.spans.set(key, [word, first]);
        }
      }
    });
  }

  /** For each letter of a word about to be laid, the most other words that one word through it could cross, summed. */
  score(at: PackedPlace): number {
    const { grid } = this;
    const codes = this.words[wordOf(at)];
    const axis = 1 - axisOf(at);
    const place = lineOf(at);
    let sum = 0;
    for (let i = 0, line = startOf(at); i < codes.length; i++, line++) {
      let most = 0;
      for (let step = -1; step <= 1; step += 2) {
        const span = grid.gap(axis, line, place, step, MAX_SPAN);
        const facing = grid.openLetter(axis, line, place + step * span);
        if (span < 2 || facing < 0) continue;
        const uses = this.spans.get(step > 0 ? keyOf(codes[i], facing, span) : keyOf(facing, codes[i], span));
        for (let use = 0; uses && use < uses.length; use += 2) {
          if (grid.isLaid[uses[use]] || uses[use] === wordOf(at)) continue;
          const start = Math.min(place, place + step * span) - uses[use + 1];
          most = Math.max(most, grid.crossings(uses[use], axis, line, start));
        }
      }
      sum += most;
    }
    return sum;
  }
}

/** Letters past the 8,192nd share keys with others, which only makes the look ahead less exact. */
function keyOf(first: number, second: number, span: number): number {
  return ((first & 8191) << 17) | ((second & 8191) << 4) | span;
}
