import { insert, isError, lineEnding, lineFrom, removeLine, replace, type Edit, type Span } from '../../common';
import { readRack } from '../rack';
import { hasEnding } from './ending';
import { racksToWrite } from './knownRacks';
import { pragmaNamed } from './lines';
import { declaredPlayers, newcomerLines, playerLine } from './players';
import { rackLinesOf, writeRackLines } from './rackLines';
import { distributionLine } from './tileChoice';
import type { GameRecord, Turn } from './types';
import { addPragmas, addFirstLine, rewriteTurn, UTF8_LINE } from './write';

interface CompleteOptions {
  /** False for a document that is saved in another encoding. */
  isUtf8?: boolean;
  /** Where a new line was started. Only what is above it changes, and only if a typed turn is there. */
  cursor?: number;
}

/** The edits that turn a record into GCG that other programs read. */
export function completeLines(text: string, record: GameRecord, options: CompleteOptions = {}): Edit[] {
  const { isUtf8 = true, cursor = Infinity } = options;
  const { turns, lines, problems } = record;
  const typed = completableTurns(record).filter(({ end }) => end < cursor);
  // A complete line is written anew only where that cannot hide an error.
  const isSound = !problems.some(isError);
  if (typed.length === 0 && (cursor < Infinity || !isSound)) return [];

  const writable = new Set([
    ...typed,
    ...turns.filter(({ end }, index) => isSound && lines[index].isComplete && end < cursor),
  ]);
  const racks = racksToWrite(record);
  const turnEdits = turns.flatMap((turn, index) => {
    const isWritten = lines[index].isComplete && readRack(racks[index]).length <= readRack(turn.rack).length;
    return writable.has(turn) && !isWritten ? rewriteTurn(record, index, { rack: racks[index] }) : [];
  });
  return [...headEdits(text, record, isUtf8), ...turnEdits, ...rackLineEdits(text, record, writable, cursor)];
}

/** The typed turns, up to a line with an error, since later totals depend on that. */
export function completableTurns({ turns, lines, problems }: GameRecord): Turn[] {
  const errors = problems.filter(isError);
  const firstBroken = errors.find(({ code, fixes }) => code === 'bad-turn' || (code === 'bad-placement' && !fixes));
  const typed = turns.filter((_, index) => !lines[index].isComplete);
  const firstFaulty = typed.findIndex(
    (turn) =>
      errors.some(({ start }) => turn.start <= start && start <= turn.end) ||
      (firstBroken?.start ?? Infinity) < turn.start ||
      (turn.kind === 'play' && !turn.play),
  );
  return firstFaulty < 0 ? typed : typed.slice(0, firstFaulty);
}

/** Without these lines, other programs assume Latin-1 and English tiles. They also want each player's full name. */
function headEdits(text: string, { players, pragmas, problems, tiles }: GameRecord, isUtf8: boolean): Edit[] {
  if (players.length === 0) return [];
  const has = (wanted: string): boolean => problems.some(({ code }) => code === wanted);
  const lacks = (name: string): boolean => !pragmaNamed(pragmas, name);
  const needsEncoding =
    isUtf8 && lacks('character-encoding') && /[^\0-\x7f\ufeff]/.test(text) && !has('wrong-encoding');
  const needsTiles = tiles !== 'en' && lacks('tile-distribution') && !has('unnamed-tile-set');
  const declared = declaredPlayers(pragmas).map(({ nick }) => nick);
  const undeclared = players.filter(({ nick }) => !declared.includes(nick));
  // With two declared, a third name is an error of its own, since it may be a misspelling.
  const newcomers = declared.length < 2 || !has('unknown-player') ? newcomerLines(pragmas, undeclared) : [];
  const added = [...newcomers, ...(needsTiles ? [distributionLine(tiles)] : [])];
  const fullNames = players.flatMap((player, seat) => {
    const line = pragmaNamed(pragmas, `player${seat + 1}`);
    return line?.value.text === player.nick ? replace(line, playerLine(player, seat)) : [];
  });
  return [
    ...(needsEncoding ? [addFirstLine(text, UTF8_LINE)] : []),
    ...fullNames,
    ...(added.length > 0 ? [addPragmas(text, pragmas, added)] : []),
  ];
}

/** Other programs take `#rack` lines only below the last turn. A used one goes, and one that is still held moves there. */
function rackLineEdits(text: string, record: GameRecord, writable: ReadonlySet<Turn>, cursor: number): Edit[] {
  const { turns, noteLines, racks } = record;
  const rackLines = rackLinesOf(record);
  const remove = ({ start }: Span): Edit => removeLine(lineFrom(text, start));
  const removals = rackLines.filter(({ turn }) => turn && writable.has(turn)).map(remove);
  const held = rackLines.filter(({ turn }) => !turn);
  const last = turns.at(-1);
  if (!last || !writable.has(last) || held.every(({ start }) => start > last.start)) return removals;
  const end = Math.max(last.end, noteLines.at(-1)?.end ?? 0);
  if (Math.max(end, held.at(-1)?.end ?? 0) >= cursor) return removals;
  const moved = writeRackLines(hasEnding(record) ? [] : racks).map((line) => lineEnding(text) + line);
  return [...removals, ...held.map(remove), insert(end, moved.join(''))];
}
