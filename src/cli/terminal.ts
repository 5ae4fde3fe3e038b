import { fstatSync, writeFileSync } from 'node:fs';
import { capProblems, isError, lineFrom, type Problem } from '../engines/common';
import { BAD_INPUT, plainReason } from './status';

/** A text, and the name under which its problems are reported. */
export interface Input {
  name: string;
  /** Absent for standard input and for an argument. */
  path?: string;
  text: string;
  /** What decoding the bytes had to say. It has been reported. */
  warnings?: Problem[];
}

/** The flags that every command has. */
export interface CommonFlags {
  json?: boolean;
  encoding?: string;
}

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  wordlane ${call}`).join('\n')}`;
}

export function printLines(lines: readonly string[]): void {
  const text = lines.map((line) => `${line.split('\t').map(printable).join('\t')}\n`).join('');
  try {
    // Node's stream for a file takes a short write, on a full disk, for done.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    reportOutputError(error);
  }
}

/** Says something beside the result. */
export function printNotes(lines: readonly string[]): void {
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

/** A closed pipe, as after `| head`, is not an error. */
export function reportOutputError(error: unknown): void {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE')
    printFailure(`standard output could not be written: ${plainReason(error)}`, BAD_INPUT);
}

export function printFailure(message: string, status: number): void {
  printNotes([`wordlane: ${message}`]);
  process.exitCode = status;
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
    return `${name}:${number}:${start - line.start + 1}: ${severity} ${code}: ${message}`;
  });
  printNotes(lines);
  const hasError = problems.some(isError);
  if (hasError) process.exitCode = BAD_INPUT;
  return hasError;
}

/** Control characters from a file could be escape codes for the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\ufffd');
}
