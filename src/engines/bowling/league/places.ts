// Turns the lines that were written for each place into one game after another.
import { clip, groupBy, phrase, problem, replace, type Fix, type Problem, type Span } from '../../common';
import { lineSpans } from '../log/repeats';
import { hasBegun, type WrittenMatch } from '../log/types';
import type { LineupGame, Place, Side } from './types';

/** Several spans are the lines of one bowler's games. */
export function removeLineFix(...lines: Span[]): Fix {
  return { title: phrase('Remove this line'), edits: lines.map((line) => replace(line, '')) };
}

/** A name that waits for its scores. */
export function isBlank({ kind, entry }: LineupGame): boolean {
  return kind === 'waiting' && entry.outcome.kind === 'game' && !hasBegun(entry);
}

/** Whether a ball of it was thrown. */
function isBegun(slot: LineupGame): boolean {
  return slot.kind === 'bowled' || (slot.kind === 'waiting' && !isBlank(slot));
}

export function hasBowled({ places }: Side): boolean {
  return places.some(({ slots }) => slots.some(isBegun));
}

export function isOut({ kind }: LineupGame): boolean {
  return kind === 'out';
}

/**
 * One side's places in a match that is entered under several days. Each keeps the entries in which it bowled, or else
 * its last, and they stand in the order of `main`. A vacancy that is written twice counts once.
 */
export function mergeParts(places: readonly Place[], main: WrittenMatch): Place[] {
  const position = ({ slots }: Place): number =>
    slots.find(({ entry }) => entry.match === main)?.entry.start ?? Infinity;
  const vacancies = places.filter(({ slots }) => slots.every(({ kind }) => kind === 'vacant'));
  const [, ...repeated] = [...groupBy(vacancies, ({ slots }) => slots[0].entry.match).values()].sort(
    (a, b) => b.length - a.length,
  );
  return places
    .filter((place) => !repeated.flat().includes(place))
    .sort((a, b) => position(a) - position(b) || 0)
    .map(({ owner, slots }) => {
      const parts = [...groupBy(slots, ({ entry }) => entry.match).values()];
      const bowled = parts.filter((part) => part.some(isBegun)).flat();
      const other = parts.findLast((part) => !part.every(isBlank)) ?? parts[parts.length - 1];
      return { owner, slots: bowled.length > 0 ? bowled : other };
    });
}

/** Gives each place its slot for each game, and returns the usual number of games, with the lines that were dropped. */
export function arrangeGames(places: readonly Place[]): { games: number; repeats: Problem[] } {
  for (const place of places) {
    if (place.slots.every(({ bowler }) => bowler === place.owner)) continue;
    // If a substitute bowls, the owner's blank line, entered in advance, is dropped.
    place.slots = place.slots.filter((slot) => !(isBlank(slot) && slot.bowler === place.owner));
    if (place.slots.some(isOut)) place.slots = interleave(place.slots);
  }
  const games = usualGameCount(places);
  const repeats = places.flatMap((place) => dropRepeat(place, games) ?? []);
  for (const place of places) fillAbsence(place, games);
  return { games, repeats };
}

/** In a shared place, a line with `out` says which games are its own, and a line without takes those that are left. */
function interleave(slots: readonly LineupGame[]): LineupGame[] {
  const lines = [...groupBy(slots, ({ bowler }) => bowler).values()];
  const games: LineupGame[] = [];
  const surplus: LineupGame[] = [];
  for (const line of lines.filter((own) => own.some(isOut)))
    line.forEach((slot, game) => {
      if (game >= games.length || isOut(games[game])) games[game] = slot;
      else if (!isOut(slot)) surplus.push(slot);
    });
  for (const slot of lines.filter((own) => !own.some(isOut)).flat()) {
    const open = games.findIndex(isOut);
    games[open < 0 ? games.length : open] = slot;
  }
  return [...games, ...surplus];
}

/** The number of games that most bowlers have. In a tie, the number nearest to three. */
function usualGameCount(places: readonly Place[]): number {
  const showsGameCount = ({ slots }: Place): boolean => !slots.some((slot) => isWholeNight(slot) || isBlank(slot));
  const counts = places.filter(showsGameCount).map(gameCountOf);
  const [usual] = [...groupBy(counts, (count) => count).values()].sort(
    (a, b) => b.length - a.length || Math.abs(a[0] - 3) - Math.abs(b[0] - 3),
  );
  return counts.length > 0
    ? usual[0]
    : Math.max(1, ...places.map(({ slots }) => slots.filter((slot) => isOut(slot) || !isWholeNight(slot)).length));
}

/** A match may be finished on another day. But as many games again, and more than one, are the same night twice. */
function gameCountOf({ slots }: Place): number {
  const first = slots.filter(({ entry }) => entry.match === slots[0].entry.match).length;
  return first > 1 && 2 * first === slots.length ? first : slots.length;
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
  const lines = lineSpans(place.slots.splice(games).map(({ entry }) => entry));
  const text = phrase('{0} is already entered on this night.', clip(extra.bowler.name));
  const fixes = [removeLineFix(...lines)];
  return { ...problem('error', 'entered-twice', lines[0], text), fixes };
}

/** A lone `absent`, `vacant` or `out` fills its place's missing games. */
function fillAbsence(place: Place, games: number): void {
  const index = place.slots.findIndex(isWholeNight);
  const lacking = Math.max(0, games - place.slots.length + 1);
  if (index >= 0) place.slots.splice(index, 1, ...Array<LineupGame>(lacking).fill(place.slots[index]));
}

function isWholeNight({ kind, entry }: LineupGame): boolean {
  return kind !== 'bowled' && kind !== 'waiting' && entry.statement.outcomes.length === 1;
}
