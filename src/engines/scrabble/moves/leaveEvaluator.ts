import type { TileSet } from '../../common';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import { bagSize, unseenTiles } from '../record/bag';
import { faceValue } from '../record/letters';
import type { RackStates } from './rackStates';
import type { LeaveModel } from './leaves';
import type { TurnPosition, RankedExchange } from './types';

/** About what it costs, at the end of a game, to give the other player one more turn. */
const COST_OF_NOT_GOING_OUT = 10;

/** Values the leaves in one position, using only what the player on turn can see. */
export class LeaveEvaluator {
  readonly inBag: number;
  /** The tiles on the other racks. Empty until the bag is empty, since only then can they be deduced. */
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
      : -2 * faceValue(tiles, this.set) - COST_OF_NOT_GOING_OUT;
  }

  /** The value of each leave, indexed by rack state. */
  leaveValues(rack: RackStates): Float64Array {
    return new Float64Array(rack.full + 1).map((_, state) => this.leaveValue(rack.tilesOf(state)));
  }

  bestExchange(rack: RackStates, leaveValues: Float64Array): RankedExchange | undefined {
    if (!this.model || !this.canExchange || rack.size === 0) return undefined;
    let kept = 0;
    for (let state = 1; state < rack.full; state++) if (leaveValues[state] > leaveValues[kept]) kept = state;
    return { exchange: rack.write(rack.full - kept), leave: rack.write(kept), value: leaveValues[kept] };
  }
}
