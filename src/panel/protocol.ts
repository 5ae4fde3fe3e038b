// What the extension and the panel's page say to each other. Every text in a view is already translated.
import type { Handicap, Scorecard, Season } from '../engines/bowling';
import type { Problem, ScoredWord, Span, TileLanguage } from '../engines/common';
import type { Duel, Tile } from '../engines/scrabble';
import type { WordSearchSheet } from '../engines/wordSearch';

/** The options that the panel has controls for. Their values are written as in a word list. */
export type Control = 'size' | 'directions' | 'shape' | 'case' | 'seed';
export type ControlValues = Readonly<Partial<Record<Control, string>>>;

export interface ScrabbleSource {
  readonly kind: 'scrabble';
  readonly texts: readonly string[];
  readonly isDuel: boolean;
  readonly tiles: TileLanguage;
}

export interface PuzzleSource {
  readonly kind: 'puzzle';
  readonly uri: string;
  /** 0-based. */
  readonly page: number;
  /** By page: what the controls have changed and the list does not say. */
  readonly overrides: Readonly<Record<number, ControlValues | undefined>>;
}

/** A text of its own, a span of a document, or a whole document. */
export interface BowlingSource {
  readonly kind: 'bowling';
  readonly text?: string;
  readonly uri?: string;
  readonly span?: Span;
  /** An offset into that text, span or document. */
  readonly cursor: number;
}

/** Enough to show the same thing again after a reload. It is stored, so a change here needs a migration. */
export type Source = ScrabbleSource | PuzzleSource | BowlingSource;

/** A problem as the panel lists it. Its span is in the document. */
export interface Notice extends Pick<Problem, 'severity' | 'message' | 'start' | 'end'> {
  /** 1-based. Absent where there is no document to jump to. */
  readonly line?: number;
}

export interface ScoredText {
  readonly text: string;
  readonly total: number;
  /** Absent for a text too long to lay out. */
  readonly tiles?: readonly Tile[];
  /** Whether the lexicon has it. Absent for several words, or where the language has no lexicon. */
  readonly isKnown?: boolean;
  /** For several words: the best of them, and how many different ones there are. */
  readonly ranking?: {
    readonly best: readonly (ScoredWord & { count: number; isKnown?: boolean })[];
    readonly different: number;
  };
}

export interface ScrabbleView {
  readonly kind: 'scrabble';
  readonly tiles: TileLanguage;
  readonly texts: readonly ScoredText[];
  /** Selections beyond those shown, and the points of all. */
  readonly hidden: number;
  readonly total: number;
  readonly verdict?: Duel['verdict'];
}

export interface PuzzleView {
  readonly kind: 'puzzle';
  readonly fileName: string;
  readonly page: number;
  /** The title of each puzzle of the file. */
  readonly pages: readonly string[];
  readonly controls: ControlValues;
  readonly isOverridden: boolean;
  /** Absent while there is an error, or while `isBusy`. */
  readonly sheet?: WordSearchSheet;
  readonly isBusy: boolean;
  readonly notices: readonly Notice[];
  /** A size that has room, as `14x14`. */
  readonly suggestedSize?: string;
}

export interface GameCard {
  readonly card: Scorecard;
  /** Where the game starts in its text. */
  readonly start: number;
  readonly isCurrent: boolean;
}

export interface BowlingView {
  readonly kind: 'bowling';
  readonly date?: string;
  /** The games of the current game's date, by player. */
  readonly players: readonly { readonly name?: string; readonly games: readonly GameCard[] }[];
  readonly hiddenGames: number;
  readonly notices: readonly Notice[];
  /** The pins that the current game's next ball can take, and whether it meets a fresh rack. */
  readonly pad?: { readonly legal: readonly number[]; readonly isFresh: boolean };
  readonly season?: Season & { readonly handicap: Handicap; readonly hiddenPlayers: number };
}

export type View = { readonly kind: 'welcome' } | ScrabbleView | PuzzleView | BowlingView;

export interface HostMessage {
  readonly view: View;
  readonly source?: Source;
}

export type Sample = 'scrabble' | 'wordSearch' | 'bowling';

export type PanelMessage =
  | { readonly type: 'ready' }
  | { readonly type: 'sample'; readonly game: Sample }
  | { readonly type: 'export' }
  | { readonly type: 'reveal'; readonly span: Span }
  | { readonly type: 'tiles'; readonly tiles: TileLanguage }
  | { readonly type: 'page'; readonly page: number }
  | { readonly type: 'control'; readonly control: Control; readonly value: string }
  | { readonly type: 'resize'; readonly size: string }
  | { readonly type: 'save' }
  | { readonly type: 'copy' }
  | { readonly type: 'roll'; readonly pins: number }
  | { readonly type: 'pick'; readonly start: number };

export const STATE_VERSION = 1;

/** What VS Code keeps for the panel. The page adds its own progress beside the source. */
export interface SavedState {
  readonly version: typeof STATE_VERSION;
  readonly source?: Source;
}

/** What the page is given before it starts. */
export interface PageData {
  readonly translations: Readonly<Record<string, string>>;
}
