import { phrase, type Phrase } from '../../common';
import { emptyBoard, type Board } from '../board';
import { rackTiles, readRack } from '../rack';
import { withTiles } from './placement';
import type { GameRecord, GcgGame, Turn, TurnLine } from './types';

/** Whether this is a play, a pass or an exchange, rather than a line that only adjusts the score. */
export function isMove({ kind }: Pick<TurnLine, 'kind'>): boolean {
  return kind === 'play' || kind === 'pass' || kind === 'exchange';
}

/** The board after the first `count` turns. */
export function boardAfter({ turns, board: last }: GcgGame, count: number): Board {
  if (count >= turns.length) return last;
  let board = emptyBoard();
  for (const { kind, play } of turns.slice(0, count)) {
    if (kind === 'play') board = withTiles(board, play?.placed ?? []);
    else for (const { row, column } of play?.placed ?? []) board[row][column] = null;
  }
  return board;
}

/** Each player's score after the first `count` turns. */
export function totalsAfter({ players, turns }: GcgGame, count: number): number[] {
  const played = turns.slice(0, count);
  return players.map((_, seat) => played.findLast(({ player }) => player === seat)?.total ?? 0);
}

export function playerOnTurn({ players, turns }: GcgGame): number {
  return ((turns.findLast(isMove)?.player ?? -1) + 1) % Math.max(1, players.length);
}

export function isOver({ turns }: GcgGame): boolean {
  return turns.some(({ kind }) => kind === 'end');
}

/** Whether all that is left is to count the last tiles: a player is out, all passed twice, or six turns went by without a play. */
export function isPlayedOut({ players, turns, held }: GameRecord): boolean {
  const moves = turns.filter((turn) => isMove(turn) || turn.kind === 'withdrawn');
  const idle = moves
    .slice(moves.findLastIndex(({ kind }, index) => kind === 'play' && moves[index + 1]?.kind !== 'withdrawn') + 1)
    .filter(isMove);
  const passes = idle.length - 1 - idle.findLastIndex(({ kind }) => kind !== 'pass');
  return players.length > 0 && (held.includes(0) || passes >= 2 * players.length || idle.length >= 3 * players.length);
}

/** What a turn did, for a score sheet. */
export function turnPhrase({ kind, at = '', word = '', tiles = '' }: Turn): Phrase {
  return {
    play: phrase('{0} {1}', at, word),
    withdrawn: phrase('Withdrawn'),
    pass: phrase('Passed'),
    exchange: phrase('Exchanged {0}', tiles),
    challenge: phrase('Challenge bonus'),
    time: phrase('Time penalty'),
    end: phrase('Tiles left: {0}', tiles),
    other: phrase('({0})', word),
  }[kind];
}

/** Undefined until the game is over. */
export function resultPhrase(game: GcgGame): Phrase | undefined {
  if (!isOver(game)) return undefined;
  const [most, next = 0] = game.totals.toSorted((a, b) => b - a);
  const { name } = game.players[game.totals.indexOf(most)];
  return most === next ? phrase('The game is a draw.') : phrase('Winner: {0}, by {1}', name, most - next);
}

export function withdrawnPlays({ turns }: GcgGame): Set<Turn['play']> {
  return new Set(turns.filter(({ kind }) => kind === 'withdrawn').map(({ play }) => play));
}

/** The tiles that a play, an exchange or a pass took off its rack. Undefined where the record does not name them. */
export function tilesUsed({ kind, play, tiles = '' }: Turn): string[] | undefined {
  if (kind === 'play') return play && rackTiles(play.placed);
  return /\d/.test(tiles) ? undefined : readRack(tiles);
}
