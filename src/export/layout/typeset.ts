import type { Measure, Text } from './drawing';

/** A line of text, made smaller where it would be wider than its room. */
export function fitted(text: Omit<Text, 'kind'>, room: number, measure: Measure): Text {
  return { ...text, kind: 'text', size: Math.min(text.size, room / measure(text.text, text.bold ?? false)) };
}

/** Text wrapped into at most `maxLines` lines, and made smaller until it fits them. `y` is the top of the first. */
export function paragraph(
  text: Omit<Text, 'kind'>,
  room: number,
  maxLines: number,
  measure: Measure,
): { lines: Text[]; bottom: number } {
  const widthOf = (part: string): number => measure(part, text.bold ?? false);
  let size = Math.min(text.size, (room * maxLines) / widthOf(text.text));
  let lines = wrap(text.text, room / size, widthOf);
  while (lines.length > maxLines) lines = wrap(text.text, room / (size *= 0.93), widthOf);
  const leading = size * 1.25;
  return {
    lines: lines.map((line, index) =>
      fitted({ ...text, text: line, size, y: text.y + size * 0.9 + index * leading }, room, measure),
    ),
    bottom: text.y + lines.length * leading,
  };
}

/** Breaks at spaces, and inside a word only where that is wider than a line. */
function wrap(text: string, room: number, widthOf: (text: string) => number): string[] {
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) => (widthOf(word) > room ? (word.match(/\P{M}\p{M}*/gu) ?? []) : word));
  const lines = [''];
  let used = 0;
  for (const piece of pieces) {
    if (used > 0 && used + widthOf(piece.trimEnd()) > room) [lines[lines.length], used] = ['', 0];
    lines[lines.length - 1] += piece;
    used += widthOf(piece);
  }
  return lines.map((line) => line.trimEnd());
}
