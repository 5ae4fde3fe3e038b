import { byPosition, isError, lineFrom, type Problem } from '../engines/common';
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

const MAX_REPORTED = 500;

/** An argument that is the text itself, unless it is `-`. */
export async function textArgument(text: string): Promise<Input> {
  return text === '-' ? (await import('./input')).readInput(text) : { name: '<argument>', text };
}

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  wordlane ${call}`).join('\n')}`;
}

export function printLines(lines: readonly string[]): void {
  // Control characters from a file could be escape codes for the terminal.
  process.stdout.write(lines.map((line) => `${line.replace(/[^\P{Cc}\t\r\n]/gu, '\ufffd')}\n`).join(''));
}

export function printJson(result: unknown): void {
  // A problem's `phrase` only repeats its message, and its `fixes` are for the editor.
  printLines([
    JSON.stringify(result, (key, value: unknown) => (key === 'phrase' || key === 'fixes' ? undefined : value)),
  ]);
}

/** Writes problems as compilers do, and sets the exit status. Returns whether one of them is an error. */
export function report({ name, text }: Input, problems: readonly Problem[]): boolean {
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  let [line, number] = [lineFrom(text, 0), 1];
  const lines = errorsFirst
    .slice(0, MAX_REPORTED)
    .sort(byPosition)
    .map(({ start, severity, code, message }) => {
      while (line.next <= start && line.next > line.end) [line, number] = [lineFrom(text, line.next), number + 1];
      // A word of the user's must not steer their terminal.
      return `${name}:${number}:${start - line.start + 1}: ${severity} ${code}: ${message.replace(/\p{Cc}/gu, '\ufffd')}\n`;
    });
  const rest = problems.at(MAX_REPORTED);
  // An engine may have cut its list short itself.
  const count = rest?.code === 'more-problems' ? Number(rest.phrase.args[0]) : problems.length - MAX_REPORTED;
  if (rest) lines.push(`${name}:${number}:1: info more-problems: Problems not shown: ${count}.\n`);
  process.stderr.write(lines.join(''));
  const hasError = problems.some(isError);
  if (hasError) process.exitCode = BAD_INPUT;
  return hasError;
}
