import type { TileSet } from '../../common';
import { GraphLexicon, graphIndexOf, type Lexicon } from '../../lexicon';
import { BOARD_SIZE, writeStart, type Board } from '../board';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import { RackStates } from './rackStates';
import { crossing, EMPTY, BoardLines, NO_CROSS_WORD, startAt } from './lines';
import { searchPlays, type SearchOptions } from './search';
import type { FoundPlay } from './shortlist';
import type { Move } from './types';

/** Finds the plays for one rack on one board, and converts them to `Move`s. */
export class MoveFinder {
  readonly set: TileSet;
  readonly rack: RackStates;
  private readonly lines: BoardLines;

  /** Undefined unless the board is 15 by 15, the rack has at most seven tiles, and the lexicon is a `GraphLexicon`. */
  static of(board: Board, rack: string, lexicon: Lexicon): MoveFinder | undefined {
    const tiles = readRack(rack);
    const isBoard = board.length === BOARD_SIZE && board.every((row) => row.length === BOARD_SIZE);
    return isBoard && tiles.length <= RACK_SIZE && lexicon instanceof GraphLexicon
      ? new MoveFinder(board, tiles, lexicon)
      : undefined;
  }

  private constructor(
    board: Board,
    tiles: readonly string[],
    readonly lexicon: GraphLexicon,
  ) {
    this.set = lexicon.set;
    this.rack = new RackStates(tiles, this.set);
    this.lines = new BoardLines(board, this.set, lexicon.graphs.map(graphIndexOf));
  }

  /** Best first. Without leave values, that is by points. */
  plays({ limit = Infinity, leaveValues, accepts }: Partial<SearchOptions>): FoundPlay[] {
    if (!(limit >= 1)) return [];
    return searchPlays(this.lines, this.rack, this.lexicon.graphs, {
      limit: Math.floor(limit),
      leaveValues: leaveValues ?? new Float64Array(this.rack.full + 1),
      accepts,
    });
  }

  toMove({ start, codes, blanks, points, left }: FoundPlay): Move {
    const { lines, set } = this;
    let word = '';
    for (let i = 0; i < codes.length; i++) {
      const { text } = set.tiles[codes[i]];
      const isBlank = lines.codes[start + i] === EMPTY ? (blanks >>> i) & 1 : lines.points[start + i] === 0;
      word += isBlank ? text.toLowerCase() : text;
    }
    return { at: writeStart(startAt(start)), word, points, leave: this.rack.write(left) };
  }

  /** The main word and the cross words that a play makes, in capitals. */
  wordsOf({ start, codes }: FoundPlay): string[] {
    const { lines, set } = this;
    const spell = (word: readonly number[]): string => word.map((code) => set.tiles[code].text).join('');
    const words = [spell(codes)];
    codes.forEach((code, i) => {
      if (lines.crossPoints[start + i] === NO_CROSS_WORD) return;
      const run = lines.runAround(crossing(start + i));
      words.push(spell(Array.from(lines.codes.subarray(run.start, run.end), (each) => (each === EMPTY ? code : each))));
    });
    return words;
  }
}
