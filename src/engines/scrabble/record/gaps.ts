import { isMove } from './progress';
import type { TurnLine } from './types';

/** A turn that the record lacks. */
export interface Gap {
  player: number;
  points: number;
}

/**
 * The missing turns, by the index of the line that follows each. A turn counts as missing only if both signs are there:
 * another player moves twice in a row, and the skipped player's total then jumps.
 */
export function findGaps(lines: readonly TurnLine[], seats: readonly (number | undefined)[]): Map<number, Gap> {
  const gaps = new Map<number, Gap>();
  const totals = new Map<number, number | undefined>();
  /** The lines of the moves since each player's last. */
  const movesSince = new Map(seats.map((seat) => [seat, Array<number>()]));
  for (const [index, { kind, points, total }] of lines.entries()) {
    const player = seats[index];
    // An unreadable or unassigned line may be the missing turn itself, and is reported elsewhere.
    if (player === undefined || !kind) break;
    const before = totals.has(player) ? totals.get(player) : 0;
    const jump = before !== undefined && points && total ? total.value - points.value - before : 0;
    const repeatedMove = movesSince
      .get(player)
      ?.find((move, count, moves) => jump > 0 && moves.slice(0, count).some((other) => seats[other] === seats[move]));
    if (repeatedMove !== undefined) gaps.set(repeatedMove, { player, points: jump });
    totals.set(player, total?.value);
    if (isMove({ kind })) for (const moves of movesSince.values()) moves.push(index);
    movesSince.set(player, []);
  }
  return gaps;
}
