import { BOARD_SIZE } from '../board';
import { BINGO_BONUS, RACK_SIZE } from '../play';
import type { Hand } from './hand';
import { EMPTY, FIRST_DOWN, FOREIGN, LINE_LENGTH, NO_CROSS_WORD, PLACE, SQUARE_COUNT, type BoardLines } from './lines';

/** A square where a word can start. */
export interface WordStart {
  start: number;
  /** How many tiles are laid before the word touches the board. */
  lead: number;
  /** The lengths that the word can have, shortest first. */
  reaches: Reach[];
  /** The highest of their ceilings. */
  ceiling: number;
}

export interface Reach {
  length: number;
  /** The product of the word premiums under the new tiles. */
  wordFactor: number;
  /** What the play scores whatever its new tiles are: those of the board, and the bingo. */
  fixedPoints: number;
  /** The most that the leave can be worth. */
  bestLeave: number;
  /** No play of this length has a higher value. */
  ceiling: number;
}

/** Every slot of a board, the most promising first. `bestLeaves` is indexed by how many tiles are left. */
export function findSlots(lines: BoardLines, hand: Hand, bestLeaves: readonly number[]): WordStart[] {
  const slots: WordStart[] = [];
  for (let first = 0; first < SQUARE_COUNT - LINE_LENGTH; first += LINE_LENGTH) {
    let contact = Infinity;
    for (let start = first + BOARD_SIZE - 1; start >= first; start--) {
      if (lines.contacts[start]) contact = start;
      if (contact - start > hand.size || lines.hasTile(start - 1)) continue;
      const slot = measure(lines, hand, bestLeaves, start, contact);
      if (slot.reaches.length > 0) slots.push(slot);
    }
  }
  return slots.sort((a, b) => b.ceiling - a.ceiling);
}

/** How often the points of a tile on this square count, in the main word and the cross word together. */
export function weightOf(lines: BoardLines, square: number, wordFactor: number): number {
  const cross = lines.crossPoints[square] === NO_CROSS_WORD ? 0 : lines.wordFactors[square];
  return lines.letterFactors[square] * (wordFactor + cross);
}

function measure(
  lines: BoardLines,
  hand: Hand,
  bestLeaves: readonly number[],
  start: number,
  contact: number,
): WordStart {
  const { codes, crossPoints, wordFactors } = lines;
  const slot: WordStart = { start, lead: contact - start, reaches: [], ceiling: -Infinity };
  let [laid, wordFactor, throughPoints, crossWords] = [0, 1, 0, 0];
  let isAlsoAcross = false;
  for (let square = start; (square & PLACE) < BOARD_SIZE && codes[square] !== FOREIGN; square++) {
    if (codes[square] !== EMPTY) {
      throughPoints += lines.points[square];
    } else {
      if (laid === hand.size || (lines.allowed[square] & hand.playable[hand.full]) === 0) break;
      const hasCrossWord = crossPoints[square] !== NO_CROSS_WORD;
      laid++;
      wordFactor *= wordFactors[square];
      if (hasCrossWord) crossWords += crossPoints[square] * wordFactors[square];
      // One tile that makes a word both ways is one play, which is named by its row.
      isAlsoAcross = laid === 1 && hasCrossWord && square >= FIRST_DOWN;
    }
    if (square < contact || square === start || laid === 0 || isAlsoAcross || codes[square + 1] !== EMPTY) continue;
    const fixedPoints = throughPoints * wordFactor + crossWords + (laid === RACK_SIZE ? BINGO_BONUS : 0);
    const bestLeave = bestLeaves[hand.size - laid];
    const ceiling = fixedPoints + mostPoints(lines, hand, start, square, wordFactor) + bestLeave;
    slot.reaches.push({ length: square + 1 - start, wordFactor, fixedPoints, bestLeave, ceiling });
    slot.ceiling = Math.max(slot.ceiling, ceiling);
  }
  return slot;
}

const weights = new Int32Array(RACK_SIZE);

/** What the rack would add with its best tiles on the best squares, whether or not that spells anything. */
function mostPoints(lines: BoardLines, hand: Hand, first: number, last: number, wordFactor: number): number {
  let count = 0;
  for (let square = first; square <= last; square++) {
    if (lines.codes[square] !== EMPTY) continue;
    const weight = weightOf(lines, square, wordFactor);
    let rank = count++;
    for (; rank > 0 && weights[rank - 1] < weight; rank--) weights[rank] = weights[rank - 1];
    weights[rank] = weight;
  }
  let points = 0;
  for (let rank = 0; rank < count; rank++) points += weights[rank] * hand.ranked[rank];
  return points;
}
