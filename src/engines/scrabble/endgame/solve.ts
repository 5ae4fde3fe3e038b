import { mapProgress, type Work } from '../../common';
import type { MoveFinder } from '../moves/finder';
import { rackCodes } from '../moves/rackStates';
import type { Effort, Move } from '../moves/types';
import { Endgame } from './game';
import { EndgameSearch, type Solution } from './search';

/** Where the search gives up. Normal effort is some ten seconds. */
export const ENDGAME_STEPS: Record<Effort, number> = { normal: 24_000_000, high: 240_000_000 };
/** Of those steps: for each move of a ranking after the best, and for each later move of a line that is not exact. */
const SHARES = { otherMove: 1 / 40, laterMove: 1 / 400 };

export interface EndgameResult {
  /** The lead that the player on turn gains by the end, with these moves. */
  value: number;
  /** The players' moves in turn, with null for a pass. */
  line: (Move | null)[];
  /** False where the search was cut short, so that either player may have better. */
  isExact: boolean;
}

interface EndgameOptions {
  maxSteps: number;
  /** How many of the best moves are wanted. */
  limit?: number;
  /** By default, the tiles that the player on turn cannot see. */
  opponentRack?: readonly string[];
}

/** The best moves with the bag empty, best first, each with its line. There is at least one. */
export function* solvingEndgame(
  finder: MoveFinder,
  { maxSteps, limit = 1, opponentRack = finder.unseen }: EndgameOptions,
): Work<EndgameResult[]> {
  const { position, rules, rack, lexicon, rudeWords } = finder;
  const racks = [rack.codesOf(rack.full), rackCodes(opponentRack, rules.set)];
  const game = new Endgame(position.board, racks, rules, lexicon, rudeWords);
  const search = new EndgameSearch(game);
  const count = Math.min(limit, game.list(0, []) + 1);
  const allSteps = maxSteps * (1 + (count - 1) * SHARES.otherMove);

  const solve = (steps: number, skipped?: number[]): Work<Solution> =>
    mapProgress(search.solve(steps, skipped), (taken) => Math.min(1, taken / allSteps));

  function* playOut({ play, isExact }: Solution): Work<EndgameResult> {
    const move = play ? game.toMove(play) : null;
    const final = game.finalValue(play);
    if (final !== undefined) return { value: final, line: [move], isExact };
    game.make(play);
    // What follows a proven move is proven too, and mostly still in the table.
    const next = yield* solve(isExact ? Infinity : maxSteps * SHARES.laterMove);
    const rest = yield* playOut(next);
    game.takeBack();
    return { value: (play?.points ?? 0) - rest.value, line: [move, ...rest.line], isExact };
  }

  const results: EndgameResult[] = [];
  const skipped: number[] = [];
  while (results.length < count) {
    const solution = yield* solve(maxSteps * (results.length === 0 ? 1 : SHARES.otherMove), skipped);
    results.push(yield* playOut(solution));
    skipped.push(solution.index);
  }
  // The longest search chose the first, so only a proven value can put another above it. That does not prove it the best.
  const [first] = results;
  const [best, ...others] = results
    .map((each) => (each.isExact ? each : { ...each, value: Math.min(each.value, first.value) }))
    .sort((a, b) => b.value - a.value);
  return [{ ...best, isExact: first.isExact }, ...others];
}
