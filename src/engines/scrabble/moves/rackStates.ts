import type { TileSet } from '../../common';
import { BLANK, writeTiles } from '../rack';

/** No tile set has more kinds of tile. */
const MAX_KINDS = 32;

/**
 * A rack and all its possible leaves. Each leave is a state: a mixed-radix number with one digit per kind of tile. 0 is
 * the empty rack, and seven tiles have at most 128 states, so the search needs only small lookup tables.
 */
export class RackStates {
  /** The state of the whole rack. */
  readonly full: number;
  readonly size: number;
  /** By state: the tiles that can be laid, as bits. With a blank, every bit is set. */
  readonly playable: Int32Array;
  /** By state: the tiles that can be laid without a blank. */
  readonly real: Int32Array;
  /** By state: how many tiles there are. */
  readonly sizes: Uint8Array;
  /** By code: how far laying that real tile lowers the state. */
  readonly steps = new Int32Array(MAX_KINDS);
  /** Blanks are the highest digit, so a state has a blank if and only if it is at least this value. */
  readonly blankStep: number;
  /** By code: the tile's points, or 0 where only a blank can lay it. */
  readonly points = new Uint8Array(MAX_KINDS);
  /** The points of the rack's tiles, highest first. */
  readonly sortedPoints: number[];
  private readonly digits: { tile: string; step: number; count: number }[] = [];
  private readonly leaves: (string | undefined)[] = [];

  /** A letter that the set has no tile for is never laid. */
  constructor(tiles: readonly string[], set: TileSet) {
    const order = (tile: string): number => (tile === BLANK ? MAX_KINDS : (set.byText.get(tile)?.code ?? -1));
    let states = 1;
    for (const tile of [...new Set(tiles)].sort((a, b) => order(a) - order(b))) {
      const count = tiles.filter((each) => each === tile).length;
      this.digits.push({ tile, step: states, count });
      states *= count + 1;
    }
    this.full = states - 1;
    this.size = tiles.length;
    this.blankStep = this.digits.find(({ tile }) => tile === BLANK)?.step ?? states;
    this.sortedPoints = tiles.map((tile) => set.byText.get(tile)?.points ?? 0).sort((a, b) => b - a);
    this.real = new Int32Array(states);
    this.sizes = new Uint8Array(states);
    for (const { tile, step, count } of this.digits) {
      const kind = set.byText.get(tile);
      if (kind) [this.steps[kind.code], this.points[kind.code]] = [step, kind.points];
      for (let state = step; state < step * (count + 1); state++) {
        this.real[state] = this.real[state - step] | (kind ? 1 << kind.code : 0);
        this.sizes[state] = this.sizes[state - step] + 1;
      }
    }
    this.playable = this.real.slice().fill(-1, this.blankStep);
  }

  /** The state after laying a playable tile. A blank is spent only where no real tile is left. */
  after(state: number, code: number): number {
    return state - ((this.real[state] >>> code) & 1 ? this.steps[code] : this.blankStep);
  }

  tilesOf(state: number): string[] {
    const tiles: string[] = [];
    for (const { tile, step, count } of this.digits) {
      for (let left = Math.floor(state / step) % (count + 1); left > 0; left--) tiles.push(tile);
    }
    return tiles;
  }

  write(state: number): string {
    return (this.leaves[state] ??= writeTiles(this.tilesOf(state)));
  }
}
