import { isError, phrase, tileSet, type Phrase } from '../../engines/common';
import {
  CHALLENGE_BONUS,
  endingOf,
  isOver,
  RACK_SIZE,
  readRack,
  readWrittenRack,
  unseenTiles,
  without,
  writeTiles,
} from '../../engines/scrabble';
import type { AddingAction, MoveAction } from './actions';
import { countLastTiles } from './ending';
import { checkMove, rackText } from './moves';
import type { RecordEditor } from './recordEditor';

/** Applies an action to a game between people. Returns the reason if the action is refused. */
export function keepScore(editor: RecordEditor, player: number, action: AddingAction): Phrase | undefined {
  const { turns, racks } = editor.record;
  const last = turns.at(-1);
  switch (action.type) {
    case 'rack':
      return setRack(editor, player, action.rack);
    case 'resume':
      return finish(editor);
    case 'withdraw':
    case 'uphold':
      if (last?.kind !== 'play') return phrase('Only the last play can be challenged.');
      if (action.type === 'uphold')
        editor.addTurn(last.player, { kind: 'challenge', rack: racks[last.player], points: CHALLENGE_BONUS });
      else editor.addTurn(last.player, { kind: 'withdrawn', rack: last.rack, points: 0 - last.points });
      return undefined;
    default:
      return move(editor, player, action);
  }
}

function move(editor: RecordEditor, player: number, action: MoveAction): Phrase | undefined {
  const { record } = editor;
  const known = readRack(record.racks[player]);
  const checked = checkMove(record, action, known.length >= record.held[player] ? known : undefined);
  if (!('used' in checked)) return checked;
  const rack = [...known, ...without(checked.used, known)];
  if (rack.length > record.held[player])
    return phrase('That takes {0} tiles, and the rack holds {1}.', rack.length, record.held[player]);
  editor.addTurn(player, { ...checked, rack: rackText(rack, record) });
  // Reading the record again finds more errors, such as a second Z that the bag does not have.
  const start = editor.record.turns.at(-1)?.start ?? 0;
  return editor.record.problems.find((found) => isError(found) && found.start >= start)?.phrase;
}

function setRack(editor: RecordEditor, player: number, written: string): Phrase | undefined {
  const { board, racks, tiles } = editor.record;
  const set = tileSet(tiles);
  const rack = readWrittenRack(written, set);
  if (rack.length > RACK_SIZE) return phrase('This rack has {0} tiles, and a rack holds 7.', rack.length);
  const lacking = without(rack, unseenTiles(board, [], set));
  if (lacking.length > 0) return phrase('These tiles are not left to draw: {0}', lacking.join(' '));
  editor.setRacks(racks.with(player, writeTiles(rack)));
  return undefined;
}

/** Ends the game. If one rack is unknown, it is deduced from the board and the other racks. */
function finish(editor: RecordEditor): Phrase | undefined {
  const { board, players, racks, held, tiles } = editor.record;
  if (isOver(editor.record)) return undefined;
  const { losses } = endingOf(editor.record);
  const left = racks.map((rack, seat) =>
    held[seat] === 0 ? [] : readRack(losses.find(({ player }) => player === seat)?.tiles ?? rack),
  );
  const unknown = players.filter((_, seat) => left[seat].length !== held[seat]);
  if (unknown.length > 0) {
    const seat = players.indexOf(unknown[0]);
    left[seat] = unseenTiles(board, left.with(seat, []).flat(), tileSet(tiles));
    if (left[seat].length !== held[seat])
      return phrase('First enter the {0} tiles that {1} has left.', held[seat], unknown[0].name);
  }
  countLastTiles(editor, left);
  // Racks are entered one at a time, so two may claim the same tile.
  return editor.record.problems.find(({ code }) => code === 'bad-ending')?.phrase;
}
