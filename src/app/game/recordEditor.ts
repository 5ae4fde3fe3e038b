import { applyEdits, lineEnding, lineFrom, removeLine, replace, type Edit, type Span } from '../../engines/common';
import {
  completeLines,
  rackLinesOf,
  readRecord,
  writeRackLines,
  writeTurn,
  type GameRecord,
  type TurnToWrite,
} from '../../engines/scrabble';

/** Edits a record's text. The text is parsed again after each change, so that `record` always matches it. */
export class RecordEditor {
  record: GameRecord;

  constructor(
    public text: string,
    private readonly usualTiles?: string,
  ) {
    this.record = readRecord(text, usualTiles);
  }

  edit(edits: readonly Edit[]): void {
    if (edits.length === 0) return;
    this.text = applyEdits(this.text, edits);
    this.record = readRecord(this.text, this.usualTiles);
  }

  complete(isUtf8?: boolean): void {
    this.edit(completeLines(this.text, this.record, { isUtf8 }));
  }

  /** Adds a turn. Its player's `#rack` line is removed, and the other players' are moved below the turn. */
  addTurn(player: number, turn: Omit<TurnToWrite, 'total'>, ...notes: string[]): void {
    const { players, totals, racks } = this.record;
    this.setRacks([]);
    this.append([writeTurn(players[player].nick, { ...turn, total: totals[player] + turn.points }), ...notes]);
    this.setRacks(racks.with(player, ''));
  }

  /** Writes the `#rack` lines after the last turn. An empty string is an unknown rack, and gets no line. */
  setRacks(racks: readonly string[]): void {
    this.removeLines(rackLinesOf(this.record).filter(({ turn }) => !turn));
    this.append(writeRackLines(racks));
  }

  /** Removes the turns from this one on, with their notes and racks. Lines that Wordlane does not know stay. */
  removeTurnsFrom(index: number): void {
    const { turns, noteLines } = this.record;
    const racks = rackLinesOf(this.record);
    this.removeLines([...turns, ...noteLines, ...racks].filter(({ start }) => start >= turns[index].start));
  }

  removeLines(lines: readonly Span[]): void {
    this.edit(lines.map(({ start }) => removeLine(lineFrom(this.text, start))));
  }

  private append(lines: readonly string[]): void {
    if (lines.length === 0) return;
    const eol = lineEnding(this.text);
    const end = { start: this.text.trimEnd().length, end: this.text.length };
    this.edit([replace(end, (end.start > 0 ? eol : '') + lines.join(eol) + eol)]);
  }
}

/** The one edit that turns a text into another, and leaves what they share at each end alone. */
export function editBetween(before: string, after: string): Edit {
  const maxShared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < maxShared && before[head] === after[head]) head++;
  // An editor has no position between the two characters of a CRLF.
  if (before[head - 1] === '\r') head--;
  while (head + tail < maxShared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && before.at(-tail) === '\n') tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
