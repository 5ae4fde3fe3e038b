// name = text ":" | cell separator | Capitalised words before scores
import {
  changeTo,
  insert,
  normalizeText,
  phrase,
  problem,
  slice,
  trimSpan,
  type Problem,
  type Span,
  type TextSpan,
} from '../../common';
import type { BowlingOptions } from '../types';
import { DASHES, fitsMiss, isMarks } from './marks';
import { readScores } from './scores';
import { isColonOfCode } from './sourceCode';
import { isDigits, spanOf, startsWithLetters, type Token } from './tokens';
import { absenceOf } from './totals';
import { notARoll, unreadable, type Scores, type Unreadable } from './types';

export interface Label {
  /** Absent where nothing stands before the colon. */
  name?: TextSpan;
  hasColon: boolean;
  /** Where the rest of the line begins. */
  next: number;
}

const MAX_NAME_LENGTH = 300;
/** A smaller number after a name is part of it, as in `Player 12`. */
export const MIN_SCORE_AFTER_NAME = 21;
const NAME_WORD = /^\p{L}[\p{L}\p{M}.-]*$/u;
/** These are followed by a number of their own, which would pass for a ball. */
const NUMBERED = /^(?:player|bowler|team|spieler(?:in)?)$/i;
export const HEADING = /^(?:date|datum|(?:week|night|round|woche|runde|spieltag) \d+)$/i;
const CAPTION =
  /^(?:(?:team )?totals?|sum|series|average|avg|handicap|hdcp|lanes?|gesamt|summe|serie|schnitt|bahn|(?:game|spiel) ?\d+)$/i;
