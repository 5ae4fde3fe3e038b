import type { TileSet } from '../../common';
import { ENDS_WORD, firstTile, NEXT_SHIFT, type GraphIndex } from '../../lexicon';
import { BOARD_SIZE, CENTRE, premiumAt, type Board, type Start } from '../board';
import { SQUARES } from '../play';

/** A line is 15 squares and one of padding, so a square's place in its line is the low four bits of its index. */
export const LINE_LENGTH = 16;
export const PLACE_MASK = LINE_LENGTH - 1;
/** The rows come first. The squares from this one on are the same board again, column by column. */
export const FIRST_DOWN = LINE_LENGTH * LINE_LENGTH;
export const SQUARE_COUNT = 2 * FIRST_DOWN;

export const EMPTY = -1;
export const NO_CROSS_WORD = -1;
const EVERY_TILE = -1;
/** The code for something on the board that is not a tile of the set. No word runs through it. */
export const UNKNOWN_TILE = 32;

/** The same square of the board, in the line that crosses this one. */
export function crossing(square: number): number {
  return ((square & FIRST_DOWN) ^ FIRST_DOWN) | ((square & PLACE_MASK) << 4) | ((square >> 4) & PLACE_MASK);
}

export function startAt(square: number): Start {
  const [line, place] = [(square >> 4) & PLACE_MASK, square & PLACE_MASK];
  return square < FIRST_DOWN ? { row: line, column: place, down: false } : { row: place, column: line, down: true };
}

let premiums: { letterFactors: Uint8Array; wordFactors: Uint8Array } | undefined;

function premiumTables(): NonNullable<typeof premiums> {
  const table = (part: 'letter' | 'word'): Uint8Array =>
    Uint8Array.from({ length: SQUARE_COUNT }, (_, square) => {
      const { row, column } = startAt(square);
      return row < BOARD_SIZE && column < BOARD_SIZE ? SQUARES[premiumAt(row, column)][part] : 1;
    });
  return (premiums ??= { letterFactors: table('letter'), wordFactors: table('word') });
}

/** A board as 30 lines to play along (15 rows, 15 columns), with the cross-checks of each square. */
export class BoardLines {
  readonly letterFactors = premiumTables().letterFactors;
  readonly wordFactors = premiumTables().wordFactors;
  /** The code of the tile on each square. */
  readonly codes = new Int8Array(SQUARE_COUNT).fill(EMPTY);
  /** The points of that tile, which are 0 for a blank and only for a blank. */
  readonly points = new Uint8Array(SQUARE_COUNT);
  /** The tiles that may be laid on each square, as bits. */
  readonly allowed = new Int32Array(SQUARE_COUNT);
  /** The points of the tiles that a new one would join into a cross word. */
  readonly crossPoints = new Int16Array(SQUARE_COUNT).fill(NO_CROSS_WORD);
  /** 1 for the squares of which a play must cover one: tiles, squares with a cross word, an empty board's centre. */
  readonly contacts = new Uint8Array(SQUARE_COUNT);

  constructor(board: Board, set: TileSet, graphIndexes: readonly GraphIndex[]) {
    for (let row = 0; row < BOARD_SIZE; row++) {
      for (let column = 0; column < BOARD_SIZE; column++) {
        this.put(row * LINE_LENGTH + column, board[row][column], set);
      }
    }
    const centre = CENTRE * LINE_LENGTH + CENTRE;
    if (!this.contacts.includes(1)) this.contacts[centre] = this.contacts[crossing(centre)] = 1;
    for (let square = 0; square < SQUARE_COUNT - LINE_LENGTH; square++) {
      const isOpen = (square & PLACE_MASK) < BOARD_SIZE && !this.hasTile(square);
      if (isOpen && (this.hasTile(square - 1) || this.hasTile(square + 1)))
        this.computeCrossCheck(square, graphIndexes);
    }
  }

  hasTile(square: number): boolean {
    return square >= 0 && this.codes[square] !== EMPTY;
  }

  /** The squares of the word that a tile on this square would be part of. The end is exclusive. */
  runAround(square: number): { start: number; end: number } {
    let [start, end] = [square, square + 1];
    while (this.hasTile(start - 1)) start--;
    while (this.hasTile(end)) end++;
    return { start, end };
  }

  private put(square: number, text: string | null, set: TileSet): void {
    const crossSquare = crossing(square);
    if (!text) {
      this.allowed[square] = this.allowed[crossSquare] = EVERY_TILE;
      return;
    }
    const real = set.byText.get(text);
    this.codes[square] = this.codes[crossSquare] = (real ?? set.byText.get(text.toUpperCase()))?.code ?? UNKNOWN_TILE;
    this.points[square] = this.points[crossSquare] = real?.points ?? 0;
    this.contacts[square] = this.contacts[crossSquare] = 1;
  }

  /** The tiles beside an empty square are the cross word of plays in the other direction, and limit what fits. */
  private computeCrossCheck(square: number, graphIndexes: readonly GraphIndex[]): void {
    const { start, end } = this.runAround(square);
    let allowed = 0;
    for (const graphIndex of graphIndexes) {
      const before = this.followBoardTiles(graphIndex, graphIndex.rootEdge, start);
      for (let tiles = graphIndex.tiles[before >>> NEXT_SHIFT]; tiles !== 0; tiles &= tiles - 1) {
        const code = firstTile(tiles);
        if (this.followBoardTiles(graphIndex, graphIndex.follow(before, code), square + 1) & ENDS_WORD)
          allowed |= 1 << code;
      }
    }
    let points = 0;
    for (let each = start; each < end; each++) points += this.points[each];
    const crossSquare = crossing(square);
    this.allowed[crossSquare] = allowed;
    this.crossPoints[crossSquare] = points;
    this.contacts[crossSquare] = 1;
  }

  /** Follows the board's tiles from `square` up to the next gap. Returns the last edge, or 0 if no word has them. */
  followBoardTiles(graphIndex: GraphIndex, edge: number, square: number): number {
    for (; edge !== 0 && this.codes[square] !== EMPTY; square++) {
      edge = this.codes[square] === UNKNOWN_TILE ? 0 : graphIndex.follow(edge, this.codes[square]);
    }
    return edge;
  }
}
