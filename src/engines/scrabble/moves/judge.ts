import type { TileSet } from '../../common';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import { bagSize, unseenTiles } from '../record/bag';
import { faceValue } from '../record/letters';
import type { Hand } from './hand';
import type { LeaveModel } from './leaves';
import type { TurnPosition, RankedExchange } from './types';

/** About what it costs, at the end of a game, to give the other player one more turn. */
const COST_OF_STAYING_IN = 10;

/** Says what leaves are worth in one position, from no more than the player on turn can see. */
export class Judge {
  readonly inBag: number;
  /** The tiles on the other racks. They can be told only once the bag is empty, and until then this is empty too. */
  readonly othersTiles: string[];

  /** Without a model, every leave is worth 0. */
  constructor(
    { board, rack, players = 2 }: TurnPosition,
    private readonly set: TileSet,
    private readonly model: LeaveModel | undefined,
  ) {
    this.inBag = bagSize(board, players, set);
    this.othersTiles = this.inBag === 0 ? unseenTiles(board, readRack(rack), set) : [];
  }

  get canExchange(): boolean {
    return this.inBag >= RACK_SIZE;
  }

  leaveValue(tiles: readonly string[]): number {
    if (!this.model) return 0;
    if (this.inBag > 0) return this.model.valueOf(tiles);
    // At the end, tiles left on a rack count against their holder and for the player who went out.
    return tiles.length === 0
      ? 2 * faceValue(this.othersTiles, this.set)
      : -2 * faceValue(tiles, this.set) - COST_OF_STAYING_IN;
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
}