const CELL = /^(?:"\p{L}[^"]*"|\p{L}(?:[^\t,;[{(=]|\([^\t,;)[]*\))*)[\t,;]/u;
const BEFORE_ARRAY = /^\p{Lu}[\p{L}\p{M} .'’-]* (?=\[\s*[\d[])/u;

/** Reads the name that starts at `from`, if there is one. `tokens` are the line's from there on. */
export function readLabel(text: string, from: number, tokens: readonly Token[], isDated: boolean): Label | undefined {
  const colon = tokens.findIndex(({ kind, start }) => kind === 'colon' && start < from + MAX_NAME_LENGTH);
  if (colon >= 0 && !isColonOfCode(tokens, colon)) {
    const { start, end } = tokens[colon];
    // Markdown's bold may end after the colon.
    const next = text.startsWith('**', end) ? end + 2 : end;
    return { name: nameAt(text, { start: from, end: start }), hasColon: true, next };
  }

  const head = text.slice(from, Math.min(spanOf(tokens).end + 2, from + MAX_NAME_LENGTH)).split(/[\r\n#]/, 1)[0];
  const cell = CELL.exec(head)?.[0];
  // Without a date or a tab to show that this is a row, `X 7q, 81` is a game with a typo.
  const isCell =
    cell && (isDated || cell.endsWith('\t') || !isMarks(tokens[0].text[0]) || startsWithLetters(tokens[0].text, 2));
  const written = isCell ? cell : BEFORE_ARRAY.exec(head)?.[0];
  if (!written || isMarks(written.replaceAll('"', '')) || absenceOf(tokens[0])) return undefined;
  const next = from + written.length;
  return { name: nameAt(text, { start: from, end: next - 1 }), hasColon: false, next };
}

/** A name as a reader sees it, without Markdown's bold or the quotes of a cell or of a key in JSON. */
export function nameAt(text: string, span: Span): TextSpan | undefined {
  const { start, end } = trimSpan(text, span);
  const name = normalizeText(text.slice(start, end)).replace(
    /^\{? ?["“](.*)["”]$|^"([^"]*)$|^\*\*(.+?)(?:\*\*)?$/,
    '$1$2$3',
  );
  return name ? { start, end, text: name } : undefined;
}

/** Splits `Gus for Eli` into the substitute and the replaced bowler. */
export function splitSubstitute(name: TextSpan): { bowler: TextSpan; replaced?: TextSpan } {
  const [, bowler, replaced] = /^(.+?) (?:for|für) (.+)$/i.exec(name.text) ?? [];
  if (!bowler) return { bowler: name };
  return {
    bowler: { text: bowler, start: name.start, end: name.start + bowler.length },
    replaced: { text: replaced, start: name.end - replaced.length, end: name.end },
  };
}

export function isNameWord(token: Token): boolean {
  return NAME_WORD.test(token.text) && !absenceOf(token);
}

export function endsSpacedName(token: Token): boolean {
  return !isNameWord(token) || isMarks(token.text);
}

/** A name that only a space sets off, as in `Mary Jo X 7/ 81`: the shortest that leaves scores. */
export function readSpacedName(
  text: string,
  tokens: readonly Token[],
  rules: BowlingOptions,
): (Scores & { name?: TextSpan }) | undefined {
  const length = tokens.findIndex(endsSpacedName);
  if (length < 1 || !isCapitalised(tokens[0])) return undefined;
  // The initials F, G and S are marks too, which they cannot be before totals.
  const isInitial = ['F', 'G', 'S'].includes(tokens[length].text) && isDigits(tokens.at(length + 1), 3, 3);
  const [words, after] = [tokens.slice(0, length + Number(isInitial)), tokens.slice(length + Number(isInitial))];
  // A dash stands for the colon, unless it could be a miss.
  const hasDash = after.length > 1 && DASHES.includes(after[0].text);
  if (hasDash && fitsMiss(text, after)) return { outcomes: [missingColon(text, words)] };
  const rest = after.slice(Number(hasDash));
  const scores = readScores(text, rest, rest[0].start, rules);
  const name = nameAt(text, spanOf(words));
  const last = words[words.length - 1];
  const isCaption = [last.text, `${last.text} 1`].some((word) => CAPTION.test(word) || HEADING.test(word));
  const isName = !isCaption && !NUMBERED.test(last.text) && isCapitalised(last) && couldFollowName(scores, last, rest);
  return isName ? { name, ...scores } : { outcomes: [missingColon(text, words)] };
}

/** Scores must be unmistakable where no colon announces them, so that neither prose nor a typo becomes a bowler. */
function couldFollowName({ outcomes, arrayEnd }: Scores, lastOfName: Token, scores: readonly Token[]): boolean {
  const totals = outcomes.flatMap((each) =>
    each.kind === 'game' && each.style === 'total' ? (each.score.total ?? 0) : [],
  );
  if (totals.length > 0) return totals[0] >= MIN_SCORE_AFTER_NAME;
  if (absenceOf(scores[0])) return true;
  // `C 7/ 81` and `XXc 7/` are strikes with a slip of the finger, and `Spring 2026` is a title.
  const isSlip = ({ text }: Token): boolean =>
    text.length <= 1 + Array.from(text).filter((sign) => 'xX'.includes(sign)).length;
  const isGame = (scores.length > 1 && !isDigits(scores[0], 4)) || scores[0].text.toUpperCase().includes('X');
  return arrayEnd === undefined && isMarks(scores[0].text) && isGame && !isSlip(lastOfName);
}

/** Also true in a script without capitals. */
function isCapitalised({ text: [first] }: Token): boolean {
  return first === first.toUpperCase();
}

function missingColon(text: string, words: readonly Token[]): Unreadable {
  const name = spanOf(words);
  const fixes = [
    { ...changeTo(name, `${slice(text, name)}:`), titleForAll: phrase('Put a colon after all such names') },
  ];
  const { phrase: notRoll } = notARoll(text, words[0]).problems[0];
  return unreadable(words[0], phrase('{0} A name needs a colon after it.', notRoll), fixes);
}

/** A note such as `Total: 295` reads as a game, and would silently add a bowler to the season. */
export function captionAsName(name: TextSpan, scores: readonly Token[], lineStart: number): Problem[] {
  return CAPTION.test(name.text) && scores.length === 1 && isDigits(scores[0]) ? [readAsName(name, lineStart)] : [];
}

export function readAsName(name: TextSpan, lineStart: number): Problem {
  const text = phrase('“{0}” is read as the name of a bowler.', name.text);
  const fixes = [{ title: phrase('Make this line a comment'), edits: [insert(lineStart, '# ')] }];
  return { ...problem('warning', 'caption-as-name', name, text), fixes };
}
