// Warns about lines that read as games, but whose neighbours suggest totals, a title, or one game written a ball per line.
import {
  changeTo,
  groupBy,
  lineEnding,
  lineFrom,
  phrase,
  problem,
  type ProblemList,
  replace,
  shifted,
  type Edit,
  type Problem,
  type Work,
} from '../../common';
import { Lane } from '../lane';
import { readAsName } from '../notation/names';
import { readAsFrames } from '../notation/scores';
import { asTotalsFix } from '../notation/totals';
import { PINS } from '../types';
import { toMarks } from '../write/marks';
import { BATCH_SIZE, nameKey, nameOf, type LoggedGame } from './types';

/** A fix that rewrites more lines than this is not offered. */
const MAX_JOINED_LINES = 5000;

export function* checkNeighbours(text: string, games: readonly LoggedGame[], problems: ProblemList): Work<void> {
  const singles: LoggedGame[] = [];
  for (let index = 0; index < games.length; index++) {
    if (index % BATCH_SIZE === 0) yield;
    if (games[index].outcome.rolls.length === 1 && singles.length <= MAX_JOINED_LINES) singles.push(games[index]);
    if (!games[index].outcome.couldBeTotals) continue;
    const first = index;
    while (games.at(index + 1)?.outcome.couldBeTotals) index++;
    const around = [first > 0 ? games[first - 1] : undefined, games.at(index + 1)].filter((game) => game !== undefined);
    for (const game of games.slice(first, index + 1))
      if (looksLikeTotals(game, around)) problems.addLazily('warning', () => couldBeTotals(game));
  }
  problems.add(checkOneRollPerLine(text, singles));
  for (const game of likelyCaptions(games)) problems.addLazily('warning', () => couldBeCaption(game));
}

/** `Bowling 101` or `Best 201`: a name without a colon, and its only score, in a log that is mostly written otherwise. */
function likelyCaptions(games: readonly LoggedGame[]): LoggedGame[] {
  const isTerse = ({ statement, outcome }: LoggedGame): boolean =>
    !!statement.isNameSpaced && statement.outcomes.length === 1 && outcome.rolls.length <= 1;
  const terse = games.filter(isTerse).length;
  if (terse === 0 || 2 * terse > games.length) return [];
  const bowlers = [...groupBy(games, ({ player }) => nameKey(player)).values()];
  return bowlers.flatMap((own) => (own.length === 1 && isTerse(own[0]) ? own : []));
}

function couldBeCaption(game: LoggedGame): Problem {
  const name = nameOf(game);
  const found = readAsName(name, game.origin);
  return { ...found, fixes: [...(found.fixes ?? []), changeTo(name, `${name.text}:`)] };
}

function looksLikeTotals({ outcome, match }: LoggedGame, around: readonly LoggedGame[]): boolean {
  if (outcome.score.problems.length > 0 || around.some((game) => game.outcome.style === 'total')) return true;
  if (match && around.length === 0) return true;
  return outcome.rolls.length === 2 && around.length > 0 && around.every((game) => game.outcome.score.complete);
}

function couldBeTotals({ outcome, origin }: LoggedGame): Problem {
  const span = shifted(outcome, origin);
  return { ...readAsFrames(span), fixes: [asTotalsFix(span)] };
}

/** Three or more one-ball games by one bowler on one day are probably one game, written a ball per line. */
function checkOneRollPerLine(text: string, singles: readonly LoggedGame[]): Problem[] {
  const bowlers = [...groupBy(singles, ({ player, day }) => `${day ?? ''} ${nameKey(player)}`).values()];
  const affected = bowlers.filter(
    (games) => games.length >= 3 && games.every(({ outcome }) => outcome.style !== 'array'),
  );
  if (affected.length === 0) return [];
  const canJoin =
    singles.length <= MAX_JOINED_LINES && affected.flat().every(({ outcome }) => outcome.problems.length === 0);
  const fixes = canJoin
    ? [{ title: phrase('Join the balls into games'), edits: affected.flatMap((games) => joinEdits(text, games)) }]
    : [];
  return [{ ...oneBallWarning(affected[0][0]), fixes }];
}

/** The same check for a table, where a single ball may also have been read as a total. */
export function checkOneRollPerRow(games: readonly LoggedGame[]): Problem[] {
  const isOneBall = ({ outcome: { rolls, score } }: LoggedGame): boolean =>
    rolls.length <= 1 && (score.total ?? 0) <= PINS;
  const hasPins = games.some(({ outcome }) => outcome.score.total);
  return games.length >= 3 && hasPins && games.every(isOneBall) ? [oneBallWarning(games[0])] : [];
}

function oneBallWarning(first: LoggedGame): Problem {
  const text = phrase('Each of these lines is read as a game of one ball. A game belongs on one line.');
  return problem('warning', 'one-roll-a-line', first, text);
}

function joinEdits(text: string, singles: readonly LoggedGame[]): Edit[] {
  const [{ rules, outcome, origin, start, end }] = singles;
  const games: LoggedGame['outcome']['rolls'][] = [[]];
  let lane = new Lane(rules);
  for (const [roll] of singles.map((single) => single.outcome.rolls)) {
    if (lane.isOver) [lane, games[games.length]] = [new Lane(rules), []];
    lane.roll(roll.pins);
    games[games.length - 1].push(roll);
  }
  const head = text.slice(start, origin + outcome.start);
  const lines = games.map((rolls) => head + toMarks(rolls, rules)).join(lineEnding(text));
  const removals = singles
    .slice(1)
    .map((line) => replace({ start: line.start, end: lineFrom(text, line.end).next }, ''));
  return [replace({ start, end }, lines), ...removals];
}
