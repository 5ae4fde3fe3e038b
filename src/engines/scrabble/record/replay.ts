import { phrase, type TileSet } from '../../common';
import { along, emptyBoard, isOnBoard, readStart, tileAt, type Board, type Start } from '../board';
import { onRack, without } from '../rack';
import type { Gap } from './gaps';
import { isOfSet, readTypedWord, readWord, readWrittenRack } from './letters';
import { layWord, runsThrough, withTiles, type Misfit } from './placement';
import type { PlacedTile, Play, TurnLine } from './types';

/** A line, with its play read as tiles. */
export interface ReadTurn {
  line: TurnLine;
  start?: Start;
  word: (string | null)[];
  /** Set where the line was read otherwise than it is written, since only that fits the game. */
  mended?: 'square' | 'word';
  /** A turn that is missing above the line, and with it its tiles. */
  gap?: Gap;
}

/** What a line did to the board. */
export interface Step extends ReadTurn, Partial<Misfit> {
  before: Board;
  after: Board;
  /** False when an earlier line could not be followed. */
  isSure: boolean;
  /** For a withdrawal, the play that it takes off. */
  play?: Play;
  /** For a withdrawal, the line of that play. */
  withdraws?: TurnLine;
  /** The play does not fit the board, the rack or its own score. */
  isAmiss: boolean;
  /** The tiles of the play that its rack lacks. */
  offRack?: PlacedTile[];
  /** The play builds on such a tile, which may be a misprint, so its own score cannot be checked. */
  restsOnDoubt?: boolean;
}

export function toReading(line: TurnLine, set: TileSet): ReadTurn {
  if (!line.at) return { line, word: [] };
  const word = line.isComplete
    ? readWord(line.what.text, set)
    : readTypedWord(line.what.text, readWrittenRack(line.rack?.text ?? '', set), set);
  return { line, start: readStart(line.at.text), word };
}

/** Lays the plays one after the other, and takes withdrawn ones off again. */
export function replay(readings: readonly ReadTurn[], set: TileSet, board = emptyBoard(), isSure = true): Step[] {
  const steps: Step[] = [];
  const doubtful: PlacedTile[] = [];
  for (const reading of readings) {
    if (reading.gap) isSure = false;
    const step: Step = { ...reading, before: board, after: board, isSure, isAmiss: false };
    if (reading.line.kind === 'play') Object.assign(step, lay(reading, board, set, isSure));
    const placed = step.play?.placed ?? [];
    if (
      !step.offRack?.length &&
      doubtful.some((spot) => tileAt(board, spot) === spot.tile && runsThrough(board, placed, spot))
    )
      Object.assign(step, { restsOnDoubt: true, isAmiss: false });
    doubtful.push(...(step.offRack ?? []));
    if (reading.line.kind === 'withdrawn') {
      const last = steps.findLast(({ line }) => line.kind !== 'challenge' && line.kind !== 'time');
      if (last?.line.kind === 'play') {
        Object.assign(step, { after: last.before, play: last.play, withdraws: last.line });
        isSure = last.isSure;
      }
    }
    if (step.misfit ?? !reading.line.kind) isSure = false;
    board = step.after;
    steps.push(step);
  }
  return steps;
}

export function lay(
  { line, start, word }: ReadTurn,
  board: Board,
  set: TileSet,
  isSure: boolean,
): Pick<Step, 'after' | 'play' | 'misfit' | 'isAmiss' | 'offRack'> {
  const stranger = word.find((tile) => tile !== null && !isOfSet(tile, set));
  const play = !start
    ? { misfit: phrase('The board has no square {0}: its rows are 1 to 15, its columns A to O.', line.at?.text ?? '') }
    : stranger
      ? { misfit: phrase('This tile set has no {0}.', stranger.toUpperCase()) }
      : layWord(board, start, word, set);
  // On a board that lacks a play, a good word may seem not to fit. It is still shown.
  if ('misfit' in play)
    return { ...play, after: isSure || !start ? board : withTiles(board, loosely(board, start, word)), isAmiss: true };
  const used = play.placed.map(({ tile }) => onRack(tile));
  const lacking = line.rack ? without(used, readWrittenRack(line.rack.text, set, used)) : [];
  const offRack = play.placed.filter(({ tile }) => lacking.includes(onRack(tile)));
  const isAmiss = offRack.length > 0 || play.points !== (line.points?.value ?? play.points);
  return { play, after: withTiles(board, play.placed), isAmiss, offRack };
}

function loosely(board: Board, start: Start, word: ReadTurn['word']): PlacedTile[] {
  return word.flatMap((tile, index) => {
    const spot = along(start, index);
    return tile !== null && isOnBoard(spot) && tileAt(board, spot) === null ? { ...spot, tile } : [];
  });
}
