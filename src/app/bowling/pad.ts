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
  /** The ball that would be taken back. Its frame is 1-based. */
  readonly lastBall?: { readonly player?: string; readonly frame: number };
}

/** Undefined for a table, a game with only a total and an array that code builds, where the pad cannot add rolls. */
export function padFor(log: Log, game: LoggedGame): Pad | undefined {
  if (log.isTable || game.outcome.style === 'total' || game.statement.isExpression) return undefined;
  const { frame, fresh } = Lane.after(pinsOf(game), game.rules);
  const canAddGames =
    game.day === log.entries.at(-1)?.day &&
    sessionOf(log, game).every(
      (entry) => !isGame(entry) || !(isInProgress(entry) || (entry.match && entry.outcome.style === 'total')),
    );
  const last = lastThrown(log, game);
  const lastBall = last && { player: last.player, frame: frameOfLastBall(last) + 1 };
  return { player: game.player, frame: frame + 1, legal: legalRolls(game), isFresh: fresh, canAddGames, lastBall };
}

/** The game that takes the next ball after one in `game`: the same until its frame is over, then the next bowler's. */
export function nextUp(log: Log, game: LoggedGame): LoggedGame {
  if (isMidFrame(game)) return game;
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

/** The game that has the last ball thrown, in turn order, among those that are bowled together with `game`. */
export function lastThrown(log: Log, game: LoggedGame): LoggedGame | undefined {
  const bowlers = bowlersWith(log, game);
  const own = bowlers.findIndex((games) => games.includes(game));
  const round = bowlers[own].indexOf(game);
  // A bowler who came late is in an earlier game of their own than the others.
  const together = bowlers.flatMap((games, index) =>
    index === own ? game : (games.find((each) => isInProgress(each) && isBegun(each)) ?? games.at(round) ?? []),
  );
  if (!together.some(isBegun)) return bowlers.flatMap((games) => games.slice(0, round).slice(-1)).findLast(isBegun);

  const byBall = together.filter(({ outcome }) => outcome.style !== 'total');
  const frames = byBall.map(frameOfLastBall);
  if (frames.every((frame, index) => frame <= (frames[index - 1] ?? frame) && frame >= frames[0] - 1))
    return byBall[frames.lastIndexOf(frames[0])];
  // These frames were not bowled in turn, so the ball is that of whoever the pad would have come from.
  if (isMidFrame(game)) return game;
  const place = byBall.indexOf(game);
  const before = [...byBall.slice(place), ...byBall.slice(0, place)].filter(isBegun);
  return before.findLast((each) => each === game || isInProgress(each)) ?? before.at(-1);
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

function isBegun({ outcome }: LoggedGame): boolean {
  return outcome.rolls.length > 0;
}

/** 0-based, and -1 before the first ball. */
function frameOfLastBall(game: LoggedGame): number {
  return isBegun(game) ? Lane.after(pinsOf(game).slice(0, -1), game.rules).frame : -1;
}

function isMidFrame(game: LoggedGame): boolean {
  return frameOfLastBall(game) === Lane.after(pinsOf(game), game.rules).frame;
}

function isInProgress({ outcome: { score } }: LoggedGame): boolean {
  return !score.complete && score.total !== undefined;
}
