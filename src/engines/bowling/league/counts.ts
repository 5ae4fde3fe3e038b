// Checks that both sides of a match have the same number of bowlers, and all bowlers the same number of games.
import { clip, groupBy, insert, phrase, problem, type ProblemList, replace, shifted, type Problem } from '../../common';
import type { WrittenMatch } from '../log/types';
import { asTotalsFix } from '../notation/totals';
import type { LineupGame, Lineups, Place } from './types';

/** Also changes `sides`: a lone `absent` or `vacant` fills its place's missing games; a repeated line is dropped. */
export function checkCounts(
  match: WrittenMatch,
  sides: Lineups['sides'],
  isFaulty: boolean,
  problems: ProblemList,
): Lineups['state'] {
  const places = sides.flatMap((side) => side.places);
  // If a substitute bowls, the owner's blank line, entered in advance, is dropped.
  for (const place of places)
    if (place.slots.some(({ bowler }) => bowler !== place.owner))
      place.slots = place.slots.filter((slot) => !(isBlank(slot) && slot.bowler === place.owner));
  const games = usualGameCount(places);
  const found = places.flatMap((place) => dropRepeat(place, games) ?? []);
  for (const place of places) fillAbsence(place, games);

  const slots = places.flatMap((place) => place.slots);
  const waiting = slots.find(({ kind }) => kind === 'waiting');
  const isBegun = slots.some((slot) => slot.kind === 'bowled' || (slot.kind === 'waiting' && !isBlank(slot)));
  // Another mistake often makes the counts wrong too, so they are checked only if there is none.
  if (!isFaulty && found.length === 0 && isBegun && !waiting)
    found.push(...unequalGames(places, games), ...unequalSides(match, sides));
  problems.add(found);
  if (isFaulty || found.length > 0) return 'faulty';
  if (isBegun && waiting) problems.add([unfinished(waiting)]);
  return !isBegun ? 'planned' : waiting ? 'in-progress' : 'finished';
}

/** The number of games that most bowlers have. In a tie, the number nearest to three. */
function usualGameCount(places: readonly Place[]): number {
  const showsGameCount = ({ slots }: Place): boolean => !slots.some((slot) => isWholeNight(slot) || isBlank(slot));
  const counts = places.filter(showsGameCount).map(({ slots }) => slots.length);
  const [usual] = [...groupBy(counts, (count) => count).values()].sort(
    (a, b) => b.length - a.length || Math.abs(a[0] - 3) - Math.abs(b[0] - 3),
  );
  return counts.length > 0
    ? usual[0]
    : Math.max(1, ...places.map(({ slots }) => slots.filter((slot) => !isWholeNight(slot)).length));
}

/** Drops and reports a bowler's further line in a full place, if it has several games or repeats the whole night. */
function dropRepeat(place: Place, games: number): Problem | undefined {
  const [last, extra] = [place.slots.at(games - 1), place.slots.at(games)];
  const isRepeat =
    extra?.bowler &&
    extra.bowler === last?.bowler &&
    extra.entry.origin !== last.entry.origin &&
    ((games > 1 && place.slots.length >= 2 * games) ||
      extra.entry.statement.outcomes.length > 1 ||
      isWholeNight(extra));
  if (!isRepeat || !extra.bowler) return undefined;
  const removed = groupBy(place.slots.splice(games), ({ entry }) => entry.origin);
  const lines = Array.from(removed, ([start, slots]) => ({ start, end: slots[slots.length - 1].entry.end }));
  const text = phrase('{0} is already entered on this night.', clip(extra.bowler.name));
  const fixes = [{ title: phrase('Remove this line'), edits: lines.map((line) => replace(line, '')) }];
  return { ...problem('error', 'entered-twice', lines[0], text), fixes };
}

function fillAbsence(place: Place, games: number): void {
  const index = place.slots.findIndex(isWholeNight);
  const lacking = Math.max(0, games - place.slots.length + 1);
  if (index >= 0) place.slots.splice(index, 1, ...Array<LineupGame>(lacking).fill(place.slots[index]));
}

function unequalGames(places: readonly Place[], games: number): Problem[] {
  return places
    .filter(({ slots }) => slots.length !== games)
    .map(({ slots }) => {
      const { entry, bowler } = slots[slots.length - 1];
      const text = phrase(
        'Games of {0}: {1}. The others in this match have {2}.',
        clip(bowler?.name ?? '–'),
        slots.length,
        games,
      );
      const { end } = shifted(entry.outcome, entry.origin);
      const canAdd = slots.length < games && (entry.outcome.kind !== 'game' || entry.outcome.style === 'total');
      const edits = canAdd ? [insert(end, ' absent'.repeat(games - slots.length))] : [];
      const fixes = canAdd ? [{ title: phrase('Mark the missing games as absent'), edits }] : [];
      return { ...problem('error', 'unequal-games', { start: entry.origin, end }, text), fixes };
    });
}

function unequalSides(match: WrittenMatch, sides: Lineups['sides']): Problem[] {
  if (sides.length < 2 || sides[0].places.length === sides[1].places.length) return [];
  const [short, full] = sides.toSorted((a, b) => a.places.length - b.places.length);
  const text = phrase(
    'The sides are unequal: {0} has {1}, and {2} has {3}. Enter who is missing as “absent” or “vacant”.',
    clip(short.team.name),
    short.places.length,
    clip(full.team.name),
    full.places.length,
  );
  const end = match.entries.at(-1)?.end ?? match.end;
  const missing = short.team.bowlers.filter((bowler) => !short.places.some(({ owner }) => owner === bowler));
  const lines = [...missing.slice(0, 4).map(({ name }) => `${name}: absent`), `${short.team.name}: vacant`];
  const fixes = lines.map((line) => ({ title: phrase('Add “{0}”', line), edits: [insert(end, `\n${line}`)] }));
  return [{ ...problem('error', 'unequal-sides', match, text), fixes }];
}

function unfinished({ entry }: LineupGame): Problem {
  const text = phrase('This game is not finished, so its match gives no points yet.');
  const couldBeTotals = entry.outcome.kind === 'game' && entry.outcome.couldBeTotals;
  const fixes = couldBeTotals ? [asTotalsFix(shifted(entry.outcome, entry.origin))] : [];
  return { ...problem('warning', 'unfinished-match', entry, text), fixes };
}

function isBlank({ kind, entry: { outcome } }: LineupGame): boolean {
  return kind === 'waiting' && outcome.kind === 'game' && outcome.rolls.length === 0;
}

function isWholeNight({ kind, entry }: LineupGame): boolean {
  return (kind === 'absent' || kind === 'vacant') && entry.statement.outcomes.length === 1;
}
