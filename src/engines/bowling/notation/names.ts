// name = text ":" | cell separator | Capitalised words before "["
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
import { isMarks } from './balls';
import { assignmentIn } from './scores';
import { spanOf, type Token } from './tokens';
import { absenceOf } from './totals';
import { notARoll, unreadable, type Unreadable } from './types';

export interface Label {
  /** Absent where nothing stands before the colon. */
  name?: TextSpan;
  hasColon: boolean;
  /** Where the rest of the line begins. */
  next: number;
}

const MAX_NAME_LENGTH = 300;
const CELL = /^(?:"\p{L}[^"]*"|\p{L}(?:[^\t,;[{(=]|\([^\t,;)[]*\))*)[\t,;]/u;
const BEFORE_ARRAY = /^\p{Lu}[\p{L}\p{M} .'’-]* (?=\[\s*[\d[])/u;

/** Reads the name that starts at `from`, if there is one. `tokens` are the line's from there on. */
export function readLabel(text: string, from: number, tokens: readonly Token[], isDated: boolean): Label | undefined {
  const colon = tokens.findIndex(({ kind, start }) => kind === 'colon' && start < from + MAX_NAME_LENGTH);
  if (colon >= 0 && !isTypeAnnotation(tokens.slice(colon + 1)) && !startsAnArray(tokens)) {
    const { start, end } = tokens[colon];
    // Markdown's bold may end after the colon.
    const next = text.startsWith('**', end) ? end + 2 : end;
    return { name: nameAt(text, { start: from, end: start }), hasColon: true, next };
  }
  if (tokens.length === 0) return undefined;

  const head = text.slice(from, Math.min(spanOf(tokens).end + 2, from + MAX_NAME_LENGTH)).split(/[\r\n#]/, 1)[0];
  const cell = CELL.exec(head)?.[0];
  // Without a date or a tab to show that this is a row, `X 7q, 81` is a game with a typo.
  const isCell =
    cell && (isDated || cell.endsWith('\t') || !isMarks(tokens[0].text[0]) || /^\p{L}{2}/u.test(tokens[0].text));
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

/** The error for `Ann Lee X 7/`, which could as well be a game of Ann Lee X. */
export function missingColon(text: string, tokens: readonly Token[]): Unreadable | undefined {
  const first = tokens.at(0);
  if (!first || tokens.length < 2 || !/^\p{Lu}\p{Ll}+$/u.test(first.text) || isMarks(first.text)) return undefined;
  const last = tokens.findLast((token) => token.kind === 'word' && !isMarks(token.text) && !absenceOf(token));
  const name = spanOf([first, last ?? first]);
  const fixes =
    name.end < spanOf(tokens).end
      ? [{ ...changeTo(name, `${slice(text, name)}:`), titleForAll: phrase('Put a colon after all such names') }]
      : [];
  const { phrase: notRoll } = notARoll(text, first).problems[0];
  return unreadable(first, phrase('{0} A name needs a colon after it.', notRoll), fixes);
}

/** Whether the colon starts a type annotation, as in `const rolls: number[] = [`. */
function isTypeAnnotation(afterColon: readonly Token[]): boolean {
  return assignmentIn(afterColon) > 0 && !isMarks(afterColon[0].text) && !startsAnArray(afterColon);
}

/** The colon in `[10, 7: 3]` is a typo, and does not end a name. */
function startsAnArray([first, second]: readonly (Token | undefined)[]): boolean {
  return (first?.text === '[' || first?.text === '(') && /^\d/.test(second?.text ?? '');
}

const CAPTION =
  /^(?:(?:team )?totals?|sum|series|average|avg|handicap|hdcp|lanes?|gesamt|summe|serie|schnitt|bahn|(?:game|spiel) ?\d+)$/i;

/** A note such as `Total: 295` reads as a game, and would silently add a bowler to the season. */
export function captionAsName(name: TextSpan, scores: readonly Token[], lineStart: number): Problem[] {
  if (!CAPTION.test(name.text) || scores.length !== 1 || !/^\d+$/.test(scores[0].text)) return [];
  const text = phrase('“{0}” is read as the name of a bowler.', name.text);
  const fixes = [{ title: phrase('Make this line a comment'), edits: [insert(lineStart, '# ')] }];
  return [{ ...problem('warning', 'caption-as-name', name, text), fixes }];
}
