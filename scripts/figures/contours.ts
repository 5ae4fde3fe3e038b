// Turns pixels into polygons.
import type { Point, Ring } from '../../src/engines/wordSearch/rings';
import { SIDE, type Bitmap } from './bitmap';

/** Clockwise from east: the step to the next corner, and the pixels to its left and right. */
const HEADINGS = [
  { step: 1, left: -SIDE, right: 0 },
  { step: SIDE, left: 0, right: -1 },
  { step: -1, left: -1, right: -SIDE - 1 },
  { step: -SIDE, left: -SIDE - 1, right: -SIDE },
];

/** Walks along the pixels' edges, with the ink on the right. A corner has the index of the pixel below and right of it. */
export function trace(bitmap: Bitmap): Ring[] {
  const rings: Ring[] = [];
  const isWalked = new Uint8Array(bitmap.length);
  for (let start = SIDE; start < bitmap.length; start++) {
    if (!bitmap[start] || bitmap[start - SIDE] || isWalked[start]) continue;
    const ring: Ring = [];
    for (let corner = start, heading = 0; heading !== 0 || !isWalked[corner];) {
      if (heading === 0) isWalked[corner] = 1;
      ring.push([corner % SIDE, Math.floor(corner / SIDE)]);
      const { step, left, right } = HEADINGS[heading];
      corner += step;
      if (!bitmap[corner + right]) heading = (heading + 1) % 4;
      else if (bitmap[corner + left]) heading = (heading + 3) % 4;
    }
    rings.push(ring);
  }
  return rings;
}

/** Drops the point that matters least, again and again, as long as the polygon stays within `tolerance` of the ring. */
export function simplify(ring: Ring, tolerance: number): Ring {
  const kept = [...ring.keys()];
  const at = (place: number): number => kept[(place + kept.length) % kept.length];
  const costOf = (place: number): number => {
    const [from, to] = [at(place - 1), at(place + 1)];
    let most = 0;
    for (let index = from; index !== to; index = (index + 1) % ring.length)
      most = Math.max(most, distance(ring[index], ring[from], ring[to]));
    return most;
  };
  const costs = kept.map(costOf);
  for (let least = Math.min(...costs); least <= tolerance && kept.length > 2; least = Math.min(...costs)) {
    const place = costs.indexOf(least);
    kept.splice(place, 1);
    costs.splice(place, 1);
    for (const near of [place + kept.length - 1, place]) costs[near % kept.length] = costOf(near);
  }
  return kept.map((index) => ring[index]);
}

/** From a point to the line between two others. */
function distance([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
  const [offX, offY] = [ax + along * dx - x, ay + along * dy - y];
  return Math.sqrt(offX * offX + offY * offY);
}
