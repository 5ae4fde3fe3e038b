import type { Phrase } from '../../engines/common';
import { startsFromRight } from './direction';
import { Face, type Glyph, type Shaped } from './shaping/face';
import { fontProblem, type FontFile } from './shaping/fontFile';
import { CLUSTER, runsOf, type Run } from './shaping/runs';
import { isJoined } from './shaping/scripts';

export interface FontFiles {
  /** DejaVu Sans, which supplies what all others lack. */
  regular: Uint8Array;
  bold: Uint8Array;
  look?: { regular: Uint8Array; bold: Uint8Array };
  emoji?: Uint8Array;
  /** The user's font, which goes before the look's, or why it could not be read. */
  own?: { regular: FontFile; bold?: FontFile } | { problem: Phrase };
}

export interface ShapedLine extends Shaped {
  /** Letters that no font has. */
  lacking: string[];
  /** Words in a script that would come out wrong in any font. */
  unsupported: string[];
  /** The real text, where the glyphs from left to right spell something else. It becomes a PDF's ActualText. */
  actualText?: string;
}

/** The width assumed for a letter that is not drawn here, since a browser will draw it in another font. */
const UNKNOWN_WIDTH = 1.1;
const THICKENING = 0.035;
const MAX_CACHED_LINES = 5000;

/** Latin, Greek and Cyrillic with no combining accent. In the built-in fonts, each of these is one glyph. */
const PLAIN = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2004\u2010-\u2027]*$/;

/** A heading: large enough for the gaps of “To” and “Wa” to show, unless its letters are kerned. */
const WORDS = /\p{Lu}\p{Ll}/u;
/** The signs among the pictographs, such as © and ™, belong to the text. */
const PICTURE = /(?![\0-\u2199])\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20e3/u;

/** Turns lines of text into glyphs, so that a line is drawn exactly as it was measured. */
export class Fonts {
  /** Why the user's font cannot be used. The built-in ones then stand in. */
  readonly problem?: Phrase;
  readonly hasUserFont: boolean = false;
  /** For the regular and the bold weight: the faces to try, of which DejaVu Sans is the last. */
  private readonly faces: readonly Face[][];
  private readonly emoji?: Face;
  /** The lines that were shaped lately, for each weight and each way of giving a direction. */
  private readonly recent = Array.from({ length: 6 }, () => new Map<string, ShapedLine>());

  constructor({ regular, bold, look, emoji, own }: FontFiles) {
    this.problem =
      own && ('problem' in own ? own.problem : (fontProblem(own.regular) ?? (own.bold && fontProblem(own.bold))));
    this.faces = [[new Face(regular)], [new Face(bold)]];
    this.emoji = emoji && new Face(emoji);
    if (look) [look.regular, look.bold].forEach((bytes, weight) => this.faces[weight].unshift(new Face(bytes)));
    if (!own || 'problem' in own || this.problem) return;
    this.hasUserFont = true;
    this.faces[0].unshift(new Face(own.regular.bytes));
    this.faces[1].unshift(own.bold ? new Face(own.bold.bytes) : new Face(own.regular.bytes, THICKENING));
  }

  /** Whether a look or the user has chosen a font. */
  get hasTypeface(): boolean {
    return this.faces[0].length > 1;
  }

  /** The height of capitals at a size of one point. */
  get capHeight(): number {
    return this.heightOf('H');
  }

  /** The height of small letters at a size of one point. */
  get xHeight(): number {
    return this.heightOf('x');
  }

  readonly measure = (text: string, bold: boolean): number => {
    if (!this.isPlain(text, bold)) return this.shape(text, bold).width;
    const faces = this.faces[Number(bold)];
    let width = 0;
    for (const character of text) width += faceWith(character, faces).glyphFor(character)?.width ?? UNKNOWN_WIDTH;
    return width;
  };

