import { getOrCreate } from '../../common';
import { ENDS_WORD, firstTile, graphIndexOf, NEXT_SHIFT, type GraphIndex, type GraphLexicon } from '../../lexicon';
import { BOARD_SIZE, type Board } from '../board';
import { SQUARES } from '../play';
import type { Rules } from '../rules';
import type { FoundPlay } from './foundPlay';
import { mixBits } from './mixBits';
import { spellsRudeWord } from './rudeWords';
import { crossing, isSquare, LINE_LENGTH, LINE_STARTS, SQUARE_COUNT, startAt } from './squares';

export const EMPTY = -1;
export const NO_CROSS_WORD = -1;
const EVERY_TILE = -1;
/** The code for something on the board that is not a tile of the set. No word runs through it. */
export const UNKNOWN_TILE = 32;

interface LinesOptions {
  /** Lets a play make a rude word, along its line or across it. */
  rudeWords: boolean;
  /** The only tiles that will ever be laid, as bits. Fewer make cross-checks cheaper, and more lines alike. */
  tilesInPlay?: number;
}

const factors = new WeakMap<Rules, Record<'letter' | 'word', Uint8Array>>();

function factorsOf(rules: Rules): Record<'letter' | 'word', Uint8Array> {
  const table = (part: 'letter' | 'word'): Uint8Array =>
    Uint8Array.from({ length: SQUARE_COUNT }, (_, square) => {
      const { row, column } = startAt(square);
      return SQUARES[rules.premiums.at(row)?.at(column) ?? 'plain'][part];
    });
  return getOrCreate(factors, rules, () => ({ letter: table('letter'), word: table('word') }));
}

/** The tiles and the cross-checks of a board's lines. A play can be put down and taken back, which updates only what it touches. */
export class BoardLines {
  readonly graphIndexes: readonly GraphIndex[];
  readonly rudeWords: boolean;
  readonly letterFactors: Uint8Array;
  readonly wordFactors: Uint8Array;
  /** The code of the tile on each square. */
  readonly codes = new Int8Array(SQUARE_COUNT).fill(EMPTY);
  /** The points of that tile, which are 0 for a blank and only for a blank. */
  readonly points = new Uint8Array(SQUARE_COUNT);
  /** The tiles that may be laid on each square, as bits. */
  readonly allowed = new Int32Array(SQUARE_COUNT).fill(EVERY_TILE);
  /** The points of the tiles that a new one would join into a cross word. */
  readonly crossPoints = new Int16Array(SQUARE_COUNT).fill(NO_CROSS_WORD);
  /** Two numbers for each line, which stand for all of the above in it. Lines with the same have the same plays. */
  readonly hashes = new Int32Array((2 * SQUARE_COUNT) / LINE_LENGTH);
  private readonly tilesInPlay: number;
  /** What the squares held before each change: the square, its cross-check and its cross points. */
  private readonly journal: number[] = [];
  private journalLength = 0;
  private readonly crossWord = Array.from({ length: LINE_LENGTH }, () => 0);

  constructor(
    board: Board,
    readonly rules: Rules,
    readonly lexicon: GraphLexicon,
    { rudeWords, tilesInPlay = EVERY_TILE }: LinesOptions,
  ) {
    ({ letter: this.letterFactors, word: this.wordFactors } = factorsOf(rules));
    this.graphIndexes = lexicon.graphs.map(graphIndexOf);
    this.rudeWords = rudeWords;
    this.tilesInPlay = tilesInPlay;
    const { byText } = rules.set;
    for (let row = 0; row < BOARD_SIZE; row++) {
      for (let column = 0; column < BOARD_SIZE; column++) {
        const text = board[row][column];
        if (!text) continue;
        const real = byText.get(text);
        const code = (real ?? byText.get(text.toUpperCase()))?.code ?? UNKNOWN_TILE;
        this.put(row * LINE_LENGTH + column, code, real?.points ?? 0);
      }
    }
    for (const first of LINE_STARTS) {
      for (let square = first; isSquare(square); square++) {
        if (this.hasTile(square - 1) || this.hasTile(square + 1)) this.updateCrossCheck(square);
      }
    }
  }

  get isEmpty(): boolean {
    return this.journalLength === 0;
  }

  hasTile(square: number): boolean {
    return square >= 0 && this.codes[square] !== EMPTY;
  }

