import { isError, tileSet, type TileSet } from '../../common';
import { emptyBoard } from '../board';
import { readRack, without, writeTiles } from '../rack';
import { bagSize, sortTiles, unseenTiles } from './bag';
import { countedTiles, endingOf, isGain, isOver } from './ending';
import { readWrittenRack } from './letters';
import { boardAfter, isMove, tilesUsed, withdrawnPlays } from './progress';
import { enteredRacks } from './rackLines';
import type { GameRecord, Turn } from './types';

/** What a turn does to its player's rack. */
interface RackChange {
  /** Undefined for an exchange that does not name its tiles. */
  lost: string[] | undefined;
  draws: boolean;
  isBagEmpty: boolean;
}

/**
 * The rack to write on each line: what was entered or played. Other turns fill it in only where other programs need
 * more. They refuse a line with no rack, and with the bag empty MAGPIE takes a player who empties the rack to be out.
 */
export function racksToWrite(record: GameRecord): string[] {
  const { turns, problems } = record;
  const set = tileSet(record.tiles);
  const entered = enteredRacks(record);
  const own = turns.map((turn) => ownRack(turn, entered.get(turn) ?? '', set));
  const changes = rackChanges(record);
  const proven = problems.some(isError) ? own : provenRacks(record, own, changes);
  // Until the end, a play may be taken back, and its tiles would then stay in the racks above it.
  const isFinished = isOver(record);
  const racks = own.map((rack, index) => {
    const isWanted = rack.length === 0 || (isFinished && changes[index].isBagEmpty);
    if (!isWanted || proven[index].length === rack.length) return rack;
    const isPossible = without(proven[index], unseenTiles(boardAfter(record, index), [], set)).length === 0;
    return isPossible ? sortTiles(proven[index], set) : rack;
  });
  // A withdrawal repeats the rack of its play.
  return turns.map(({ kind, play }, index) =>
    writeTiles(racks[kind === 'withdrawn' && play ? turns.findIndex((each) => each.play === play) : index]),
  );
}

/** The rack on the line, else that of a `#rack` line which the turn fits, else the tiles that the turn shows. */
function ownRack(turn: Turn, enteredRack: string, set: TileSet): string[] {
  if (turn.kind === 'end') return isGain(turn) ? [] : countedTiles([turn]);
  if (turn.rack) return readRack(turn.rack);
  const used = sortTiles(tilesUsed(turn) ?? [], set);
  const entered = readWrittenRack(enteredRack, set);
  return entered.length <= turn.held && without(used, entered).length === 0 ? entered : used;
}

function rackChanges(record: GameRecord): RackChange[] {
  const withdrawn = withdrawnPlays(record);
  let inBag = bagSize(emptyBoard(), record.players.length, tileSet(record.tiles));
  return record.turns.map((turn) => {
    const lost = isMove(turn) && !(turn.play && withdrawn.has(turn.play)) ? tilesUsed(turn) : [];
    const isBagEmpty = inBag <= 0;
    if (turn.kind === 'play') inBag -= lost?.length ?? 0;
    return { lost, draws: !isBagEmpty && lost?.length !== 0, isBagEmpty };
  });
}

/** A player still holds what was not given up, and already held what turns up later with no draw in between. */
function provenRacks(record: GameRecord, own: readonly string[][], changes: readonly RackChange[]): string[][] {
  const { players, turns } = record;
  const racks = [...own];
  const add = (index: number, tiles: readonly string[]): string[] => {
    const all = [...racks[index], ...without(tiles, racks[index])];
    // Racks that contradict one another prove nothing.
    return all.length <= turns[index].held ? (racks[index] = all) : racks[index];
  };
  const kept = players.map((): string[] => []);
  for (const [index, { player }] of turns.entries()) {
    const [rack, { lost }] = [add(index, kept[player]), changes[index]];
    kept[player] = lost ? without(rack, lost) : [];
  }
  const { gains } = endingOf(record);
  const later = players.map((_, seat) =>
    players.length === 2 ? countedTiles(gains.filter(({ player }) => player !== seat)) : [],
  );
  for (let index = turns.length - 1; index >= 0; index--) {
    const [{ player }, { lost = [], draws }] = [turns[index], changes[index]];
    later[player] = add(index, draws ? [] : [...lost, ...later[player]]);
  }
  return racks;
}
