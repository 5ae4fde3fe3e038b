// scores = totals | absence | [code] array ["=" total] | balls ["=" total]
// totals = ["="] { total | absence | "+" } [["="] sum]
import { insert, lineFrom, phrase, slice, trimSpan, type Fix, type Span } from '../../common';
import { FRAMES, type BowlingOptions } from '../types';
import { readArray, readGroup } from './arrays';
import { isMarks, readBalls } from './balls';
import { scored } from './scoring';
import { matchAt, nextToken, spanOf, tokensOfLine, type Token } from './tokens';
import { areTotals, readSeries } from './totals';
import { isUnreadable, unreadable, type GameResult, type LineResult, type WrittenGame } from './types';

export interface Scores {
  outcomes: LineResult[];
  /** Where an array ends, which may be on a later line. */
  arrayEnd?: number;
  /** Whether the result depends on the lines below, as it does for an unclosed array. */
  dependsOnLinesBelow?: boolean;
}

/** Totals as a series is often written, `145-167-189`. Without an `=` they are also marks. */
const JOINED_TOTALS = /^(?=.*\d{3})(?:[12]\d\d|300|[5-9]\d)(?:[-/](?:[12]\d\d|300|[5-9]\d)){1,3}$/;
const IDENTIFIER = /^[A-Za-z_@%&$][\w.:<>!]*$/;
/** The brackets of a type such as `int[]`, and that of a call around an array. */
const TYPE_OR_CALL = /\[[\d.]*\](?=\s*[A-Za-z_{[])|\((?=\s*(?:[[{]|new |vec!))/y;
/** What may follow an array: the end of a call or a statement, a cast, a method, a comparison or a comment. */
const AFTER_ARRAY = /^[\s)\]},;"`|]*(?:$|#|\/[/*]|as\s|\.[a-z]|[=!]==?\s|,\s*\d+\s*\))/i;

/** `tokens` are those of the line after its date and name. With none, the game is an empty one at `from`. */
export function readScores(text: string, tokens: readonly Token[], from: number, rules: BowlingOptions): Scores {
  const [body, recorded] = splitRecordedTotal(tokens);
  const isMarked = body.at(0)?.text === '=';
  if (isMarked && body.length === 1) return { outcomes: [readBare(text, [], body[0], rules)] };
  const totals = body.slice(Number(isMarked)).filter((word) => word.text !== '+');
  if (isMarked || areTotals(totals)) return { outcomes: readSeries(totals, isMarked, recorded) };

  const assigned = assignmentIn(tokens) + 1;
  const opener = findArray(text, tokens.slice(assigned));
  if (opener) return readBracketed(text, opener, rules);
  const dependsOnLinesBelow = assigned > 0 && tokens.slice(assigned).every((token) => token.kind !== 'equals');
  const below = dependsOnLinesBelow ? arrayBelow(text, tokens, assigned) : undefined;
  if (below) return readBracketed(text, below, rules);

  const game = readBare(text, body, { start: from, end: from }, rules, recorded);
  return { outcomes: [recorded ? game : (withUnmarkedTotal(text, body, game, rules) ?? game)], dependsOnLinesBelow };
}

/** The index of the `=` that assigns to a variable, or -1. The `=` of a total such as `= 167` does not count. */
export function assignmentIn(tokens: readonly Token[]): number {
  const index = tokens.findIndex(({ kind }) => kind === 'equals');
  return index > 0 && !/^\d/.test(tokens.at(index + 1)?.text ?? '') ? index : -1;
}

export function asTotalsFix({ start }: Span): Fix {
  return {
    title: phrase('Read as totals'),
    titleForAll: phrase('Read all such lines as totals'),
    edits: [insert(start, '= ')],
  };
}

/** Marks or numbers without brackets. With no words, an empty game at `place`. */
export function readBare(
  text: string,
  words: readonly Token[],
  place: Span,
  rules: BowlingOptions,
  recorded?: Token,
): GameResult {
  if (words.length === 0)
    return scored({ start: place.start, end: place.end, style: 'marks', rolls: [], problems: [] }, rules);
  const balls = readBalls(text, words, false, rules);
  const game = scored(isUnreadable(balls) ? balls : Object.assign(balls, spanOf(words)), rules, recorded);
  const arePairs = words.length < FRAMES && words.every((word) => /^[1-9]\d$/.test(word.text));
  if (game.kind === 'game' && game.style === 'marks' && arePairs && !recorded) game.couldBeTotals = 'perhaps';
  if (game.kind === 'game' && words.length === 1 && JOINED_TOTALS.test(words[0].text)) game.couldBeTotals = 'likely';
  return game;
}

/** Takes `= 167` or `(167)` off the end. */
function splitRecordedTotal(tokens: readonly Token[]): [body: readonly Token[], recorded?: Token] {
  const isTotal = (index: number): boolean => /^\d+$/.test(tokens.at(index)?.text ?? '');
  if (tokens.length > 2 && tokens.at(-2)?.text === '=' && isTotal(-1)) return [tokens.slice(0, -2), tokens.at(-1)];
  const isBracketed = tokens.at(-3)?.text === '(' && isTotal(-2) && tokens.at(-1)?.text === ')';
  return isBracketed && tokens.length > 3 ? [tokens.slice(0, -3), tokens.at(-2)] : [tokens];
}

/** A number after a finished game is its total, if it has three digits or is the right one. */
function withUnmarkedTotal(
  text: string,
  words: readonly Token[],
  asRolls: GameResult,
  rules: BowlingOptions,
): WrittenGame | undefined {
  const last = words.at(-1);
  if (asRolls.problems.length === 0 || !last || !/^(?!10$)\d{2,3}$/.test(last.text)) return undefined;
  const game = readBare(text, words.slice(0, -1), last, rules, last);
  return game.kind === 'game' && game.score.complete && (last.text.length === 3 || game.problems.length === 0)
    ? game
    : undefined;
}

/** The bracket that opens an array, past any code before it. */
function findArray(text: string, tokens: readonly Token[]): Token | undefined {
  let codeEnd = 0;
  for (const token of tokens) {
    if (token.start < codeEnd || IDENTIFIER.test(token.text)) continue;
    if (token.kind !== 'open') return undefined;
    const code = matchAt(TYPE_OR_CALL, text, token.start);
    const before = text.slice(tokens[0].start, token.start).trim();
    if (!code) return /^\(*$/.test(before) || !isMarks(before) ? token : undefined;
    codeEnd = token.start + code[0].length;
  }
  return undefined;
}

/** An array may start on a line below its declaration. */
function arrayBelow(text: string, tokens: readonly Token[], assigned: number): Token | undefined {
  if (!tokens.slice(assigned).every((token) => IDENTIFIER.test(token.text))) return undefined;
  const below = trimSpan(text, { start: lineFrom(text, spanOf(tokens).end).next, end: text.length });
  const token = nextToken(text, below.start, true);
  return token.kind === 'open' ? token : undefined;
}

function readBracketed(text: string, opener: Token, rules: BowlingOptions): Scores {
  const group = readGroup(text, opener.start);
  if (isUnreadable(group)) return { outcomes: [group], dependsOnLinesBelow: true };
  const after = trimSpan(text, lineFrom(text, group.end));
  const following = tokensOfLine(text, group.end);
  const isTotal = following.length === 2 && following[0].text === '=' && /^\d+$/.test(following[1].text);
  const games = readArray(text, group, rules);
  const outcomes =
    (isTotal && games.length === 1) || AFTER_ARRAY.test(slice(text, after).slice(0, 200))
      ? games.map((game) => scored(game, rules, isTotal ? following[1] : undefined))
      : [unreadable(after, phrase('A line holds one game. This follows its array.'))];
  return { outcomes, arrayEnd: group.end };
}
