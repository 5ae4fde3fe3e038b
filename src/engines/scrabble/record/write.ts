import { insert, lineEnding, lineFrom, replace, type Edit } from '../../common';
import { along, writeStart } from '../board';
import { writeTiles } from '../rack';
import { tileOn } from './placement';
import { NO_RACK } from './turnLine';
import type { GameRecord, Play, Pragma, Turn } from './types';

export const UTF8_LINE = '#character-encoding UTF-8';

export type TurnToWrite = Pick<Turn, 'kind' | 'rack' | 'word' | 'tiles' | 'play' | 'points' | 'total'>;

export function signed(points: number): string {
  return points < 0 ? String(points) : `+${points}`;
}

/** Such as `8D WO.d`. */
export function writePlay({ start, letters, placed }: Play): string {
  return `${writeStart(start)} ${writeTiles(letters.map((_, index) => tileOn(placed, along(start, index)) ?? '.'))}`;
}

export function writeTurn(nick: string, turn: TurnToWrite): string {
  const { kind, rack, play, tiles = '', word = '', points, total } = turn;
  const action = {
    play: play ? writePlay(play) : word,
    withdrawn: '--',
    pass: '-',
    exchange: `-${tiles}`,
    challenge: '(challenge)',
    time: '(time)',
    end: `(${tiles})`,
    other: `(${word})`,
  }[kind];
  // Quackle would take the `-` of a pass or an exchange for the rack.
  const shownRack = rack || (kind === 'pass' || kind === 'exchange' ? NO_RACK : '');
  const isLoss = kind === 'withdrawn' || (kind === 'end' && rack !== '');
  // Other programs expect a space on each side of the rack, even if the rack is empty.
  return `>${nick}: ${shownRack} ${action} ${isLoss && points === 0 ? '-0' : signed(points)} ${total}`;
}

/** Writes a turn of a record anew. Cross words after its total stay. */
export function rewriteTurn({ players, turns, lines }: GameRecord, index: number, changes: Partial<TurnToWrite>): Edit {
  const [turn, line] = [turns[index], lines[index]];
  const { end } = line.total ?? line;
  return replace({ start: line.start, end }, writeTurn(players[turn.player].nick, { ...turn, ...changes }));
}

/** Adds lines to the head of a record: below its players, or else below `#character-encoding`, which must be first. */
export function addPragmas(text: string, pragmas: readonly Pragma[], lines: readonly string[]): Edit {
  const above = pragmas.findLast(({ name }) => /^(?:player\d|character-encoding)$/.test(name));
  const eol = lineEnding(text);
  return above ? insert(lineFrom(text, above.start).end, eol + lines.join(eol)) : addFirstLine(text, lines.join(eol));
}

export function addFirstLine(text: string, line: string): Edit {
  return insert(text.startsWith('\ufeff') ? 1 : 0, line + lineEnding(text));
}
