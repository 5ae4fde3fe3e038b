import { formatPhrase, phrase, type Phrase } from './phrase';

/** UTF-16 offsets for a text, indexes for an array of words or rolls. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export type Severity = 'error' | 'warning' | 'info';

export interface Problem extends Span {
  code: string;
  severity: Severity;
  /** In English. */
  message: string;
  /** The message before it was filled in, for translation. */
  phrase: Phrase;
  /** Another place that explains this one, such as the first use of a repeated word. */
  related?: Span;
}

/** The most characters that are read or scored at once. */
export const MAX_TEXT_LENGTH = 2_000_000;

export function problem(severity: Severity, code: string, { start, end }: Span, text: Phrase): Problem {
  return { code, severity, message: formatPhrase(text), start, end, phrase: text };
}

export function reworded<P extends Problem>(original: P, text: Phrase): P {
  return { ...original, message: formatPhrase(text), phrase: text };
}

export function isError({ severity }: Pick<Problem, 'severity'>): boolean {
  return severity === 'error';
}

export function byPosition(a: Span, b: Span): number {
  return a.start - b.start;
}

export function textTooLarge(): Problem {
  const text = phrase('This text is too large: Wordlane reads up to 2 million characters.');
  return problem('error', 'too-large', { start: 0, end: 1 }, text);
}
