import { changeTo, clip, editDistance, phrase, problem, type Fix, type Problem } from '../../common';
import type { Player, Pragma, TurnLine } from './types';
import { addPragmas } from './write';

export const MAX_PLAYERS = 4;
const SEATS = Array.from({ length: MAX_PLAYERS }, (_, seat) => seat);

interface Seating {
  players: Player[];
  /** The player of each line. Undefined for a line that belongs to no player. */
  seats: (number | undefined)[];
  problems: Problem[];
}

/** A name as GCG's turns can have it: one word, without a colon. */
export function toNick(name: string): string {
  return name.trim().replace(/[\s:]+/g, '_');
}

/** The players that the record declares, then those who only have turns. */
export function seatPlayers(text: string, pragmas: readonly Pragma[], lines: readonly TurnLine[]): Seating {
  const players = declaredPlayers(pragmas);
  const isDeclared = players.length >= 2;
  const problems: Problem[] = [];
  const known = new Map<string, number | undefined>();
  const key = (name: string): string => toNick(name).toLowerCase();
  if (players.length === 1 && !declaredAt(pragmas, 0)) {
    // The one who is declared is not the first, so that is whoever else has a turn.
    const own = [players[0].nick, players[0].name].map(key);
    const first = lines.find(({ kind, nick }) => kind && !own.includes(key(nick.text)));
    if (first) players.unshift(newcomerOf(first));
  }
  // Later entries win: a nick over a name, and its exact spelling over another case.
  for (const spelling of [({ name }: Player) => key(name), ({ nick }: Player) => key(nick), ({ nick }: Player) => nick])
    players.forEach((player, seat) => known.set(spelling(player), seat));

  const seatUnknownPlayer = (turn: TurnLine): number | undefined => {
    const { nick } = turn;
    const hasRoom = players.length < MAX_PLAYERS;
    const shown = clip(nick.text);
    const newcomer = newcomerOf(turn);
    if (!isDeclared && hasRoom) return players.push(newcomer) - 1;
    const own = lines.filter((line) => key(line.nick.text) === key(nick.text));
    const meant = isDeclared ? likelyPlayer(own, players, lines) : undefined;
    const fixes: Fix[] = (meant === undefined ? players : [players[meant]]).map((player) => ({
      ...changeTo(nick, player.nick),
      edits: own.flatMap((line) => changeTo(line.nick, player.nick).edits),
    }));
    if (hasRoom) {
      const edit = addPragmas(text, pragmas, newcomerLines(pragmas, [newcomer]));
      fixes.push({ title: phrase('Add “{0}” as a player', shown), edits: [edit] });
    }
    const message =
      meant !== undefined
        ? phrase('“{0}” is not a player of this game. The turn is counted for {1}.', shown, players[meant].nick)
        : hasRoom
          ? phrase('“{0}” is not a player of this game.', shown)
          : phrase('“{0}” would be a fifth player, and a game has four at most.', shown);
    problems.push({ ...problem('error', 'unknown-player', nick, message), fixes });
    return meant ?? (hasRoom ? players.push(newcomer) - 1 : undefined);
  };

  const seats = lines.map((line) => {
    const name = line.nick.text;
    if (line.kind && !known.has(name) && !known.has(key(name))) known.set(key(name), seatUnknownPlayer(line));
    return known.get(name) ?? known.get(key(name));
  });
  return { players, seats, problems };
}

function newcomerOf({ nick }: TurnLine): Player {
  return { nick: toNick(nick.text), name: nick.text };
}

function declaredAt(pragmas: readonly Pragma[], seat: number): Player | undefined {
  const line = pragmas.find(({ name, value }) => name === `player${seat + 1}` && value.text !== '');
  const [nick, ...name] = line?.value.text.split(' ') ?? [];
  return nick ? { nick, name: name.join(' ') || nick } : undefined;
}

export function declaredPlayers(pragmas: readonly Pragma[]): Player[] {
  return SEATS.flatMap((seat) => declaredAt(pragmas, seat) ?? []);
}

/** Declares players under the numbers that are still free. */
export function newcomerLines(pragmas: readonly Pragma[], newcomers: readonly Player[]): string[] {
  const free = SEATS.filter((seat) => !declaredAt(pragmas, seat));
  return newcomers.map((player, index) => playerLine(player, free[index]));
}

export function playerLine({ nick, name }: Player, seat: number): string {
  return `#player${seat + 1} ${nick} ${name}`;
}

/** Guesses who an unknown name is: the player with a similar name, the only one with no turn, or whose total fits. */
function likelyPlayer(own: TurnLine[], players: readonly Player[], lines: readonly TurnLine[]): number | undefined {
  const [{ nick, start, points, total }] = own;
  const linesOf = (player: Player): TurnLine[] =>
    lines.filter((line) => line.nick.text.toLowerCase() === player.nick.toLowerCase());
  const totalFits = (player: Player): boolean => {
    const before = linesOf(player).findLast((line) => line.start < start)?.total?.value ?? 0;
    return own.length === 1 && !!points && total?.value === before + points.value;
  };
  const heuristics = [
    (player: Player) => editDistance(clip(player.nick.toLowerCase()), clip(nick.text.toLowerCase())) <= 1,
    (player: Player) => linesOf(player).length === 0,
    totalFits,
  ];
  const [meant] = heuristics.map((heuristic) => players.filter(heuristic)).find(({ length }) => length === 1) ?? [];
  return players.includes(meant) ? players.indexOf(meant) : undefined;
}
