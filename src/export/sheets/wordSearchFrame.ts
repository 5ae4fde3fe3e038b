import { sum } from '../../engines/common';
import type { WordSearchSheet } from '../../engines/wordSearch';
import { lineAround, ringOf, type Drawing, type Ring } from '../layout/drawing';
import type { Typesetting } from '../layout/style';
import type { Scale } from './cells';

export interface Frame {
  /** How far it reaches beyond the cells on every side, in cells. */
  margin: number;
  draw(scale: Scale): Drawing[];
}

/** In points: the cell for which a look gives its weights, and the white between two frames there. */
const USUAL_CELL = 24;
const FRAME_GAP = 1.75;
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
  const inside = outline ? FIGURE_PADDING : padding;
  const radius = isWhole ? look.wordSearch.cornerRadius : inside;
  const rings =
    outline ??
    (isWhole
      ? [ringOf({ x: 0, y: 0, width: cells[0].length, height: cells.length }, radius - inside)]
      : rowRings(sheet));
  return {
    margin: inside + (sum(weights) + FRAME_GAP * (weights.length - 1)) / USUAL_CELL,
    draw({ x, y, cell }) {
      const scaled = rings.map((ring): Ring => ring.map(([across, down]) => [x + across * cell, y + down * cell]));
      const factor = Math.min(1, cell / USUAL_CELL);
      const drawings: Drawing[] = [];
      let distance = radius * cell;
      for (const weight of weights.map((each) => Math.max(each * factor, style.thinnestLine))) {
        drawings.unshift(...lineAround(scaled, distance, weight));
        distance += weight + FRAME_GAP * factor;
      }
      return drawings;
    },
  };
}

/** A rectangle for each unbroken run of cells in a row. */
function rowRings({ cells }: WordSearchSheet): Ring[] {
  return cells.flatMap((line, y) => {
    const row = line.map((letter) => (letter ? 'x' : ' ')).join('');
    return Array.from(row.matchAll(/x+/g), ({ 0: run, index: x }) => ringOf({ x, y, width: run.length, height: 1 }));
  });
}
