import type { Work } from '../../common';
import { ENDGAME_STEPS, solvingEndgame, type EndgameResult } from '../endgame/solve';
import type { MoveFinder } from '../moves/finder';
import type { AnyMove, Effort } from '../moves/types';
import { candidatesOf, isSameMove, toAnyMove, toCandidate } from './candidates';
import { simulating } from './simulate';
import { chanceAbove, finalChance } from './winChance';

/** The steps of all playouts together. Normal effort is a few seconds. */
const SIMULATION_STEPS: Record<Effort, number> = { normal: 20_000, high: 200_000 };
/** How many of an endgame's moves are listed. */
const ENDGAME_MOVES = 10;
/** About how many points the value of an endgame may be off, where its search was cut short. */
const ENDGAME_DEVIATION = 8;

export interface AnalyzedMove {
  move: AnyMove;
  /** From 0 to 1. A draw is half a win. */
  winChance: number;
  /** The lead that is to be expected at the end of the game, the present one included. */
  spread: number;
  /** Present where the bag is empty. */
  endgame?: EndgameResult;
}

interface AnalysisOptions {
  effort?: Effort;
  seed?: string;
  /** Replaces the effort while the bag has tiles. */
  maxSteps?: number;
  /** A move that is to be among the candidates, while the bag has tiles. */
  alsoTried?: AnyMove;
}

/** The most promising moves of a game for two, best first: solved where the bag is empty, and simulated before that. */
export function* analyzing(finder: MoveFinder, lead: number, options: AnalysisOptions = {}): Work<AnalyzedMove[]> {
  const { effort = 'normal', seed = '', maxSteps = SIMULATION_STEPS[effort], alsoTried } = options;
  if (finder.isEndgame) {
    const results = yield* solvingEndgame(finder, { maxSteps: ENDGAME_STEPS[effort], limit: ENDGAME_MOVES });
    // A value that is not proven has some chance either way, which must not lift it above a better one.
    let winChance = 1;
    return results.map((endgame) => ({
      move: endgame.line[0],
      winChance: (winChance = Math.min(winChance, endgameChance(lead, endgame))),
      spread: lead + endgame.value,
      endgame,
    }));
  }
  const candidates = candidatesOf(finder.withLeaves());
  if (alsoTried !== undefined && !candidates.some((each) => isSameMove(toAnyMove(each, finder), alsoTried)))
    candidates.push(toCandidate(alsoTried, finder));
  const estimates = yield* simulating(finder, candidates, lead, { maxSteps, seed });
  return estimates.map(({ candidate, winChance, spread }) => ({
    move: toAnyMove(candidate, finder),
    winChance,
    spread,
  }));
}

export function endgameChance(lead: number, { value, isExact }: Pick<EndgameResult, 'value' | 'isExact'>): number {
  return isExact ? finalChance(lead + value) : chanceAbove((lead + value) / ENDGAME_DEVIATION);
}
