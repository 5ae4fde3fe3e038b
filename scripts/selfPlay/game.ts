// Whole games between two programs: for learning leave values, for the tests and for the benchmark.
import { Random, type TileSet } from '../../src/engines/common';
import {
  emptyBoard,
  faceValue,
  fullBag,
  RACK_SIZE,
  readRack,
  without,
  writeTiles,
  type Board,
  type ComputerMove,
} from '../../src/engines/scrabble';
import { withMove } from '../../src/engines/scrabble/moves/withMove';

export interface PlayerView {
  board: Board;
  rack: string;
  /** The player's own total first. */
  totals: [number, number];
}

export type Player = (view: PlayerView) => ComputerMove;

export interface PlayedTurn extends PlayerView {
  choice: ComputerMove;
  /** Before the turn. */
  inBag: number;
}

const SCORELESS_TURNS_TO_END = 6;

/** The seed fixes the order of the bag. The first player has the turns of even index. */
export function playGame(set: TileSet, seed: string, players: [Player, Player]) {
  const random = new Random(seed);
  const bag = random.shuffle(fullBag(set));
  const filled = (rack: string[]) => [...rack, ...bag.splice(0, RACK_SIZE - rack.length)];
  const racks = [filled([]), filled([])];
  const totals = [0, 0];
  const turns: PlayedTurn[] = [];
  let board = emptyBoard();

  for (let scoreless = 0; scoreless < SCORELESS_TURNS_TO_END && racks.every(({ length }) => length > 0);) {
    const side = turns.length % 2;
    const view: PlayerView = { board, rack: writeTiles(racks[side]), totals: [totals[side], totals[1 - side]] };
    const choice = players[side](view);
    turns.push({ ...view, choice, inBag: bag.length });
    scoreless++;
    if (choice && 'exchange' in choice) {
      if (bag.length < RACK_SIZE) throw new Error(`An exchange with ${bag.length} tiles in the bag.`);
      const returned = readRack(choice.exchange);
      racks[side] = filled(without(racks[side], returned));
      for (const tile of returned) bag.splice(random.below(bag.length + 1), 0, tile);
    } else if (choice) {
      board = withMove(board, choice, set);
      totals[side] += choice.points;
      racks[side] = filled(readRack(choice.leave));
      scoreless = 0;
    }
  }

  const left = racks.map((rack) => faceValue(rack, set));
  return { turns, totals: totals.map((total, side) => total + (racks[side].length ? -left[side] : left[1 - side])) };
}

/** Plays each deal from both sides. A tie is half a win. */
export function playMatch(set: TileSet, seed: string, deals: number, player: Player, opponent: Player) {
  let [wins, points, opponentPoints] = [0, 0, 0];
  for (let deal = 0; deal < deals; deal++) {
    const first = playGame(set, `${seed} ${deal}`, [player, opponent]).totals;
    const second = playGame(set, `${seed} ${deal}`, [opponent, player]).totals.reverse();
    for (const [own, other] of [first, second]) {
      wins += (1 + Math.sign(own - other)) / 2;
      points += own;
      opponentPoints += other;
    }
  }
  const games = 2 * deals;
  return { share: wins / games, points: points / games, opponentPoints: opponentPoints / games };
}
