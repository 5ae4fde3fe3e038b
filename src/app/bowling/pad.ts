// Whose turn it is on the pin pad.
import { isGame, Lane, legalRolls, nameKey, pinsOf, type Log, type LoggedGame } from '../../engines/bowling';
import { groupBy, insert, lineEnding, type Edit } from '../../engines/common';
import { sessionOf } from './atOffset';

export interface Pad {
  readonly player?: string;
  /** 1-based. */
  readonly frame: number;
  /** The pins that the next ball can take. None once the game is over. */
  readonly legal: readonly number[];
  readonly isFresh: boolean;
  /** Whether this is the last day and every game of its session is over, so that the next can be begun. */
  readonly canAddGames: boolean;
}

/** Undefined for a table or a game with only a total, where the pad cannot add rolls. */
export function padFor(log: Log, game: LoggedGame): Pad | undefined {
  if (log.isTable || game.outcome.style === 'total') return undefined;
  const { frame, fresh } = Lane.after(pinsOf(game), game.rules);
  const canAddGames =
    game.day === log.entries.at(-1)?.day &&
    sessionOf(log, game).every(
      (entry) => !isGame(entry) || !(isInProgress(entry) || (entry.match && entry.outcome.style === 'total')),
    );
  return { player: game.player, frame: frame + 1, legal: legalRolls(game), isFresh: fresh, canAddGames };
}

/** The game that takes the next ball after one in `game`: the same until its frame is over, then the next bowler's. */
export function nextUp(log: Log, game: LoggedGame): LoggedGame {
  const frameAfter = (rolls: readonly number[]): number => Lane.after(rolls, game.rules).frame;
  if (frameAfter(pinsOf(game)) === frameAfter(pinsOf(game).slice(0, -1))) return game;
  const bowlers = bowlersWith(log, game);
  const own = bowlers.findIndex((games) => games.includes(game));
  const inTurn = [...bowlers.slice(own + 1), ...bowlers.slice(0, own + 1)];
  // Everyone ends a game before anyone begins the next.
  const round = bowlers[own].indexOf(game);
  const sameRound = inTurn.map((games) =>
    games.includes(game) ? game : games.slice(0, round + 1).findLast(isInProgress),
  );
  return (
    sameRound.find((each) => each && isInProgress(each)) ??
    inTurn.flatMap((games) => games.slice(round + 1).find(isInProgress) ?? []).at(0) ??
    game
  );
}

/** A new line for each bowler of the session who is scored ball by ball. */
export function addGames(text: string, log: Log, game: LoggedGame): Edit {
  const lines = bowlersWith(log, game)
    .filter((games) => games.at(-1)?.outcome.style !== 'total')
    .map(([{ statement }]) => {
      const head = [statement.date?.text, statement.name?.text].filter(Boolean).join(' ');
      return lineEnding(text) + (head && `${head}: `) + (statement.name ? '' : '[]');
    });
  return insert(sessionOf(log, game).at(-1)?.end ?? game.end, lines.join(''));
}

function bowlersWith(log: Log, game: LoggedGame): LoggedGame[][] {
  return [...groupBy(sessionOf(log, game).filter(isGame), ({ player }) => nameKey(player)).values()];
}

function isInProgress({ outcome: { score } }: LoggedGame): boolean {
  return !score.complete && score.total !== undefined;
}
