// Gives each vacancy that names no team, and each substitute who fills one, to a side.
import { changeTo, clip, phrase, problem, sum, type Problem, type Span } from '../../common';
import type { Place, Team } from './types';

/** A place of a match. They are listed in the order of their first lines. */
export interface WrittenPlace extends Place {
  /** Absent where the line does not say whose vacancy it is. */
  team?: Team;
  /** The word `vacant` of `Gus for vacant`. */
  filled?: Span;
}

/** Sets each missing `team`, and warns where another choice would have been as good. */
export function assignVacancies(places: readonly WrittenPlace[], teams: readonly Team[]): Problem[] {
  const placesOf = (team: Team): WrittenPlace[] => places.filter((place) => place.team === team);
  const hasOpenVacancy = (team: Team): boolean => placesOf(team).filter(({ owner }) => !owner).length < team.vacancies;
  const open = teams.filter(hasOpenVacancy);
  for (const place of places)
    if (place.filled && !place.team && open.length === 1 && hasOpenVacancy(open[0])) place.team = open[0];

  const unnamed = places.filter(({ team }) => !team);
  for (const place of unnamed) {
    const short = teams.filter((team) => bowlersPerGame(placesOf(team)) < bowlersPerGame(places) / teams.length);
    const above = places.slice(0, places.indexOf(place)).at(-1) ?? places.find(({ team }) => team);
    place.team = short.find((team) => team === above?.team) ?? short.at(0) ?? above?.team;
  }

  // Bare vacancies all score alike, so only a substitute's side matters. Lines that stand team by team settle it.
  const changesOfSide = places.filter(({ team }, index) => index > 0 && team !== places[index - 1].team).length;
  const isSettled = changesOfSide < 2 || new Set(unnamed.map(({ team }) => team)).size < 2;
  return isSettled
    ? []
    : unnamed.flatMap(({ filled, team }) => (filled && team ? unsureSide(filled, team, teams) : []));
}

/** One who sits out a third of the games counts for two thirds. */
function bowlersPerGame(places: readonly Place[]): number {
  const size = sum(places.map(({ slots }) => slots.filter(({ kind }) => kind !== 'out').length / slots.length));
  return Math.round(size);
}

function unsureSide(word: Span, taken: Team, teams: readonly Team[]): Problem {
  const text = phrase(
    'Both teams have a vacancy. This one is read as that of {0}. Write the team’s name after “for”.',
    clip(taken.name),
  );
  const fixes = [taken, ...teams.filter((team) => team !== taken)].map(({ name }) => changeTo(word, name));
  return { ...problem('warning', 'ambiguous-vacancy', word, text), fixes };
}
