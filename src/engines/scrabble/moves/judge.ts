import type { TileSet } from '../../common';
import { RACK_SIZE } from '../play';
import { onRack, readRack } from '../rack';
import type { Hand } from './hand';
import type { LeaveModel } from './leaves';
import type { Position, RankedExchange } from './types';

/** About what it costs, at the end of a game, to give the other player one more turn. */
const COST_OF_STAYING_IN = 10;

/** Says what leaves are worth in one position, from no more than the player on turn can see. */
export class Judge {
  private readonly inBag: number;
  /** The points of all tiles that are on neither the board nor the rack. */
  private readonly unseenPoints: number;

  /** Without a model, every leave is worth 0. */
  constructor(
    { board, rack, players = 2 }: Position,
    private readonly set: TileSet,
    private readonly model: LeaveModel | undefined,
  ) {
    const laid: string[] = [];
    for (const row of board) for (const tile of row) if (tile) laid.push(onRack(tile));
    const tileCount = set.tiles.reduce((sum, { count }) => sum + count, set.blanks);
    const allPoints = set.tiles.reduce((sum, { count, points }) => sum + count * points, 0);
    this.inBag = Math.max(0, tileCount - laid.length - players * RACK_SIZE);
    this.unseenPoints = Math.max(0, allPoints - this.pointsOf(laid) - this.pointsOf(readRack(rack)));
  }

  get canExchange(): boolean {
    return this.inBag >= RACK_SIZE;
  }

  leaveValue(tiles: readonly string[]): number {
    if (!this.model) return 0;
    if (this.inBag > 0) return this.model.valueOf(tiles);
    // At the end, tiles left on a rack count against their holder and for the player who went out.
    return tiles.length === 0 ? 2 * this.unseenPoints : -2 * this.pointsOf(tiles) - COST_OF_STAYING_IN;
  }

  /** By the state of the hand. */
  leaveValues(hand: Hand): Float64Array {
    return new Float64Array(hand.full + 1).map((_, state) => this.leaveValue(hand.tilesOf(state)));
  }

  bestExchange(hand: Hand, leaveValues: Float64Array): RankedExchange | undefined {
    if (!this.model || !this.canExchange || hand.size === 0) return undefined;
    let kept = 0;
    for (let state = 1; state < hand.full; state++) if (leaveValues[state] > leaveValues[kept]) kept = state;
    return { exchange: hand.write(hand.full - kept), leave: hand.write(kept), value: leaveValues[kept] };
  }

  private pointsOf(tiles: readonly string[]): number {
    return tiles.reduce((sum, tile) => sum + (this.set.byText.get(tile)?.points ?? 0), 0);
  }
}
