import { capProblems, isError, lineFrom, type Problem } from '../engines/common';
import { BAD_INPUT } from './status';

/** A text, and the name under which its problems are reported. */
export interface Input {
  name: string;
  /** Absent for standard input and for an argument. */
  path?: string;
  text: string;
}

export interface JsonFlag {
  json?: boolean;
}

export const JSON_FLAG = ['--json', 'print the result as JSON'] as const;

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  wordlane ${call}`).join('\n')}`;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line.split('\t').map(printable).join('\t')}\n`).join(''));
}

/** Rows as lines: the first `textColumns` set to the left, and the numbers after them to the right. */
export function aligned(rows: readonly (string | number)[][], textColumns: number): string[] {
  const cells = rows.map((row) => row.map(String));
  const widths =
    cells.at(0)?.map((_, column) => cells.reduce((max, row) => Math.max(max, row[column].length), 0)) ?? [];
  return cells.map((row) =>
    row
      .map((cell, column) => (column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column])))
      .join('  '),
  );
}

export function printJson(result: unknown): void {
  // A problem's `phrase` only repeats its message, and its `fixes` are for the editor.
  printLines([
    JSON.stringify(result, (key, value: unknown) => (key === 'phrase' || key === 'fixes' ? undefined : value)),
  ]);
}

/** Writes problems as compilers do, and sets the exit status. Returns whether one of them is an error. */
export function report({ name, text }: Input, problems: readonly Problem[]): boolean {
  let [line, number] = [lineFrom(text, 0), 1];
  const lines = capProblems(problems).map(({ start, severity, code, message }) => {
    while (line.next <= start && line.next > line.end) [line, number] = [lineFrom(text, line.next), number + 1];
    return `${name}:${number}:${start - line.start + 1}: ${severity} ${code}: ${printable(message)}\n`;
  });
  process.stderr.write(lines.join(''));
  const hasError = problems.some(isError);
  if (hasError) process.exitCode = BAD_INPUT;
  return hasError;
}

/** Control characters from a file could be escape codes for the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}
