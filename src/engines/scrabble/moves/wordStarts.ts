import { BOARD_SIZE } from '../board';
import { BINGO_BONUS, RACK_SIZE } from '../play';
import type { RackStates } from './rackStates';
import {
  EMPTY,
  FIRST_DOWN,
  UNKNOWN_TILE,
  LINE_LENGTH,
  NO_CROSS_WORD,
  PLACE_MASK,
  SQUARE_COUNT,
  type BoardLines,
} from './lines';

/** A square where a word can start. */
export interface WordStart {
  start: number;
  /** How many tiles are laid before the word touches the board. */
  prefixLength: number;
  /** One for each length that the word can have, shortest first. */
  bounds: LengthBound[];
  /** The highest `upperBound` in `bounds`. */
  upperBound: number;
}

export interface LengthBound {
  length: number;
  /** The product of the word premiums under the new tiles. */
  wordFactor: number;
  /** The points that do not depend on the new tiles: those of the tiles on the board, and the bingo. */
  fixedPoints: number;
  /** The most that the leave can be worth. */
  bestLeave: number;
  /** No play of this length has a higher value. */
  upperBound: number;
}

/** Every word start on a board, the most promising first. `bestLeaves` is indexed by how many tiles are left. */
export function findWordStarts(lines: BoardLines, rack: RackStates, bestLeaves: readonly number[]): WordStart[] {
  const wordStarts: WordStart[] = [];
  for (let first = 0; first < SQUARE_COUNT - LINE_LENGTH; first += LINE_LENGTH) {
    let contact = Infinity;
    for (let start = first + BOARD_SIZE - 1; start >= first; start--) {
      if (lines.contacts[start]) contact = start;
      if (contact - start > rack.size || lines.hasTile(start - 1)) continue;
      const wordStart = measure(lines, rack, bestLeaves, start, contact);
      if (wordStart.bounds.length > 0) wordStarts.push(wordStart);
    }
  }
  return wordStarts.sort((a, b) => b.upperBound - a.upperBound);
}

/** How often the points of a tile on this square count, in the main word and the cross word together. */
export function weightOf(lines: BoardLines, square: number, wordFactor: number): number {
  const cross = lines.crossPoints[square] === NO_CROSS_WORD ? 0 : lines.wordFactors[square];
  return lines.letterFactors[square] * (wordFactor + cross);
}

function measure(
  lines: BoardLines,
  rack: RackStates,
  bestLeaves: readonly number[],
  start: number,
  contact: number,
): WordStart {
  const { codes, crossPoints, wordFactors } = lines;
  const wordStart: WordStart = { start, prefixLength: contact - start, bounds: [], upperBound: -Infinity };
  let [laid, wordFactor, throughPoints, crossWords] = [0, 1, 0, 0];
  let isAlsoAcross = false;
  for (let square = start; (square & PLACE_MASK) < BOARD_SIZE && codes[square] !== UNKNOWN_TILE; square++) {
    if (codes[square] !== EMPTY) {
      throughPoints += lines.points[square];
    } else {
      if (laid === rack.size || (lines.allowed[square] & rack.playable[rack.full]) === 0) break;
      const hasCrossWord = crossPoints[square] !== NO_CROSS_WORD;
      laid++;
      wordFactor *= wordFactors[square];
      if (hasCrossWord) crossWords += crossPoints[square] * wordFactors[square];
      // A single tile that makes a word both ways is one play, and is listed only as the play across.
      isAlsoAcross = laid === 1 && hasCrossWord && square >= FIRST_DOWN;
    }
    if (square < contact || square === start || laid === 0 || isAlsoAcross || codes[square + 1] !== EMPTY) continue;
    const fixedPoints = throughPoints * wordFactor + crossWords + (laid === RACK_SIZE ? BINGO_BONUS : 0);
    const bestLeave = bestLeaves[rack.size - laid];
    const upperBound = fixedPoints + maxRackPoints(lines, rack, start, square, wordFactor) + bestLeave;
    wordStart.bounds.push({ length: square + 1 - start, wordFactor, fixedPoints, bestLeave, upperBound });
    wordStart.upperBound = Math.max(wordStart.upperBound, upperBound);
  }
  return wordStart;
}

const weights = new Int32Array(RACK_SIZE);

/** What the rack would add with its best tiles on the best squares, whether or not that spells anything. */
function maxRackPoints(lines: BoardLines, rack: RackStates, first: number, last: number, wordFactor: number): number {
  let count = 0;
  for (let square = first; square <= last; square++) {
    if (lines.codes[square] !== EMPTY) continue;
    const weight = weightOf(lines, square, wordFactor);
    let rank = count++;
    for (; rank > 0 && weights[rank - 1] < weight; rank--) weights[rank] = weights[rank - 1];
    weights[rank] = weight;
  }
  let points = 0;
  for (let rank = 0; rank < count; rank++) points += weights[rank] * rack.sortedPoints[rank];
  return points;
}