  /** Without `rtl`, the line runs as its first letter does. */
  shape(text: string, bold: boolean, rtl?: boolean): ShapedLine {
    const recent = this.recent[Number(bold) + (rtl === undefined ? 0 : rtl ? 2 : 4)];
    let line = recent.get(text);
    if (!line) {
      if (recent.size >= MAX_CACHED_LINES) recent.clear();
      const faces = this.faces[Number(bold)];
      line =
        !rtl && this.isPlain(text, bold)
          ? shapePlainLine(text, faces)
          : shapeLine(text, rtl ?? startsFromRight(text), faces, this.emoji);
      recent.set(text, line);
    }
    return line;
  }

  private isPlain(text: string, bold: boolean): boolean {
    return !this.hasUserFont && PLAIN.test(text) && !(bold && this.hasTypeface && WORDS.test(text));
  }

  private heightOf(letter: string): number {
    return faceWith(letter, this.faces[0]).heightOf(letter) ?? 0;
  }
}

/** The first face that has a character, or else the last. */
function faceWith(character: string, faces: readonly Face[]): Face {
  let index = 0;
  while (index < faces.length - 1 && !faces[index].glyphFor(character)) index++;
  return faces[index];
}

/** One glyph for each character, side by side. This is many times as fast as full shaping. */
function shapePlainLine(text: string, faces: readonly Face[]): ShapedLine {
  const line: ShapedLine = { glyphs: [], width: 0, lacking: [], unsupported: [] };
  for (const character of text) {
    const face = faceWith(character, faces);
    const glyph = face.glyphFor(character);
    if (glyph) line.glyphs.push({ face, id: glyph.id, text: character, x: line.width, y: 0 });
    else line.lacking.push(character);
    line.width += glyph?.width ?? UNKNOWN_WIDTH;
  }
  return line;
}

function shapeLine(text: string, rtl: boolean, faces: readonly Face[], emoji?: Face): ShapedLine {
  const line: ShapedLine = { glyphs: [], width: 0, lacking: [], unsupported: [] };
  const runs = runsOf(text, rtl);
  for (const piece of runs.flatMap((run) => byFace(run, faces, emoji))) {
    if (piece.face && piece.script !== 'Other') {
      const { glyphs, width, hasLifted } = piece.face.shape(piece);
      line.hasLifted ||= hasLifted;
      for (const glyph of glyphs) line.glyphs.push({ ...glyph, x: line.width + glyph.x });
      line.width += width;
      continue;
    }
    const clusters = piece.text.match(CLUSTER) ?? [];
    const absent = clusters.filter((cluster) => !faces.some((face) => face.has(cluster)));
    if (piece.script === 'Other') line.unsupported.push(...(piece.text.match(/\p{L}[\p{L}\p{M}]*|\S/u) ?? []));
    else line.lacking = line.lacking.concat(absent.length > 0 ? absent : piece.text);
    line.width += clusters.length * UNKNOWN_WIDTH;
  }
  const meant = runs.map((run) => run.text).join('');
  if (!runs.some((run) => run.rtl) && readingOf(line.glyphs) !== meant) line.actualText = meant;
  return line;
}

function readingOf(glyphs: readonly Glyph[]): string {
  return glyphs.map(({ text }) => text).join('');
}

/** A run cut where its font changes, from left to right. A word of joined letters stays in one font. */
function byFace(run: Run, faces: readonly Face[], emoji?: Face): (Run & { face?: Face })[] {
  const pieces: (Run & { face?: Face })[] = [];
  const joined = isJoined(run.script);
  for (const [text] of run.text.matchAll(joined ? /[\p{L}\p{M}\u200c\u200d]+|[^]\p{M}*/gu : CLUSTER)) {
    const last = pieces.at(-1);
    const first = text === ' ' && last?.face !== emoji ? last?.face : PICTURE.test(text) ? emoji : undefined;
    const face = (first ? [first, ...faces] : faces).find((each) => each.has(text) && (!joined || each.canJoin));
    if (last && last.face === face) last.text += text;
    else pieces.push({ ...run, text, face });
  }
  return run.rtl ? pieces.reverse() : pieces;
}
