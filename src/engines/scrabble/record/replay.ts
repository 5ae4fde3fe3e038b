import { phrase, type TileSet } from '../../common';
import { along, emptyBoard, isOnBoard, readStart, tileAt, type Board, type Start } from '../board';
import { onRack, rackTiles, without } from '../rack';
import type { Gap } from './gaps';
import { isOfSet, isProse, readWord, readWrittenRack } from './letters';
import { layWord, runsThrough, withTiles, type PlacementError } from './placement';
import type { PlacedTile, Play, TurnLine } from './types';

/** A line, with its play read as tiles. */
export interface ReadTurn {
  line: TurnLine;
  start?: Start;
  word: (string | null)[];
  /** For a word typed as in prose, the other reading: its small letters as blanks. */
  withBlanks?: ReadTurn['word'];
  /** The rack of a `#rack` line above. It decides between the two readings where the line has none. */
  enteredRack?: string;
  /** Which part of the play was changed from what is written, to make it fit the game. */
  repaired?: 'square' | 'word';
  /** A turn that is missing above this line, so that its tiles are missing from the board. */
  gap?: Gap;
}

/** What a line did to the board. */
export interface Step extends ReadTurn, Partial<PlacementError> {
  before: Board;
  after: Board;
  /** False when an earlier line could not be followed. */
  isBoardSure: boolean;
  /** For a withdrawal, the play that it takes off. */
  play?: Play;
  /** For a withdrawal, the line of that play. */
  withdraws?: TurnLine;
  /** The play does not fit the board, the rack or its own score. */
  isInconsistent: boolean;
  /** The tiles of the play that its rack lacks. */
  offRack?: PlacedTile[];
  /** The play builds on an earlier play's `offRack` tile, which may be a typo, so its score cannot be checked. */
  usesSuspectTile?: boolean;
}

export function toReading(line: TurnLine, set: TileSet): ReadTurn {
  if (!line.at) return { line, word: [] };
  const { text } = line.what;
  const [start, word] = [readStart(line.at.text), readWord(text, set)];
  if (line.isComplete || !isProse(text)) return { line, start, word };
  return { line, start, word: readWord(text.toUpperCase(), set), withBlanks: word };
}

/** Lays the plays one after the other, and takes withdrawn ones off again. */
export function replay(readings: readonly ReadTurn[], set: TileSet, board = emptyBoard(), isBoardSure = true): Step[] {
  const steps: Step[] = [];
  const suspectTiles: PlacedTile[] = [];
  for (const reading of readings) {
    if (reading.gap) isBoardSure = false;
    const step: Step = { ...reading, before: board, after: board, isBoardSure, isInconsistent: false };
    if (reading.line.kind === 'play') Object.assign(step, layFittingWord(reading, board, set, isBoardSure));
    const placed = step.play?.placed ?? [];
    const isUsed = (spot: PlacedTile): boolean => tileAt(board, spot) === spot.tile && runsThrough(board, placed, spot);
    if (!step.offRack?.length && suspectTiles.some(isUsed))
      Object.assign(step, { usesSuspectTile: true, isInconsistent: false });
    suspectTiles.push(...(step.offRack ?? []));
    if (reading.line.kind === 'withdrawn') {
      const last = steps.findLast(({ line }) => line.kind !== 'challenge' && line.kind !== 'time');
      if (last?.line.kind === 'play') {
        Object.assign(step, { after: last.before, play: last.play, withdraws: last.line });
        isBoardSure = last.isBoardSure;
      }
    }
    if (step.error ?? !reading.line.kind) isBoardSure = false;
    board = step.after;
    steps.push(step);
  }
  return steps;
}

/** A word typed as in prose has blanks only if the rack or the written score fits no other way. */
function layFittingWord(reading: ReadTurn, board: Board, set: TileSet, isBoardSure: boolean): Partial<Step> {
  const plain = lay(reading, board, set, isBoardSure);
  const word = reading.withBlanks;
  const rack = reading.line.rack ? undefined : reading.enteredRack;
  const fits = ({ isInconsistent, play }: typeof plain): boolean =>
    !isInconsistent && tilesOffRack(play?.placed ?? [], rack, set).length === 0;
  if (!word || fits(plain)) return plain;
  const blanked = lay({ ...reading, word }, board, set, isBoardSure);
  return fits(blanked) || (plain.isInconsistent && !blanked.isInconsistent) ? { ...blanked, word } : plain;
}

export function lay(
  { line, start, word }: ReadTurn,
  board: Board,
  set: TileSet,
  isBoardSure: boolean,
): Pick<Step, 'after' | 'play' | 'error' | 'isInconsistent' | 'offRack'> {
  const unknownTile = word.find((tile) => tile !== null && !isOfSet(tile, set));
  const play = !start
    ? { error: phrase('The board has no square {0}: its rows are 1 to 15, its columns A to O.', line.at?.text ?? '') }
    : unknownTile
      ? { error: phrase('This tile set has no {0}.', unknownTile.toUpperCase()) }
      : layWord(board, start, word, set);
  // If an earlier play is missing from the board, a valid word may seem not to fit. It is still shown.
  if ('error' in play) {
    const after = isBoardSure || !start ? board : withTiles(board, placeUnchecked(board, start, word));
    return { ...play, after, isInconsistent: true };
  }
  const offRack = tilesOffRack(play.placed, line.rack?.text, set);
  const isInconsistent = offRack.length > 0 || play.points !== (line.points?.value ?? play.points);
  return { play, after: withTiles(board, play.placed), isInconsistent, offRack };
}

function tilesOffRack(placed: readonly PlacedTile[], rack: string | undefined, set: TileSet): PlacedTile[] {
  const used = rackTiles(placed);
  const lacking = rack ? without(used, readWrittenRack(rack, set, used)) : [];
  return placed.filter(({ tile }) => lacking.includes(onRack(tile)));
}

function placeUnchecked(board: Board, start: Start, word: ReadTurn['word']): PlacedTile[] {
  return word.flatMap((tile, index) => {
    const spot = along(start, index);
    return tile !== null && isOnBoard(spot) && tileAt(board, spot) === null ? { ...spot, tile } : [];
  });
}
