import type { TileSet } from '../../common';
import { readWrittenRack } from './letters';
import type { Pragma, Turn } from './types';

/** A line such as `#rack1 AEINRST`. It holds until its player's next turn. */
export interface RackLine extends Pragma {
  player: number;
  /** That turn. Undefined while the rack is still held. */
  turn?: Turn;
}

export function rackLinesOf({ pragmas, turns }: { pragmas: readonly Pragma[]; turns: readonly Turn[] }): RackLine[] {
  return pragmas
    .filter(({ name }) => name.startsWith('rack'))
    .map((pragma) => {
      const player = Number(pragma.name.at(-1)) - 1;
      return { ...pragma, player, turn: turns.find((turn) => turn.player === player && turn.start > pragma.start) };
    });
}

/** The tiles that were entered for a player's turn or, without one, for the turn to come. */
export function enteredRack(lines: readonly RackLine[], player: number, set: TileSet, turn?: Turn): string[] {
  return readWrittenRack(lines.findLast((line) => line.player === player && line.turn === turn)?.value.text ?? '', set);
}

/** An empty string is an unknown rack, and gets no line. */
export function writeRackLines(racks: readonly string[]): string[] {
  return racks.flatMap((rack, seat) => (rack ? `#rack${seat + 1} ${rack}` : []));
}
