import type { Span } from '../../common';
import type { Pragma } from './types';

/** A line such as `#rack1 AEINRST`. It holds until its player's next turn. */
interface RackLine<T> extends Span {
  rack: string;
  player: number;
  /** That turn. Undefined while the rack is still held. */
  turn?: T;
}

/** Where a turn is and whose, which is known before it is scored. */
interface SeatedTurn {
  start: number;
  player: number | undefined;
}

interface Lines<T> {
  pragmas: readonly Pragma[];
  turns: readonly T[];
}

export function rackLinesOf<T extends SeatedTurn>({ pragmas, turns }: Lines<T>): RackLine<T>[] {
  const rackLines: RackLine<T>[] = [];
  const nextTurns = new Map<number | undefined, T>();
  let above = turns.length - 1;
  for (const { name, start, end, value } of pragmas.toReversed()) {
    for (; above >= 0 && turns[above].start > start; above--) nextTurns.set(turns[above].player, turns[above]);
    if (!name.startsWith('rack')) continue;
    const player = Number(name.at(-1)) - 1;
    rackLines.push({ start, end, rack: value.text, player, turn: nextTurns.get(player) });
  }
  return rackLines.reverse();
}

/** The racks as they were entered: by the turn that used each, or by its player while it is still held. */
export function enteredRacks<T extends SeatedTurn>(record: Lines<T>): Map<T | number, string> {
  return new Map(rackLinesOf(record).map(({ turn, player, rack }) => [turn ?? player, rack]));
}

/** An empty string is an unknown rack, and gets no line. */
export function writeRackLines(racks: readonly string[]): string[] {
  return racks.flatMap((rack, seat) => (rack ? `#rack${seat + 1} ${rack}` : []));
}
