import { sum } from '../../engines/common';
import type { WordSearchSheet } from '../../engines/wordSearch';
import { INK, ringOf, type Drawing, type Ring } from '../layout/drawing';
import type { Typesetting } from '../layout/style';
import { edges, type Scale } from './cells';

interface Frame {
  /** How far it reaches beyond the cells on every side, in cells. */
  margin: number;
  draw(scale: Scale): Drawing[];
}

/** In points: the cell for which a look gives its weights, and the white between two frames there. */
const USUAL_CELL = 24;
const FRAME_GAP = 1.75;
/** In points. */
const MIN_FIGURE_LINE = 1.5;
/** In cells. A figure's edge runs through cells, so its line must keep clear of their letters. */
const FIGURE_PADDING = 0.45;

/** The lines around a grid, its shape or its figure. `padding` is the white inside them, in cells. */
export function frameOf(
  sheet: WordSearchSheet,
  weights: readonly number[],
  padding: number,
  { style, look }: Typesetting,
): Frame {
  const { cells, outline } = sheet;
  const isWhole = cells.every((row) => !row.includes(null));
  const inside = outline ? FIGURE_PADDING : isWhole ? padding : 0;
  return {
    margin: inside + (sum(weights) + FRAME_GAP * (weights.length - 1)) / USUAL_CELL,
    draw(scale) {
      const { x, y, cell } = scale;
      const factor = Math.min(1, cell / USUAL_CELL);
      const widths = weights.map((weight) => Math.max(weight * factor, style.thinnestLine));
      const heaviest = Math.max(...widths);
      if (outline) {
        const rings = outline.map((ring): Ring => ring.map(([across, down]) => [x + across * cell, y + down * cell]));
        // The figure is grown in black, and then a little less in white.
        const grown = (by: number, ink: number): Drawing => ({
          kind: 'polygons',
          rings,
          width: 2 * by,
          ink,
          fill: ink,
        });
        return [grown(inside * cell + Math.max(heaviest, MIN_FIGURE_LINE), INK.black), grown(inside * cell, INK.white)];
      }
      if (!isWhole) return [{ kind: 'lines', segments: edges(cells, 'outer', scale), width: heaviest, ink: INK.black }];
      const box = { x, y, width: cells[0].length * cell, height: cells.length * cell };
      return widths.map((width, index) => {
        const outset = inside * cell + sum(widths.slice(0, index)) + index * FRAME_GAP * factor + width / 2;
        const ring = ringOf(box, outset, look.wordSearch.cornerRadius * cell);
        return { kind: 'polygons', rings: [ring], width, ink: INK.black };
      });
    },
  };
}
