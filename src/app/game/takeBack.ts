import { clip, lineFrom, phrase, slice, trimSpan, type Phrase } from '../../engines/common';
import { isMove, readRack } from '../../engines/scrabble';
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
  // A partial rack holds only the played tiles, so it is not restored.
  else editor.setRacks(racks.with(turn.player, readRack(turn.rack).length === turn.held ? turn.rack : ''));
  return undefined;
}

/** The first line from this offset on that is not a turn, a note or a pragma. */
function unreadLineFrom({ text, record }: RecordEditor, offset: number): string | undefined {
  const read = new Set([...record.turns, ...record.noteLines].map(({ start }) => start));
  for (let next = offset; next < text.length;) {
    const whole = lineFrom(text, next);
    const line = trimSpan(text, whole);
    if (line.start < line.end && text[line.start] !== '#' && !read.has(line.start)) return slice(text, line);
    next = whole.next;
  }
  return undefined;
}
