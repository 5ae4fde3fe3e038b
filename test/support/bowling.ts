import fc from 'fast-check';
import { parseGames, scoreRolls } from '../../src/engines';

export const rollsOf = (text) => parseGames(text).games.map(({ rolls }) => rolls);

/** Each game as `[date, player, total]`. */
export const gamesOf = (text) =>
  parseGames(text).games.map(({ date, player, rolls, total, rules }) => [
    date ?? null,
    player ?? null,
    total ?? scoreRolls(rolls, rules).total,
  ]);

/** Each problem as its code and the text that it points at. */
export const problemsIn = (text, { problems }: Pick<ReturnType<typeof parseGames>, 'problems'> = parseGames(text)) =>
  problems.map(({ code, start, end }) => `${code} ${text.slice(start, end)}`);

/** A whole legal game, with plenty of strikes and spares. */
export const legalGames = fc.array(fc.nat(14), { minLength: 21, maxLength: 21 }).map((draws) => {
  const rolls: number[] = [];
  const roll = (standing) => rolls[rolls.push(Math.min(draws[rolls.length], standing)) - 1];
  for (let frame = 1; frame <= 10; frame++) {
    const first = roll(10);
    if (first < 10 && first + roll(10 - first) === 10 && frame === 10) roll(10);
    if (first === 10 && frame === 10) roll(10 - (roll(10) % 10));
  }
  return rolls;
});

/** A legal game, finished or not. */
export const gamesSoFar = fc.tuple(legalGames, fc.nat(24)).map(([rolls, length]) => rolls.slice(0, length));

/** The textbook scorer, which shares no code with the engine. */
export function textbookScore(rolls: number[], frames = 10): number {
  const [a = 0, b = 0, c = 0] = rolls;
  if (frames === 0) return 0;
  return a + b + (a + b >= 10 ? c : 0) + textbookScore(rolls.slice(a === 10 ? 1 : 2), frames - 1);
}
