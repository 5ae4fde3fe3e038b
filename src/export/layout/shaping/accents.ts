import type { BBox } from '@cantoo/fontkit';

/** A glyph's ink and where it is put, in the font's units. */
interface Placed {
  text: string;
  box: BBox;
  x: number;
  y: number;
}

/** The space between a letter and its accent, as a share of the font's size. */
const CLEARANCE = 0.05;
/** With less space than this, the two run together in print. */
const TOUCHING = 0.015;

/**
 * Lifts each accent that would overprint its letter or the accent below it, and centres it. Where a font has no
 * place for an accent on a letter, as on the capitals of Yoruba, it is left at the height for small letters.
 * Returns whether any was moved.
 */
export function liftAccents(glyphs: readonly Placed[], unitsPerEm: number): boolean {
  let isMoved = false;
  let below: { middle: number; top: number } | undefined;
  for (const glyph of glyphs) {
    const { text, box } = glyph;
    const middle = (box.minX + box.maxX) / 2;
    if (!/^\p{M}/u.test(text)) below = { middle: glyph.x + middle, top: glyph.y + box.maxY };
    else if (below && isAbove(text)) {
      if (glyph.y + box.minY < below.top + TOUCHING * unitsPerEm) {
        [glyph.x, glyph.y] = [below.middle - middle, below.top + CLEARANCE * unitsPerEm - box.minY];
        isMoved = true;
      }
      below.top = glyph.y + box.maxY;
    }
  }
  return isMoved;
}

/** The accents that stand free above the middle of a letter. */
function isAbove(accent: string): boolean {
  return /^[\u0300-\u0314\u033d-\u0344\u1dc4-\u1dc9]/.test(accent);
}
