import { tileSet } from '../../engines/common';
import { faceValue } from '../../engines/scrabble';
import { rackText } from './moves';
import type { Scribe } from './scribe';

/**
 * Counts the tiles that are left. Of two players, the one who is out gets twice the other's, as in a tournament.
 * Otherwise each loses their own, and a player who is out gets them all.
 */
export function countLastTiles(scribe: Scribe, racks: readonly (readonly string[])[]): void {
  const { record } = scribe;
  const set = tileSet(record.tiles);
  const out = racks.findIndex(({ length }) => length === 0);
  const isDoubled = out >= 0 && racks.length === 2;
  scribe.setRacks([]);
  racks.forEach((own, seat) => {
    if (isDoubled || seat === out) return;
    const rack = rackText(own, record);
    scribe.addTurn(seat, { kind: 'end', rack, tiles: rack, points: 0 - faceValue(own, set) });
  });
  if (out < 0) return;
  const points = faceValue(racks.flat(), set) * (isDoubled ? 2 : 1);
  scribe.addTurn(out, { kind: 'end', rack: '', tiles: rackText(racks.flat(), record), points });
}
