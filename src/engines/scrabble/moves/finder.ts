import type { TileSet } from '../../common';
import { GraphLexicon, outlookOf, type Lexicon } from '../../lexicon';
import { BOARD_SIZE, writeStart, type Board } from '../board';
import { RACK_SIZE } from '../play';
import { readRack } from '../rack';
import { Hand } from './hand';
import { crossing, EMPTY, BoardLines, NO_CROSS_WORD, startAt } from './lines';
import { searchPlays, type Wanted } from './search';
import type { FoundPlay } from './shortlist';
import type { Move } from './types';

/** A rack before a board: finds its plays, and puts them into words. */
export class MoveFinder {
  readonly set: TileSet;
  readonly hand: Hand;
  private readonly lines: BoardLines;

  /** Nothing for a board that is not 15 by 15, a rack of more than seven tiles, or a lexicon of other making. */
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
    this.hand = new Hand(tiles, this.set);
    this.lines = new BoardLines(board, this.set, lexicon.graphs.map(outlookOf));
  }

  /** Best first. Without leave values, that is by points. */
  plays({ limit = Infinity, leaveValues, accepts }: Partial<Wanted>): FoundPlay[] {
    if (!(limit >= 1)) return [];
    return searchPlays(this.lines, this.hand, this.lexicon.graphs, {
      limit: Math.floor(limit),
      leaveValues: leaveValues ?? new Float64Array(this.hand.full + 1),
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
    return { at: writeStart(startAt(start)), word, points, leave: this.hand.write(left) };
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
