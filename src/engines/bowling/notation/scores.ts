// scores = totals | array ["=" total] | balls [["="] total]
// totals = ["="] { total | absence | "+" } [["="] sum]
import { changeTo, lineFrom, phrase, problem, trimSpan, type Fix, type Problem, type Span } from '../../common';
import { FRAMES, type BowlingOptions } from '../types';
import { toMarks } from '../write/marks';
import { readArray, readGroup } from './arrays';
import { fitMarks, hyphensIn, numbersOf, readNumbers } from './balls';
import { isContinued, readExpression } from './expressions';
import { readMarks } from './marks';
import { choose, type Reading } from './readings';
import { scored } from './scoring';
import { findArray, mayFollowArray } from './sourceCode';
import { isDigits, spanOf, tokensOfLine, type Token } from './tokens';
import { absenceOf, formOfTotals, totalsReadings, wordAmongTotals, type TotalsForm } from './totals';
import { isUnreadable, unreadable, type Balls, type Scores, type Unreadable } from './types';

/** `tokens` are those of the line after its date and name. With none, the game is an empty one at `from`. */
export function readScores(text: string, tokens: readonly Token[], from: number, rules: BowlingOptions): Scores {
  if (tokens.length === 0) return emptyGame({ start: from, end: from }, rules);
  const twoWords = tokens.length === 2 && absenceOf({ ...spanOf(tokens), text: `${tokens[0].text} ${tokens[1].text}` });
  if (twoWords) return { outcomes: [twoWords] };
  const [body, recorded] = splitRecordedTotal(tokens);
  const isMarked = body[0].text === '=';
  if (isMarked)
    return body.length > 1 ? choose(totalsReadings(body.slice(1), true, recorded)) : emptyGame(body[0], rules);
  const form = formOfTotals(body);
  if (form === 'plain') return choose(totalsReadings(body, false, recorded));
  const { start, dependsOnLinesBelow } = findArray(text, tokens);
  if (start !== undefined) return readBracketed(text, start, rules);

  const scores = choose(bareReadings(text, body, rules, recorded, form));
  const [game] = scores.outcomes;
  if (game.kind === 'unreadable') scores.outcomes[0] = wordAmongTotals(body) ?? game;
  // `81 72 63` is plainly frames on its own, so only the lines around it can raise a doubt.
  if (game.kind === 'game' && game.style === 'marks' && !recorded && body.length < FRAMES)
    game.couldBeTotals = body.every((word) => isDigits(word, 2, 2) && word.text[0] !== '0');
  return dependsOnLinesBelow ? { ...scores, dependsOnLinesBelow } : scores;
}

export function emptyGame({ start, end }: Span, rules: BowlingOptions): Scores {
  return { outcomes: [scored({ start, end, style: 'marks', rolls: [], problems: [] }, rules)] };
}

/** Writes a game frame by frame, which no other notation fits. */
export function asFramesFix({ outcomes }: Scores, rules: BowlingOptions): Fix | undefined {
  const game = outcomes.at(0);
  return game?.kind === 'game' && game.score.total !== undefined
    ? changeTo(game, toMarks(game.rolls, rules))
    : undefined;
}

/** Every notation without brackets, in the order of precedence. `form` is how the words fit totals. */
function* bareReadings(
  text: string,
  words: readonly Token[],
  rules: BowlingOptions,
  recorded: Token | undefined,
  form: TotalsForm | undefined,
): Generator<Reading | undefined> {
  for (const reading of ballsReadings(text, words, rules, recorded)) {
    if (form !== 'joined') yield reading;
    else yield { ...reading, notice: readAsFrames(words[0]), fix: asFramesFix(reading.value, rules) };
  }
  if (form) yield* totalsReadings(words, false, recorded);
  if (!recorded) yield withUnmarkedTotal(text, words, rules);
}

/** Marks, marks with hyphens between their balls, or numbers. Any words fit one of them, and `7-3-8-1` fits two. */
function ballsReadings(text: string, words: readonly Token[], rules: BowlingOptions, recorded?: Token): Reading[] {
  const asGame = (balls: Balls | Unreadable): Scores => ({
    outcomes: [scored(isUnreadable(balls) ? balls : Object.assign(balls, spanOf(words)), rules, recorded)],
  });
  const hyphens = hyphensIn(words);
  if (hyphens === 'either') {
    const why = phrase('These hyphens are read as misses, not as standing between the balls.');
    return [false, true].map((isHyphenated) => {
      const value = asGame(readMarks(text, words, isHyphenated, rules));
      return { value, notice: problem('info', 'ambiguous-dash', words[0], why), fix: asFramesFix(value, rules) };
    });
  }
  const numbers = numbersOf(words);
  const areMarks = !numbers || fitMarks(text, words, numbers, rules);
  return [
    {
      value: asGame(
        areMarks ? readMarks(text, words, hyphens === 'between-balls', rules) : readNumbers(words, numbers),
      ),
    },
  ];
}

/** Says that frames were taken where they could be totals. */
export function readAsFrames(game: Span): Problem {
  const text = phrase('This is read as the frames of an unfinished game. If it is totals, put “=” before it.');
  return problem('warning', 'ambiguous-total', game, text);
}

/** A number after a finished game is its total, if it has three digits or is the right one. */
function withUnmarkedTotal(text: string, words: readonly Token[], rules: BowlingOptions): Reading | undefined {
  const last = words[words.length - 1];
  if (words.length < 2 || !isDigits(last, 2, 3) || last.text === '10') return undefined;
  const value = choose(ballsReadings(text, words.slice(0, -1), rules, last));
  const [game] = value.outcomes;
  const fits = game.kind === 'game' && game.score.complete && (last.text.length === 3 || game.problems.length === 0);
  return fits ? { value } : undefined;
}

/** Takes `= 167` or `(167)` off the end. */
function splitRecordedTotal(tokens: readonly Token[]): [body: readonly Token[], recorded?: Token] {
  if (tokens.length > 2 && tokens.at(-2)?.text === '=' && isDigits(tokens.at(-1)))
    return [tokens.slice(0, -2), tokens.at(-1)];
  const isBracketed = tokens.at(-3)?.text === '(' && isDigits(tokens.at(-2)) && tokens.at(-1)?.text === ')';
  return isBracketed && tokens.length > 3 ? [tokens.slice(0, -3), tokens.at(-2)] : [tokens];
}

function readBracketed(text: string, start: number, rules: BowlingOptions): Scores {
  const first = readGroup(text, start);
  if (isUnreadable(first)) return { outcomes: [first], dependsOnLinesBelow: true };
  const isExpression = isContinued(text, first.end);
  const group = isExpression ? readExpression(text, first) : first;
  if (isUnreadable(group)) return { outcomes: [group], arrayEnd: group.end, dependsOnLinesBelow: true };
  const after = trimSpan(text, lineFrom(text, group.end));
  const following = tokensOfLine(text, group.end);
  const isTotal = following.length === 2 && following[0].text === '=' && isDigits(following[1]);
  const games = readArray(text, group, rules);
  const outcomes =
    (isTotal && games.length === 1) || mayFollowArray(text, after)
      ? games.map((game) => scored(game, rules, isTotal ? following[1] : undefined))
      : [unreadable(after, phrase('A line holds one game. This follows its array.'))];
  return { outcomes, arrayEnd: group.end, isExpression };
}
