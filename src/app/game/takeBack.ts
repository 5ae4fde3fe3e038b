import { clip, lineFrom, phrase, slice, trimSpan, type Phrase } from '../../engines/common';
import { hasEnding, isMove, readRack, rewriteTurn, tilesUsed, type Turn } from '../../engines/scrabble';
import { writeHumanRack } from './computer';
import { computerGameOf, dealOf, HUMAN } from './deal';
import type { RecordEditor } from './recordEditor';

/** Removes the last turn, or the whole ending; against the computer, all from the human's last move on. */
export function takeBack(editor: RecordEditor): Phrase | undefined {
  const { record } = editor;
  const { turns, racks } = record;
  const computerGame = computerGameOf(record);
  const invalidTurn = computerGame && dealOf(record, computerGame).invalidTurn;
  const index = invalidTurn
    ? turns.indexOf(invalidTurn)
    : computerGame
      ? turns.findLastIndex((turn) => turn.player === HUMAN && isMove(turn))
      : Math.min(turns.length - 1, turns.findLastIndex(({ kind }) => kind !== 'end') + 1);
  if (index < 0) return undefined;
  const turn = turns[index];
  const unread = unreadLineFrom(editor, turn.start);
  if (unread !== undefined)
    return phrase('“{0}” cannot be read as a turn. Mend or delete that line first.', clip(unread));

  editor.removeTurnsFrom(index);
  if (computerGame) writeHumanRack(editor, computerGame);
  else if (!hasEnding(editor.record)) restoreRacks(editor, turn, racks);
  return undefined;
}

/** A whole rack is held again. One of only the played tiles is not, and passes that copied it lose it too. */
function restoreRacks(editor: RecordEditor, removed: Turn, racks: readonly string[]): void {
  const { player, rack, held } = removed;
  const { record } = editor;
  const isWhole = readRack(rack).length === held;
  const lastDraw = record.turns.findLastIndex((turn) => turn.player === player && tilesUsed(turn)?.length !== 0);
  const hasCopy = (turn: Turn, index: number): boolean =>
    index > lastDraw && turn.player === player && turn.kind !== 'withdrawn' && turn.rack === rack;
  if (rack && !isWhole && tilesUsed(removed)?.length === readRack(rack).length)
    editor.edit(
      record.turns.flatMap((turn, index) => (hasCopy(turn, index) ? rewriteTurn(record, index, { rack: '' }) : [])),
    );
  editor.setRacks(racks.with(player, isWhole ? rack : record.racks[player]));
}

/** The first line from this offset on that is not a turn, a plain note or a pragma. */
function unreadLineFrom({ text, record }: RecordEditor, offset: number): string | undefined {
  const read = new Set([...record.turns, ...record.noteLines].map(({ start }) => start));
  for (const { code, start } of record.problems) if (code === 'turn-in-note') read.delete(start);
  for (let next = offset; next < text.length;) {
    const whole = lineFrom(text, next);
    const line = trimSpan(text, whole);
    if (line.start < line.end && text[line.start] !== '#' && !read.has(line.start)) return slice(text, line);
    next = whole.next;
  }
  return undefined;
}
