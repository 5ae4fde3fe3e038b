// Turns a line drawing into a solid shape, on a square of pixels.
import type { Ring } from '../../src/engines/wordSearch/rings';

/** For each pixel in reading order, 1 or 0. */
export type Bitmap = Uint8Array;

const DRAWN = 270;
const MARGIN = 30;
export const SIDE = DRAWN + 2 * MARGIN;
/** Half the width of the gaps that are closed, in pixels. A wider one is tried while the drawing is still open. */
const REACHES = [6, 13, 21];
/** A drawing with so little edge for its area is closed already. */
const SOLID = 0.97;
/** A part with less than this share of the largest part's area is a speck, such as a motion mark. */
const SPECK = 0.12;

/** Fills a glyph's contours, which may overlap, by their winding. */
export function draw(strokes: Ring[]): Bitmap {
  const [xs, ys] = [0, 1].map((axis) => strokes.flat().map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = DRAWN / Math.max(Math.max(...xs) - left, Math.max(...ys) - top);
  const turns = new Int8Array(SIDE * SIDE);
  for (const stroke of strokes) {
    const ring = stroke.map(([x, y]) => [MARGIN + (x - left) * scale, MARGIN + (y - top) * scale]);
    ring.forEach(([ax, ay], index) => {
      const [bx, by] = ring[(index + 1) % ring.length];
      for (let row = Math.round(Math.min(ay, by)); row < Math.round(Math.max(ay, by)); row++)
        turns[row * SIDE + Math.round(ax + ((row + 0.5 - ay) * (bx - ax)) / (by - ay))] += ay < by ? 1 : -1;
    });
  }
  let winding = 0;
  return new Uint8Array(turns.length).map((_, pixel) => Number((winding += turns[pixel]) !== 0));
}

/** Whatever the outside cannot reach, without specks. */
export function silhouette(ink: Bitmap): Bitmap {
  let solid = sealed(ink, REACHES[0]);
  for (const reach of REACHES.slice(1)) {
    if (area(solid) > area(grown(solid, 1)) * SOLID) break;
    // Closing wider gaps would also web legs together, so it has to gain a whole body.
    const wider = sealed(ink, reach);
    if (area(wider) > 1.5 * area(solid)) solid = wider;
  }
  const parts: number[][] = [];
  const unseen = solid.slice();
  for (let pixel = unseen.indexOf(1); pixel >= 0; pixel = unseen.indexOf(1, pixel)) parts.push(take(unseen, pixel));
  const largest = Math.max(...parts.map(({ length }) => length));
  for (const part of parts) if (part.length < SPECK * largest) for (const pixel of part) solid[pixel] = 0;
  return solid;
}

/** The ink, and the rooms that thicker lines would enclose. A narrow notch, as between two ears, is no room and stays. */
function sealed(ink: Bitmap, reach: number): Bitmap {
  const thick = grown(ink, reach);
  const rooms = grown(
    filled(thick).map((isSet, pixel) => isSet - thick[pixel]),
    reach + 2,
  );
  return filled(ink.map((isSet, pixel) => isSet | rooms[pixel]));
}

function filled(bitmap: Bitmap): Bitmap {
  const holes = bitmap.map((isSet) => 1 - isSet);
  take(holes, 0);
  return bitmap.map((isSet, pixel) => isSet | holes[pixel]);
}

/** Stamps a disc on each pixel of the edge. */
function grown(bitmap: Bitmap, radius: number): Bitmap {
  const result = bitmap.slice();
  for (let pixel = bitmap.indexOf(1); pixel >= 0; pixel = bitmap.indexOf(1, pixel + 1)) {
    if (bitmap[pixel - 1] & bitmap[pixel + 1] & bitmap[pixel - SIDE] & bitmap[pixel + SIDE]) continue;
    for (let down = -radius; down <= radius; down++) {
      const half = Math.floor(Math.sqrt(radius * radius - down * down));
      result.fill(1, pixel + down * SIDE - half, pixel + down * SIDE + half + 1);
    }
  }
  return result;
}

/** Clears the pixels that are joined to the first, and lists them. */
function take(bitmap: Bitmap, first: number): number[] {
  const pixels = [first];
  const steps = [1, -1, SIDE, -SIDE];
  bitmap[first] = 0;
  for (const pixel of pixels) {
    for (const step of steps) {
      if (!bitmap[pixel + step]) continue;
      bitmap[pixel + step] = 0;
      pixels.push(pixel + step);
    }
  }
  return pixels;
}

function area(bitmap: Bitmap): number {
  return bitmap.reduce((sum, isSet) => sum + isSet, 0);
}
