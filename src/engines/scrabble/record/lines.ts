import { lineFrom, slice, tidy, trimSpan, type Span } from '../../common';
import { readTurnLine } from './turnLine';
import type { Pragma, TurnLine } from './types';

export const MAX_TURNS = 1000;

/** Sorts a record's lines into pragmas and turns, and passes over all others. It stops one turn past the limit. */
export function readLines(text: string): { pragmas: Pragma[]; lines: TurnLine[]; noteLines: Span[] } {
  const pragmas: Pragma[] = [];
  const lines: TurnLine[] = [];
  const noteLines: Span[] = [];
  const names = new Set<string>();
  const lastMarked = Math.max(text.lastIndexOf('\n>'), text.lastIndexOf('\r>'));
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
      pragmas.push(pragma);
      isInNote = pragma.name === 'note';
      if (isInNote) addToNote(line, pragma.value.text);
      if (/^player\d$/.test(pragma.name)) names.add(pragma.value.text.split(' ')[0].toLowerCase());
      continue;
    }
    const turn = readTurnLine(text, line);
    const isNamed = names.has(turn?.nick.text.toLowerCase() ?? '');
    // A note may quote a play, so within one only the end of the record is taken to be typed turns.
    const isTyped = isInNote ? turn?.kind && line.start > lastMarked : (turn?.kind ?? isNamed);
    if (text[line.start] === '>' || isTyped) {
      const nothing = { text: '', ...line };
      lines.push(turn ?? { ...line, nick: nothing, what: nothing, isComplete: false });
      if (turn) names.add(turn.nick.text.toLowerCase());
      isInNote = false;
    } else if (isInNote) addToNote(line, slice(text, line));
  }
  return { pragmas, lines, noteLines };
}

function readPragma(text: string, line: Span): Pragma {
  const [head, name] = /^#\s*(\S*)/.exec(slice(text, line)) ?? ['', ''];
  const value = trimSpan(text, { start: line.start + head.length, end: line.end });
  return { ...line, name: name.toLowerCase(), value: { ...value, text: tidy(slice(text, value)) } };
}

export function pragmaNamed(pragmas: readonly Pragma[], name: string): Pragma | undefined {
  return pragmas.find((pragma) => pragma.name === name);
}