  /** The first square without a tile, going back (-1) or on (1) from this one. It may be off the board. */
  nextGap(square: number, step: -1 | 1): number {
    do square += step;
    while (this.hasTile(square));
    return square;
  }

  /** Puts a play down. Returns a mark for `takeBackTo`. */
  place({ start, length, codes, blanks }: FoundPlay): number {
    const mark = this.journalLength;
    const { tiles } = this.rules.set;
    for (let i = 0; i < length; i++) {
      if (this.codes[start + i] !== EMPTY) continue;
      this.put(start + i, codes[i], (blanks >>> i) & 1 ? 0 : tiles[codes[i]].points);
      const crossSquare = crossing(start + i);
      this.updateCrossCheck(this.nextGap(crossSquare, -1));
      this.updateCrossCheck(this.nextGap(crossSquare, 1));
    }
    this.updateCrossCheck(start - 1);
    this.updateCrossCheck(start + length);
    return mark;
  }

  /** Takes back the play that gave this mark, and all since. */
  takeBackTo(mark: number): void {
    const { journal } = this;
    while (this.journalLength > mark) {
      const at = (this.journalLength -= 3);
      this.write(journal[at], EMPTY, 0, journal[at + 1], journal[at + 2]);
    }
  }

  private put(square: number, code: number, points: number): void {
    this.change(square, code, points, 0, NO_CROSS_WORD);
    this.change(crossing(square), code, points, 0, NO_CROSS_WORD);
  }

  /** The tiles beside an empty square are the cross word of plays in the other direction, and limit what fits. */
  private updateCrossCheck(square: number): void {
    if (!isSquare(square) || this.hasTile(square)) return;
    const { crossWord } = this;
    const start = this.nextGap(square, -1) + 1;
    const length = this.nextGap(square, 1) - start;
    let points = 0;
    for (let i = 0; i < length; i++) {
      crossWord[i] = this.codes[start + i];
      points += this.points[start + i];
    }
    let allowed = 0;
    for (let i = 0; i < this.graphIndexes.length; i++) {
      const graphIndex = this.graphIndexes[i];
      const before = this.followBoardTiles(graphIndex, graphIndex.rootEdge, start);
      for (let tiles = graphIndex.tiles[before >>> NEXT_SHIFT] & this.tilesInPlay; tiles !== 0; tiles &= tiles - 1) {
        const code = (crossWord[square - start] = firstTile(tiles));
        if (!(this.followBoardTiles(graphIndex, graphIndex.follow(before, code), square + 1) & ENDS_WORD)) continue;
        if (this.rudeWords || !spellsRudeWord(crossWord, length, this.rules.set)) allowed |= 1 << code;
      }
    }
    this.change(crossing(square), EMPTY, 0, allowed, allowed === 0 ? 0 : points);
  }

  /** Follows the board's tiles from `square` up to the next gap. Returns the last edge, or 0 if no word has them. */
  private followBoardTiles(graphIndex: GraphIndex, edge: number, square: number): number {
    for (; edge !== 0 && this.codes[square] !== EMPTY; square++) {
      edge = this.codes[square] === UNKNOWN_TILE ? 0 : graphIndex.follow(edge, this.codes[square]);
    }
    return edge;
  }

  /** Only an empty square is ever changed. */
  private change(square: number, code: number, points: number, allowed: number, crossPoints: number): void {
    const { journal } = this;
    journal[this.journalLength++] = square;
    journal[this.journalLength++] = this.allowed[square];
    journal[this.journalLength++] = this.crossPoints[square];
    this.write(square, code, points, allowed, crossPoints);
  }

  private write(square: number, code: number, points: number, allowed: number, crossPoints: number): void {
    this.toggleHash(square);
    this.codes[square] = code;
    this.points[square] = points;
    this.allowed[square] = allowed;
    this.crossPoints[square] = crossPoints;
    this.toggleHash(square);
  }

  private toggleHash(square: number): void {
    const { hashes, allowed } = this;
    const content = square | ((this.codes[square] + 1) << 9) | (this.points[square] << 15);
    const all = content | ((this.crossPoints[square] + 1) << 20);
    const at = 2 * (square >> 4);
    hashes[at] ^= mixBits(mixBits(all) + allowed[square]);
    hashes[at + 1] ^= mixBits(mixBits(~allowed[square]) - all);
  }
}
