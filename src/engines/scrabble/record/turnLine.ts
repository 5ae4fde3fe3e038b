import { normalizeText, slice, type Span, type TextSpan } from '../../common';
import { WRITTEN_START } from '../board';
import { kindOfBracket } from './remarks';
import type { WrittenNumber, TurnKind, TurnLine } from './types';

/** A longer line cannot be a turn, so it is not parsed. */
const MAX_LINE_LENGTH = 400;
const NUMBER = /^\+?-?\d{1,6}$/;
const RACK = /^[\p{L}?_[\]|]+$/u;
const WORD = /^[\p{L}.()[\]|]+$/u;
/** Some programs list the cross words after the total. Anything else there may be a second turn. */
const CROSS_WORD = /^[\p{L}[][^\d>:]*$/u;

/** What Quackle writes in place of a rack that it does not know. On a challenge, it writes `UNKNOWN`. */
export const NO_RACK = '_';

/** Reads `>ann: RACK 8D WORD +32 32`, or a short form such as `ann: 8D WORD`. Undefined if the line has no name. */
export function readTurnLine(text: string, line: Span): TurnLine | undefined {
  const written = text.slice(line.start, Math.min(line.end, line.start + MAX_LINE_LENGTH));
  const head = /^(>?\s*)([^\s:][^:]*):/.exec(written);
  if (!head) return undefined;
  const nickStart = line.start + head[1].length;
  const nick = { text: normalizeText(head[2]), start: nickStart, end: nickStart + head[2].trimEnd().length };
  const rest = line.start + head[0].length;
  const tokens = tokensOf(written.slice(head[0].length), rest);
  const isGcg = head[1].startsWith('>');
  const action = line.end - line.start > MAX_LINE_LENGTH ? undefined : readRackAndAction(tokens, isGcg);
  const isComplete = isGcg && action?.total !== undefined;
  const what = { text: '', start: rest, end: line.end };
  return { start: line.start, end: line.end, nick, what, isComplete, ...action };
}

/** Whether a line would be a turn but for its “Ann:”: a play, or any turn after a player's name. `names` are in lower case. */
export function lacksColon(text: string, line: Span, names: ReadonlySet<string>): boolean {
  if (line.end - line.start > MAX_LINE_LENGTH) return false;
  const tokens = tokensOf(slice(text, line), line.start);
  if (readRackAndAction(tokens, false)?.kind === 'play') return true;
  const name = (tokens.at(0)?.text ?? '').replace(/[;,.]$/, '').toLowerCase();
  return names.has(name) && readRackAndAction(tokens.slice(1), false) !== undefined;
}

function tokensOf(written: string, start: number): TextSpan[] {
  return Array.from(written.matchAll(/\S+/g), ({ 0: token, index }) => ({
    text: normalizeToken(token),
    start: start + index,
    end: start + index + token.length,
  }));
}

/** Word processors turn hyphens into dashes, and three dots into one character. */
function normalizeToken(token: string): string {
  return normalizeText(token)
    .replace(/[‐‑–−]/g, '-')
    .replace(/—/g, '--')
    .replace(/…/g, '...');
}

type Action = Pick<TurnLine, 'kind' | 'rack' | 'at' | 'what' | 'points' | 'total'>;

function readRackAndAction(tokens: readonly TextSpan[], isGcg: boolean): Action | undefined {
  const withoutRack = readAction(tokens, isGcg);
  if (withoutRack ?? tokens.length < 2) return withoutRack;
  const [rack, ...rest] = tokens;
  const action = RACK.test(rack.text) ? readAction(rest, isGcg) : undefined;
  const isUnknown = rack.text === NO_RACK || (rack.text === 'UNKNOWN' && action?.kind === 'challenge');
  return action && !isUnknown ? { ...action, rack } : action;
}

function readAction(tokens: readonly TextSpan[], isGcg: boolean): Action | undefined {
  if (tokens.length === 0) return undefined;
  const at = tokens.length > 1 && WRITTEN_START.test(tokens[0].text) ? tokens[0] : undefined;
  const [first, ...rest] = tokens.slice(at ? 1 : 0);
  const numbers = rest.slice(0, 2);
  if (!numbers.every(({ text }) => NUMBER.test(text))) return undefined;
  if (!rest.slice(2).every(({ text }) => isGcg && CROSS_WORD.test(text))) return undefined;
  const kind = at ? (WORD.test(first.text) ? 'play' : undefined) : kindOf(first.text, numbers.length > 0);
  if (!kind) return undefined;
  const what = at ? first : { ...first, text: first.text.replace(/^(?:-+|pass$)|[()]/gi, '') };
  const [points, total]: (WrittenNumber | undefined)[] = numbers.map(({ text, start, end }) => ({
    value: Number(text.replace('+', '')) || 0,
    start,
    end,
  }));
  return { kind, at, what, points, total };
}

function kindOf(text: string, hasPoints: boolean): TurnKind | undefined {
  if (text === '--') return 'withdrawn';
  if (/^(?:-0?|pass)$/i.test(text)) return 'pass';
  if (/^-(?:\d|[\p{L}?_[\]|]+)$/u.test(text)) return 'exchange';
  const remark = /^\(([\p{L}?_[\]|-]+)\)$/u.exec(text)?.[1];
  return remark === undefined ? undefined : kindOfBracket(remark, hasPoints);
}
