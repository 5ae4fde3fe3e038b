import { tileSet } from '../../engines/common';
import { faceValue } from '../../engines/scrabble';
import { rackText } from './moves';
import type { RecordEditor } from './recordEditor';

/**
 * Scores the tiles left on the racks. With two players, the one who went out gets twice the value of the other's tiles,
 * as in a tournament. Otherwise each player loses the value of their own, and one who went out gains the sum.
 */
export function countLastTiles(editor: RecordEditor, racks: readonly (readonly string[])[]): void {
  const { record } = editor;
  const set = tileSet(record.tiles);
  const out = racks.findIndex(({ length }) => length === 0);
  const isDoubled = out >= 0 && racks.length === 2;
  editor.setRacks([]);
  racks.forEach((own, seat) => {
    if (isDoubled || seat === out) return;
    const rack = rackText(own, record);
    editor.addTurn(seat, { kind: 'end', rack, tiles: rack, points: 0 - faceValue(own, set) });
  });
  if (out < 0) return;
  const points = faceValue(racks.flat(), set) * (isDoubled ? 2 : 1);
  editor.addTurn(out, { kind: 'end', rack: '', tiles: rackText(racks.flat(), record), points });
}
