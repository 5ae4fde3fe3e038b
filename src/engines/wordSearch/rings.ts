// Closed polygons: how they are stored, smoothed and filled. Plain arithmetic gives the same results on every machine.
import type { Size } from '../common';

export type Point = [x: number, y: number];
/** A closed polygon. A point is inside a figure if it is inside an odd number of its rings. */
export type Ring = Point[];

/** A stored coordinate is one of these, which JSON need not escape. A space parts two rings. */
const DIGITS = "!#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}";
/** The length of a stored figure's longer side. */
export const SPAN = 90;
/** A turn of more than 55° is a corner. Between short edges, as around a small hole, a curve turns by up to 80°. */
const CORNER_COSINE = { long: 0.57, short: 0.17 };
const SHORT_EDGE = 14;
/** The most that is cut from an edge at a bend, so that a long straight edge stays straight. */
const BEND_CUT = 5;

export function packRings(rings: readonly Ring[]): string {
  const pack = (point: Point): string => point.map((value) => DIGITS[Math.round(value)]).join('');
  return rings.map((ring) => ring.map(pack).join('')).join(' ');
}

export function unpackRings(packed: string): Ring[] {
  return packed
    .split(' ')
    .map((text) =>
      Array.from({ length: text.length / 2 }, (_, i) => [DIGITS.indexOf(text[2 * i]), DIGITS.indexOf(text[2 * i + 1])]),
    );
}

/** Cuts off every vertex three times, which leaves a curve. At a corner, at most `cornerCut` is cut from an edge. */
export function smooth(ring: Ring, cornerCut: number): Ring {
  const cut = (points: Ring): Ring =>
    points.flatMap((point, index) => {
      const [x, y] = point;
      const ends = [points[(index + points.length - 1) % points.length], points[(index + 1) % points.length]];
      const lengths = ends.map((end) => distance(point, end));
      const ahead = (x - ends[0][0]) * (ends[1][0] - x) + (y - ends[0][1]) * (ends[1][1] - y);
      const cosine = Math.max(...lengths) < SHORT_EDGE ? CORNER_COSINE.short : CORNER_COSINE.long;
      const most = ahead < cosine * lengths[0] * lengths[1] ? cornerCut : BEND_CUT;
      return ends.map(([endX, endY], side): Point => {
        const share = Math.min(0.25, most / lengths[side]);
        return [x + (endX - x) * share, y + (endY - y) * share];
      });
    });
  return cut(cut(cut(ring)));
}

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
}

/** For each cell in reading order, 1 if its centre is inside the rings, which must lie within the grid. */
export function fillRings(rings: readonly Ring[], { width, height }: Size): Uint8Array {
  const mask = new Uint8Array(width * height);
  // An edge flips all cells after the place where it crosses a row. Each row is crossed an even number of times.
  for (const ring of rings) {
    ring.forEach(([ax, ay], index) => {
      const [bx, by] = ring[(index + 1) % ring.length];
      for (let row = Math.round(Math.min(ay, by)); row < Math.round(Math.max(ay, by)); row++) {
        const cell = row * width + Math.round(ax + ((row + 0.5 - ay) * (bx - ax)) / (by - ay));
        if (cell < mask.length) mask[cell] ^= 1;
      }
    });
  }
  for (let cell = 1; cell < mask.length; cell++) mask[cell] ^= mask[cell - 1];
  return mask;
}
