import { GraphLexicon, type Lexicon } from '../../lexicon';
import { BOARD_SIZE, writeStart } from '../board';
import { RACK_SIZE } from '../play';
import { readRack, writeTiles } from '../rack';
import { bagSize, unseenTiles } from '../record/bag';
import { faceValue, isOfSet } from '../record/letters';
import { rulesOf, type Rules } from '../rules';
import { Shortlist, type FoundPlay } from './foundPlay';
import { learnedLeaves, type LeaveModel } from './leaves';
import { bestKept, NO_GOING_OUT, valueLeaves } from './leaveValues';
import { BoardLines, EMPTY, NO_CROSS_WORD } from './lines';
import { rackCodes, type RackStates } from './rackStates';
import { spell } from './rudeWords';
import { PlaySearch } from './search';
import { crossing, startAt } from './squares';
import type { Move, TurnPosition } from './types';

/** A play as a `Move`. It must not be on the lines yet. */
export function toMove({ start, length, codes, blanks, points }: FoundPlay, lines: BoardLines, leave: string): Move {
  let word = '';
  for (let i = 0; i < length; i++) {
    const { text } = lines.rules.set.tiles[codes[i]];
    const isBlank = lines.codes[start + i] === EMPTY ? (blanks >>> i) & 1 : lines.points[start + i] === 0;
    word += isBlank ? text.toLowerCase() : text;
  }
  return { at: writeStart(startAt(start)), word, points, leave };
}

/** Finds the plays of the player on turn, using only what that player can see. */
export class MoveFinder {
  readonly rules: Rules;
  readonly rack: RackStates;
  readonly inBag: number;
  private readonly lines: BoardLines;
  private readonly search: PlaySearch;
  /** The rack's letters that the set has no tile for. They are never laid. */
  private readonly strays: string;
  private readonly written: (string | undefined)[] = [];
  private model?: LeaveModel;

  /** Undefined unless the board is 15 by 15, the rack has at most seven tiles, and the lexicon is a `GraphLexicon`. */
  static of(position: TurnPosition, lexicon: Lexicon, rudeWords = false): MoveFinder | undefined {
    const { board, rack } = position;
    const isBoard = board.length === BOARD_SIZE && board.every((row) => row.length === BOARD_SIZE);
    return isBoard && readRack(rack).length <= RACK_SIZE && lexicon instanceof GraphLexicon
      ? new MoveFinder(position, lexicon, rudeWords)
      : undefined;
  }

  private constructor(
    readonly position: TurnPosition,
    readonly lexicon: GraphLexicon,
    readonly rudeWords: boolean,
  ) {
    const { board, rack, game, players = 2 } = position;
    const { set } = (this.rules = rulesOf(lexicon.set.language, game));
    const tiles = readRack(rack);
    this.inBag = bagSize(board, players, set);
    this.strays = writeTiles(tiles.filter((tile) => !isOfSet(tile, set)));
    this.lines = new BoardLines(board, this.rules, lexicon, { rudeWords });
    this.search = new PlaySearch(this.lines);
    this.rack = this.search.rack.load(rackCodes(tiles, set));
    this.search.reset();
  }

  /** The tiles that the player cannot see. */
  get unseen(): string[] {
    return unseenTiles(this.position.board, readRack(this.position.rack), this.rules.set);
  }

  /** Whether the player holds more: as the position says, or as more is unseen than the bag and the other racks hold. */
  get isRackPartial(): boolean {
    const { players = 2, held = 0 } = this.position;
    const { size } = this.rack;
    return size < held || (size < RACK_SIZE && this.unseen.length > this.inBag + (players - 1) * RACK_SIZE);
  }

  /** Whether two play, both have tiles, and all of the rack is known. */
  get canLookAhead(): boolean {
    return (this.position.players ?? 2) === 2 && this.rack.size > 0 && this.unseen.length > 0 && !this.isRackPartial;
  }

  /** Whether the unseen tiles can only be the opponent's rack. */
  get isEndgame(): boolean {
    return this.inBag === 0 && this.canLookAhead;
  }

  get isByPoints(): boolean {
    return !this.model;
  }

  get hasExchangesLeft(): boolean {
    return (this.position.exchanges ?? 0) < this.rules.maxExchanges;
  }

  /** From here on, a play's value includes its leave, where there is a model. */
  withLeaves(model = learnedLeaves(this.rules)): this {
    this.model = model;
    // Who holds more than is known cannot go out with what is.
    const canGoOut = this.inBag === 0 && !this.isRackPartial;
    valueLeaves(this.search, model, canGoOut ? faceValue(this.unseen, this.rules.set) : NO_GOING_OUT);
    return this;
  }

  leaveValue(state: number): number {
    return this.search.leaves[state];
  }

  /** Best first. */
  plays(limit = Infinity, accepts?: (play: FoundPlay) => boolean): FoundPlay[] {
    if (!(limit >= 1)) return [];
    const shortlist = new Shortlist(Math.floor(limit), accepts);
    this.search.searchBoard(shortlist);
    return shortlist.best();
  }

  /** The tiles to put back. Undefined where the rules allow none, and without a model. */
  bestExchange(): { exchange: string; value: number } | undefined {
    const kept = this.model && this.hasExchangesLeft ? bestKept(this.search, this.inBag, this.rules) : -1;
    if (kept < 0) return undefined;
    return { exchange: this.rack.write(this.rack.full - kept), value: this.leaveValue(kept) };
  }

  toMove(play: FoundPlay): Move {
    return toMove(play, this.lines, this.write(play.left));
  }

  /** The main word and the cross words that a play makes, in capitals. */
  wordsOf({ start, length, codes }: FoundPlay): string[] {
    const { lines, rules } = this;
    const words = [spell(codes, length, rules.set)];
    for (let i = 0; i < length; i++) {
      if (lines.crossPoints[start + i] === NO_CROSS_WORD) continue;
      const square = crossing(start + i);
      const run = lines.codes.subarray(lines.nextGap(square, -1) + 1, lines.nextGap(square, 1));
      const word = Array.from(run, (code) => (code === EMPTY ? codes[i] : code));
      words.push(spell(word, word.length, rules.set));
    }
    return words;
  }

  private write(state: number): string {
    return (this.written[state] ??= this.strays + this.rack.write(state));
  }
}
