import { phrase, toTiles, type Phrase, type TileSet } from '../../engines/common';
import {
  along,
  BLANK,
  isLaidBlank,
  isOnBoard,
  rackTiles,
  tileAt,
  tileOn,
  without,
  type Board,
  type PlacedTile,
  type Spot,
  type Start,
} from '../../engines/scrabble';

/** A play while it is being laid. */
export interface DraftPlay {
  /** In the order in which they were put down. */
  placed: readonly PlacedTile[];
  /** Where the next letter goes. It is off the board after a word that ends at the edge. */
  caret?: Start;
  /** The next letter typed is played as a blank. */
  isBlankNext?: boolean;
  /** The second letter of a tile such as CH, after the first letter placed the tile. If typed next, it is ignored. */
  letterToSkip?: string;
  /** Why the last letter was not laid. Later letters wait, or they would spell another word. */
  refusal?: Phrase;
}

/** What a draft is laid on and from. Without a rack, any tile can be laid. */
export interface BoardAndRack {
  board: Board;
  set: TileSet;
  rack?: readonly string[];
}

export const NO_DRAFT: DraftPlay = { placed: [] };

export function isSameSpot(a: Spot | undefined, b: Spot): boolean {
  return a?.row === b.row && a.column === b.column;
}

function tilesLeft({ placed }: DraftPlay, rack: readonly string[]): string[] {
  return without(rack, rackTiles(placed));
}

/** Puts the caret on a square. If it is already there, it switches between across and down. */
export function moveCaret({ placed, caret }: DraftPlay, spot: Spot): DraftPlay {
  const down = isSameSpot(caret, spot) !== (caret?.down ?? false);
  return { placed, caret: { row: spot.row, column: spot.column, down } };
}

/** Types a letter, or `?` to make the next one a blank. Board tiles may be typed or skipped. */
export function typeLetter(draft: DraftPlay, key: string, boardAndRack: BoardAndRack): DraftPlay {
  const { placed, caret, isBlankNext } = draft;
  if (!caret || draft.refusal) return draft;
  const refused = {
    ...draft,
    refusal: phrase('{0} cannot be laid there from this rack. Press Backspace.', key.toUpperCase()),
  };
  if (key === BLANK) return hasLeft(draft, boardAndRack, BLANK) ? { placed, caret, isBlankNext: true } : refused;
  const letters = toTiles(key, boardAndRack.set);
  if (letters.length > 1) {
    const typed = letters.reduce((sofar, each) => typeLetter(sofar, each, boardAndRack), draft);
    return typed.refusal ? { ...draft, refusal: typed.refusal } : typed;
  }
  const [letter = ''] = letters;
  if (letter === draft.letterToSkip) return { placed, caret };

  const joined = joinDigraph(draft, letter, boardAndRack);
  if (joined) return joined;
  const there = tileAt(boardAndRack.board, caret)?.toUpperCase();
  if (there?.startsWith(letter) && !isBlankNext) return { placed, caret: next(caret), letterToSkip: there.at(1) };
  const tile = tileFor(draft, letter, boardAndRack);
  if (tile === undefined) return refused;
  return { ...putAtCaret(draft, tile, boardAndRack.board), letterToSkip: tile.toUpperCase().slice(letter.length) };
}

/** Puts a tile on the first free square from the caret on. */
export function putAtCaret({ placed, caret }: DraftPlay, tile: string, board: Board): DraftPlay {
  if (!caret) return { placed };
  while (tileAt(board, caret) ?? tileOn(placed, caret)) caret = next(caret);
  if (!isOnBoard(caret))
    return {
      placed,
      caret,
      refusal: phrase('{0} does not fit: the word runs off the board. Press Backspace.', tile.toUpperCase()),
    };
  return { placed: [...placed, { row: caret.row, column: caret.column, tile }], caret: next(caret) };
}

/** Drops a tile on a free square. A blank from the rack then waits there for its letter. */
export function dropAt(draft: DraftPlay, tile: string, spot: Spot, board: Board): DraftPlay | undefined {
  if (tileAt(board, spot) ?? tileOn(draft.placed, spot)) return undefined;
  const first = draft.placed.at(0);
  const down = first ? first.column === spot.column : (draft.caret?.down ?? false);
  const pointed = { placed: draft.placed, caret: { ...spot, down } };
  return tile === BLANK ? { ...pointed, isBlankNext: true } : putAtCaret(pointed, tile, board);
}

/** Takes a tile back, by default the last, and puts the caret in its place. */
export function recallTile({ placed, caret }: DraftPlay, spot: Spot | undefined = placed.at(-1)): DraftPlay {
  if (!spot) return { placed, caret };
  return {
    placed: placed.filter((each) => !isSameSpot(each, spot)),
    caret: { row: spot.row, column: spot.column, down: caret?.down ?? false },
  };
}

function next(caret: Start): Start {
  return { ...along(caret, 1), down: caret.down };
}

function hasLeft(draft: DraftPlay, { rack }: BoardAndRack, tile: string): boolean {
  return !rack || tilesLeft(draft, rack).includes(tile);
}

/** The letter's own tile, else a digraph that starts with it, else a blank. */
function tileFor(draft: DraftPlay, letter: string, boardAndRack: BoardAndRack): string | undefined {
  if (!boardAndRack.set.byText.has(letter)) return undefined;
  const kinds = draft.isBlankNext ? [] : boardAndRack.set.tiles.filter(({ text }) => text.startsWith(letter));
  const own = kinds.find(({ text }) => hasLeft(draft, boardAndRack, text))?.text;
  return own ?? (hasLeft(draft, boardAndRack, BLANK) ? letter.toLowerCase() : undefined);
}

/** Typing an H right after a C replaces the C with the tile CH. */
function joinDigraph(draft: DraftPlay, letter: string, boardAndRack: BoardAndRack): DraftPlay | undefined {
  const last = draft.placed.at(-1);
  if (!last || !draft.caret || !isSameSpot(last, along(draft.caret, -1))) return undefined;
  const pair = last.tile.toUpperCase() + letter;
  if (pair.length !== 2 || !boardAndRack.set.byText.has(pair)) return undefined;
  const recalled = { ...recallTile(draft), isBlankNext: isLaidBlank(last.tile) };
  const tile = tileFor(recalled, pair, boardAndRack);
  return tile === undefined ? undefined : putAtCaret(recalled, tile, boardAndRack.board);
}
