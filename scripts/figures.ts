// `npm run figures` traces the outlines that a word search can take from two fonts, in about two minutes.
// A change to a figure changes the puzzles that were saved with it.
import * as fontkit from '@cantoo/fontkit';
import { readFileSync, writeFileSync } from 'node:fs';
import { packRings, SPAN } from '../src/engines/wordSearch/rings';
import { draw, silhouette, type Bitmap } from './figures/bitmap';
import { simplify, trace } from './figures/contours';
import { emojiOf, strokesOf } from './figures/glyphs';

const TARGET = 'src/engines/wordSearch/figures.json';
/** The thinnest lines leave the most room between ears and legs. */
const EMOJI_FONT = 'noto-emoji/300Light/NotoEmoji_300Light.ttf';
const LETTER_FONT = 'source-sans-3/900Black/SourceSans3_900Black.ttf';
/** Digits, and the capitals of Latin, Greek and Cyrillic. */
const LETTERS = /^(?=[\d\p{Lu}])[0-9A-ZÀ-ŽƏƠƯȘȚẞΆ-ΫЀ-ЯҐ]$/u;
/** How far a polygon may stray from the drawing, in the units that are stored. */
const TOLERANCE = { emoji: 0.7, letter: 0.5 };

function open(file: string): fontkit.Font {
  return fontkit.create(readFileSync(`node_modules/@expo-google-fonts/${file}`)) as fontkit.Font;
}

function toFigure(bitmap: Bitmap, tolerance: number): string {
  const rings = trace(bitmap);
  const [xs, ys] = [0, 1].map((axis) => rings.flat().map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = SPAN / Math.max(Math.max(...xs) - left, Math.max(...ys) - top);
  const polygons = rings.map((ring) =>
    simplify(
      ring.map(([x, y]) => [(x - left) * scale, (y - top) * scale]),
      tolerance,
    ),
  );
  return packRings(polygons.filter(({ length }) => length > 2));
}

// Names with the same figure share a line, as most faces do.
const namesOf = new Map<string, string[]>();
function add(name: string, figure: string): void {
  namesOf.set(figure, [...(namesOf.get(figure) ?? []), name]);
}

const letterFont = open(LETTER_FONT);
for (const letter of letterFont.characterSet.map((code) => String.fromCodePoint(code)))
  if (LETTERS.test(letter)) add(letter, toFigure(draw(strokesOf(letterFont, letter)), TOLERANCE.letter));

const emojiFont = open(EMOJI_FONT);
for (const emoji of emojiOf(emojiFont))
  add(emoji, toFigure(silhouette(draw(strokesOf(emojiFont, emoji))), TOLERANCE.emoji));

const figures = Object.fromEntries(Array.from(namesOf, ([figure, names]) => [names.join(' '), figure]));
writeFileSync(TARGET, `${JSON.stringify(figures, null, 2)}\n`);
