import { lineFrom, slice, normalizeText, phrase, problem, trimSpan, type Problem, type Span } from '../../common';
import { lacksColon, readTurnLine } from './turnLine';
import type { Pragma, TurnLine } from './types';

export const MAX_TURNS = 1000;
const MAX_VALUE_LENGTH = 200;
const PRAGMA = /^#\s*(player\d|rack\d|note|title|id|lexicon|tile-distribution|character-encoding)(?!\S)/i;
const TURN_IN_NOTE = phrase(
  'This line belongs to the note above it, and is not counted. A turn here must start with “>”.',
);

interface SortedLines {
  pragmas: Pragma[];
  lines: TurnLine[];
  noteLines: Span[];
  problems: Problem[];
}

/** Sorts a record's lines into pragmas and turns, and passes over all others. It stops one turn past the limit. */
export function readLines(text: string): SortedLines {
  const pragmas: Pragma[] = [];
  const lines: TurnLine[] = [];
  const noteLines: Span[] = [];
  const problems: Problem[] = [];
  const names = new Set<string>();
  const lastGcgTurnOffset = Math.max(text.lastIndexOf('\n>'), text.lastIndexOf('\r>'));
  let isInNote = false;
  const addToNote = (line: Span, more: string): void => {
    noteLines.push(line);
    const turn = lines.at(-1);
    if (turn) turn.note = turn.note ? `${turn.note}\n${more}` : more;
  };

  for (let next = 0; next < text.length && lines.length <= MAX_TURNS;) {
    const whole = lineFrom(text, next);
    const line = trimSpan(text, whole);
    next = whole.next;
    if (line.start === line.end) continue;
    if (text[line.start] === '#') {
      const pragma = readPragma(text, line);
      isInNote = pragma?.name === 'note';
      if (!pragma) continue;
      pragmas.push(pragma);
      if (isInNote) addToNote(line, pragma.value.text);
      if (/^player\d$/.test(pragma.name)) {
        const [nick, ...fullName] = pragma.value.text.toLowerCase().split(' ');
        names.add(nick).add(fullName.join(' ') || nick);
      }
      continue;
    }
    const turn = readTurnLine(text, line);
    const looksLikeTurn = turn ? !!turn.kind || names.has(turn.nick.text.toLowerCase()) : lacksColon(text, line, names);
    // A note may quote a play, so inside a note a line counts as a typed turn only after the last `>` line.
    const isTyped = isInNote ? turn?.kind && line.start > lastGcgTurnOffset : looksLikeTurn;
    if (text[line.start] === '>' || isTyped) {
      const nothing = { text: '', ...line };
      lines.push(turn ?? { ...line, nick: nothing, what: nothing, isComplete: false });
      if (turn) names.add(turn.nick.text.toLowerCase());
      isInNote = false;
    } else if (isInNote) {
      addToNote(line, slice(text, line));
      if (looksLikeTurn) problems.push(problem('info', 'turn-in-note', line, TURN_IN_NOTE));
    }
  }
  return { pragmas, lines, noteLines, problems };
}

/** Undefined for a pragma that Wordlane does not use. */
function readPragma(text: string, line: Span): Pragma | undefined {
  const head = PRAGMA.exec(slice(text, line));
  if (!head) return undefined;
  const name = head[1].toLowerCase();
  const { start, end } = trimSpan(text, { start: line.start + head[0].length, end: line.end });
  const value = normalizeText(text.slice(start, name === 'note' ? end : Math.min(end, start + MAX_VALUE_LENGTH)));
  return { start: line.start, end: line.end, name, value: { start, end, text: value } };
}

export function pragmaNamed(pragmas: readonly Pragma[], name: string): Pragma | undefined {
  return pragmas.find((pragma) => pragma.name === name);
}
