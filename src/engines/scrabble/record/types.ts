import type { Problem, Span, TileLanguage, TextSpan } from '../../common';
import type { Board, Spot, Start } from '../board';

export interface Player {
  /** The name that the turns go by. It has no spaces. */
  nick: string;
  name: string;
}

export interface PlacedTile extends Spot {
  tile: string;
}

export interface FormedWord {
  /** Small letters are blanks. */
  word: string;
  points: number;
  /** Such as `(8×2 + 1 + 1) × 2`. */
  arithmetic: string;
}

/** Tiles on the board, and what they score there. */
export interface Play {
  /** Where the whole word starts. */
  start: Start;
  /** The whole word, with the tiles that it runs through. */
  letters: string[];
  /** The tiles that came from the rack. */
  placed: PlacedTile[];
  /** The word itself, then its cross words. */
  words: FormedWord[];
  /** 50 for a bingo, else 0. */
  bonus: number;
  points: number;
}

/** `end` counts the tiles that are left on a rack, for or against a player. `other` is a remark that GCG lacks. */
export type TurnKind = 'play' | 'withdrawn' | 'pass' | 'exchange' | 'challenge' | 'time' | 'end' | 'other';

/** One line of the score sheet. Its span is the line's. */
export interface Turn extends Span {
  /** An index into `players`. */
  player: number;
  kind: TurnKind;
  /** As far as it is known. `?` is a blank, and a tile of two letters stands in brackets. */
  rack: string;
  /** How many tiles the player held, which is more than `rack` has where that is partial. */
  held: number;
  /** `8D` or `D8`, for a play and for its withdrawal. */
  at?: string;
  /** The whole word of a play or of its withdrawal; the remark of `other`. */
  word?: string;
  /** The tiles of `end`; those of an exchange, or their number. */
  tiles?: string;
  /** What a play puts on the board, or what its withdrawal takes off. Absent where it could not be laid. */
  play?: Play;
  /** The correct points and total, even if the record has wrong ones. */
  points: number;
  total: number;
  note?: string;
}

export interface GcgGame {
  players: Player[];
  turns: Turn[];
  totals: number[];
  /** After the last turn. */
  board: Board;
  /** The tile set that the scores were worked out with. */
  tiles: TileLanguage;
  problems: Problem[];
}

export interface WrittenNumber extends Span {
  value: number;
}

/** A turn as it is written, before a tile set or a board gives it a meaning. */
export interface TurnLine extends Span {
  nick: TextSpan;
  /** Absent where the line cannot be read. */
  kind?: TurnKind;
  rack?: TextSpan;
  at?: TextSpan;
  /** The word of a play, the tiles of an exchange or of the end, or a remark. */
  what: TextSpan;
  points?: WrittenNumber;
  total?: WrittenNumber;
  /** False for a line as a person types it, without the `>` or the points and total. */
  isComplete: boolean;
  note?: string;
}

/** A line such as `#player1 ann Ann Lee`. Its span is the line's. */
export interface Pragma extends Span {
  /** In small letters, without the `#`. */
  name: string;
  value: TextSpan;
}

/** A game, with the details that are needed to edit its text. */
export interface GameRecord extends GcgGame {
  title?: string;
  pragmas: Pragma[];
  /** The lines of all notes. */
  noteLines: Span[];
  /** The line of each turn. */
  lines: TurnLine[];
  /** What each player holds after the last turn, as far as the `#rack1`, `#rack2`, … lines say. */
  racks: string[];
  /** How many tiles each player holds after the last turn. */
  held: number[];
  /** False once a turn could not be followed, so that the board may lack tiles. */
  isBoardSure: boolean;
}
