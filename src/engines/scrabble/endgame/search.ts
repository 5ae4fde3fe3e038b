import type { FoundPlay } from '../moves/foundPlay';
import type { Endgame } from './game';
import { Guesser } from './guesses';
import { MoveList, NO_MOVE } from './moveList';
import { PositionTable, UNBOUNDED } from './table';

const STEPS_PER_POSITION = 8;
const STEPS_PER_PAUSE = 5000;

/** A search pauses with the steps taken so far. */
type Pausing<Result> = Generator<number, Result, undefined>;

export interface Solution {
  /** The move's index among the position's plays. */
  index: number;
  /** Undefined for a pass. */
  play: FoundPlay | undefined;
  isExact: boolean;
}

/**
 * Alpha-beta with iterative deepening. Beside its value, which may rest on guesses, each position gets bounds that rest
 * only on games played to their end. The search is over when the two bounds meet, which is long before it is as deep
 * as the longest game.
 */
export class EndgameSearch {
  private readonly table = new PositionTable();
  private readonly guesser: Guesser;
  /** By the number of moves made. */
  private readonly lists: MoveList[] = [];
  private ownSteps = 0;
  private nextPause = 0;
  private limit = Infinity;
  /** Of the position that was searched last: the proven bounds, and the best move. */
  private low = 0;
  private high = 0;
  private bestIndex = 0;

  constructor(private readonly game: Endgame) {
    this.guesser = new Guesser(game);
  }

  get steps(): number {
    return this.ownSteps + this.game.steps;
  }

  /** The best move but for those of `skipped`, of which one must be left. */
  *solve(maxSteps: number, skipped: readonly number[] = []): Pausing<Solution> {
    const { game, table } = this;
    const limit = this.steps + maxSteps;
    const slot = table.slotOf(game.hash(0));
    const known = table.has(slot, game.hash(1)) ? table.moves[slot] : NO_MOVE;
    this.limit = Infinity;
    for (let depth = 1, solution: Solution | undefined; ; depth++) {
      const moves = this.listMoves();
      this.ownSteps += this.guesser.guess(moves);
      for (const index of skipped) moves.highs[index] = -UNBOUNDED;
      const first = depth <= 2 && known !== NO_MOVE ? known : (solution?.index ?? NO_MOVE);
      yield* this.searchMoves(moves, first, depth, -UNBOUNDED, UNBOUNDED);
      if (solution && this.steps > this.limit) return solution;
      solution = { index: this.bestIndex, play: moves.playAt(this.bestIndex), isExact: this.low === this.high };
      if (solution.isExact) return solution;
      this.limit = limit;
    }
  }

  private listMoves(): MoveList {
    const { game } = this;
    const moves = (this.lists[game.movesMade] ??= new MoveList());
    moves.load(game, game.side);
    this.ownSteps += STEPS_PER_POSITION;
    return moves;
  }

  /** The lead that the player on turn gains. At or beyond `alpha` or `beta`, it is only a bound. */
  private *search(depth: number, alpha: number, beta: number): Pausing<number> {
    const { game, table } = this;
    const slot = table.slotOf(game.hash(0));
    const check = game.hash(1);
    const isKnown = table.has(slot, check);
    const known = isKnown ? this.lookUp(slot, depth, alpha, beta) : undefined;
    if (known !== undefined) return known;
    if (this.steps >= this.nextPause) {
      this.nextPause = this.steps + STEPS_PER_PAUSE;
      yield this.steps;
    }

    const moves = this.listMoves();
    const out = moves.bestOut();
    let value = out === NO_MOVE ? -UNBOUNDED : (game.finalValue(moves.playAt(out)) ?? 0);
    if (value >= beta) [this.low, this.high, this.bestIndex] = [value, UNBOUNDED, out];
    else {
      this.ownSteps += this.guesser.guess(moves);
      const first = isKnown ? table.moves[slot] : NO_MOVE;
      value = yield* this.searchMoves(moves, first, depth, Math.max(alpha, value - 1), beta);
      if (this.steps > this.limit) return 0;
    }

    table.claim(slot, check);
    this.low = table.provenLows[slot] = Math.max(this.low, table.provenLows[slot]);
    this.high = table.provenHighs[slot] = Math.min(this.high, table.provenHighs[slot]);
    value = Math.max(this.low, Math.min(this.high, value));
    table.lows[slot] = value > alpha ? value : -UNBOUNDED;
    table.highs[slot] = value < beta ? value : UNBOUNDED;
    table.depths[slot] = depth;
    table.moves[slot] = this.bestIndex;
    return value;
  }

  /** Tries the moves, `first` before the others. At a depth of 1 their guesses stand in for a search. */
  private *searchMoves(moves: MoveList, first: number, depth: number, alpha: number, beta: number): Pausing<number> {
    const { game } = this;
    const length = moves.sort(alpha, beta, depth > 1 ? first : NO_MOVE);
    let best = -UNBOUNDED;
    let bestIndex = first;
    let low = -UNBOUNDED;
    let provenIndex = NO_MOVE;
    for (let rank = 0; rank < length && best < beta; rank++) {
      const index = moves.indexAt(rank);
      const toBeat = Math.max(alpha, best);
      if (moves.highs[index] <= toBeat) continue;
      const play = moves.playAt(index);
      let value = moves.guesses[index];
      let proven = game.finalValue(play);
      if (proven === undefined && depth > 1) {
        const points = play ? play.points : 0;
        game.make(play);
        // The first move is most often the best, so the others are only asked whether they beat it.
        const window = rank === 0 ? beta : toBeat + 1;
        value = points - (yield* this.search(depth - 1, points - window, points - toBeat));
        if (value >= window && value < beta && this.steps <= this.limit)
          value = points - (yield* this.search(depth - 1, points - beta, points - toBeat));
        game.takeBack();
        if (this.steps > this.limit) return 0;
        if (this.high < UNBOUNDED) proven = points - this.high;
        moves.highs[index] = Math.min(moves.highs[index], points - this.low);
        value = Math.min(value, moves.highs[index]);
      }
      if (proven !== undefined && proven > low) [low, provenIndex] = [proven, index];
      if (value > toBeat) bestIndex = index;
      best = Math.max(best, value);
    }

    let high = -UNBOUNDED;
    for (let i = 0; i <= moves.count; i++) {
      high = Math.max(high, moves.highs[i]);
      if (moves.highs[i] <= alpha) best = Math.max(best, moves.highs[i]);
    }
    this.low = low;
    this.high = high;
    this.bestIndex = low >= best ? provenIndex : bestIndex;
    return best;
  }

  /** The value that the table has for this search, if any. */
  private lookUp(slot: number, depth: number, alpha: number, beta: number): number | undefined {
    const { table } = this;
    const low = (this.low = table.provenLows[slot]);
    const high = (this.high = table.provenHighs[slot]);
    if (low >= beta || low === high) return low;
    if (high <= alpha) return high;
    if (table.depths[slot] < depth) return undefined;
    if (table.lows[slot] >= beta || table.lows[slot] === table.highs[slot]) return table.lows[slot];
    return table.highs[slot] <= alpha ? table.highs[slot] : undefined;
  }
}
