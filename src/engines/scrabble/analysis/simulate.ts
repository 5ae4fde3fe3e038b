import { Random, sum, type Work } from '../../common';
import { AnagramFilter } from '../moves/anagramFilter';
import type { MoveFinder } from '../moves/finder';
import { rackCodes } from '../moves/rackStates';
import { RACK_SIZE } from '../play';
import { Playout, type Candidate } from './playout';

/** A candidate is dropped once it trails the leader by so many standard errors, but not before so many trials. */
const HOPELESS = { errors: 2.5, trials: 32 };
const TRIALS_PER_ROUND = 16;
/** As the budget is spent, the field is cut to at most these sizes, so that the last few get most trials. */
const FIELD_SIZES = [Infinity, 12, 7, 4, 3];
/** Where a game is all but decided, points still tell the candidates apart. This is their worth as a chance of winning. */
const CHANCE_PER_POINT = 0.00002;

interface Estimate {
  candidate: Candidate;
  /** From 0 to 1. */
  winChance: number;
  /** The lead that is to be expected at the end of the game. */
  spread: number;
}

/** The results of one candidate, by trial. All candidates meet the same tiles in a trial, so luck cancels out. */
interface Trials {
  candidate: Candidate;
  winChances: number[];
  spreads: number[];
}

/** Orders of the unseen tiles, in which each tile is on the opponent's rack about as often as any other. */
export function* dealsOf(finder: MoveFinder, seed: string): Generator<number[], never> {
  const random = new Random(seed);
  const unseen = rackCodes(finder.unseen, finder.rules.set);
  for (;;) {
    random.shuffle(unseen);
    for (let from = 0; from === 0 || from + RACK_SIZE <= unseen.length; from += RACK_SIZE)
      yield [...unseen.slice(from, from + RACK_SIZE), ...random.shuffle(unseen.toSpliced(from, RACK_SIZE))];
  }
}

/** Tries each candidate against racks drawn from the unseen tiles, until `maxSteps` are taken or one is left. Best first. */
export function* simulating(
  finder: MoveFinder,
  candidates: readonly Candidate[],
  lead: number,
  { maxSteps, seed }: { maxSteps: number; seed: string },
): Work<Estimate[]> {
  const playout = new Playout(finder, lead, yield* AnagramFilter.building(finder.lexicon));
  const deals = dealsOf(finder, seed);
  const all = candidates.map((candidate): Trials => ({ candidate, winChances: [], spreads: [] }));
  let field = all;
  // A trial may end with the move that is tried, so that counts too.
  for (let spent = 0, tried = 0; spent < 1;) {
    for (let trial = 0; trial < TRIALS_PER_ROUND; trial++) {
      const unseen = deals.next().value;
      for (const { candidate, winChances, spreads } of field) {
        playout.run(candidate, unseen);
        winChances.push(playout.winChance);
        spreads.push(playout.finalLead);
        spent = Math.max(playout.steps, ++tried) / maxSteps;
        yield Math.min(1, spent);
      }
    }
    const totals = new Map(field.map((each) => [each, sum(merits(each))]));
    field = field.toSorted((a, b) => (totals.get(b) ?? 0) - (totals.get(a) ?? 0));
    if (field[0].spreads.length < HOPELESS.trials) continue;
    const [leader] = field;
    field = field
      .filter((each) => !isHopeless(each, leader))
      .slice(0, FIELD_SIZES[Math.floor(spent * FIELD_SIZES.length)]);
    if (field.length === 1 && leader.spreads.length >= 4 * HOPELESS.trials) break;
  }
  return estimates(all, field[0]);
}

function merits({ winChances, spreads }: Trials): number[] {
  return winChances.map((chance, trial) => chance + CHANCE_PER_POINT * spreads[trial]);
}

function isHopeless(trials: Trials, leader: Trials): boolean {
  const gaps = differences(merits(leader), merits(trials));
  const gap = mean(gaps);
  const variance = mean(gaps.map((each) => (each - gap) * (each - gap)));
  return gap > HOPELESS.errors * Math.sqrt(variance / gaps.length);
}

/** A candidate that was dropped is measured against the leader in the trials that both had, and is never put above it. */
function estimates(all: readonly Trials[], leader: Trials): Estimate[] {
  const [winChance, spread] = [mean(leader.winChances), mean(leader.spreads)];
  const others = all
    .filter((each) => each !== leader)
    .map(({ candidate, winChances, spreads }) => ({
      candidate,
      winChance: Math.max(0, winChance - Math.max(0, mean(differences(leader.winChances, winChances)))),
      spread: spread - mean(differences(leader.spreads, spreads)),
    }))
    .sort((a, b) => b.winChance - a.winChance || b.spread - a.spread);
  return [{ candidate: leader.candidate, winChance, spread }, ...others];
}

/** As many as the second list has. */
function differences(first: readonly number[], second: readonly number[]): number[] {
  return second.map((value, index) => first[index] - value);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
