import { tidy, type Span } from '../../common';
import type { WrittenNumber, RecordField, TurnKind, TurnLine } from './types';

/** Longer lines are no turns, and are not worth taking apart. */
const MAX_LINE = 400;
const SQUARE = /^(?:\d{1,2}[a-z]|[a-z]\d{1,2})$/i;
const FIGURE = /^\+?-?\d{1,6}$/;
const RACK = /^[\p{L}?_[\]|]+$/u;
const WORD = /^[\p{L}.()[\]|]+$/u;

/** Reads `>ann: RACK 8D WORD +32 32`, and the same without what Wordlane can work out. Nothing without a name. */
export function readTurnLine(text: string, line: Span): TurnLine | undefined {
  const written = text.slice(line.start, Math.min(line.end, line.start + MAX_LINE));
  const head = /^(>?\s*)([^\s:][^:]*):/.exec(written);
  if (!head) return undefined;
  const nickStart = line.start + head[1].length;
  const nick = { text: tidy(head[2]), start: nickStart, end: nickStart + head[2].trimEnd().length };
  const rest = line.start + head[0].length;
  const tokens = Array.from(written.slice(head[0].length).matchAll(/\S+/g), ({ 0: token, index }) => ({
    text: plain(token),
    start: rest + index,
    end: rest + index + token.length,
  }));
  const action = line.end - line.start > MAX_LINE ? undefined : readAction(tokens);
  const isComplete = head[1].startsWith('>') && action?.total !== undefined;
  return {
    start: line.start,
    end: line.end,
    nick,
    what: { text: '', start: rest, end: line.end },
    isComplete,
    ...action,
  };
}

/** Word processors turn hyphens into dashes, and three dots into one character. */
function plain(token: string): string {
  return tidy(token)
    .replace(/[‐‑–−]/g, '-')
    .replace(/—/g, '--')
    .replace(/…/g, '...');
}

type Action = Pick<TurnLine, 'kind' | 'rack' | 'at' | 'what' | 'points' | 'total'>;

function readAction(tokens: RecordField[]): Action | undefined {
  const isRack = tokens.length > 1 && RACK.test(tokens[0].text) && !FIGURE.test(tokens[1].text);
  const rack = isRack ? tokens.shift() : undefined;
  const at = tokens.length > 1 && SQUARE.test(tokens[0].text) ? tokens.shift() : undefined;
  const [first, ...figures] = tokens;
  if (tokens.length === 0 || figures.length > 2 || !figures.every(({ text }) => FIGURE.test(text))) return undefined;
  const kind = at ? (WORD.test(first.text) ? 'play' : undefined) : kindOf(first.text);
  if (!kind) return undefined;
  const what = at ? first : { ...first, text: first.text.replace(/^(?:-+|pass$)|[()]/gi, '') };
  const [points, total]: (WrittenNumber | undefined)[] = figures.map(({ text, start, end }) => ({
    value: Number(text.replace('+', '')) || 0,
    start,
    end,
  }));
  return { kind, rack, at, what, points, total };
}

function kindOf(text: string): TurnKind | undefined {
  if (text === '--') return 'withdrawn';
  if (/^(?:-0?|pass)$/i.test(text)) return 'pass';
  if (/^-(?:\d|[\p{L}?_[\]|]+)$/u.test(text)) return 'exchange';
  const remark = /^\(([\p{L}?_[\]|-]+)\)$/u.exec(text)?.[1];
  if (remark === undefined) return undefined;
  if (/^challenge$/i.test(remark)) return 'challenge';
  // In capitals these are four tiles.
  if (/^[Tt]ime$/.test(remark)) return 'time';
  return /\p{Ll}/u.test(remark) ? 'other' : 'end';
}
