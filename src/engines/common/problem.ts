import { mergeEdits, type Fix } from './edit';
import { groupBy } from './groupBy';
import { formatPhrase, phrase, type Phrase } from './phrase';
import { shifted, type Span } from './span';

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
  /** The likeliest first. */
  fixes?: Fix[];
  /** On `no-room`: a size that was tried with the same words and options, and worked. */
  size?: { width: number; height: number };
  /** On `more-problems`: how many were left out. */
  count?: number;
}

/** The most characters that are read or scored at once. */
export const MAX_TEXT_LENGTH = 2_000_000;

export function problem(severity: Severity, code: string, { start, end }: Span, text: Phrase): Problem {
  return { code, severity, message: formatPhrase(text), start, end, phrase: text };
}

export function reworded(original: Problem, text: Phrase): Problem {
  return { ...original, message: formatPhrase(text), phrase: text };
}

export function isError({ severity }: Pick<Problem, 'severity'>): boolean {
  return severity === 'error';
}

/** A copy whose `fixes` are worked out when first read. They are not enumerable, so JSON and spreads omit them. */
export function withLazyFixes(original: Problem, findFixes: () => Fix[]): Problem {
  let fixes: Fix[] | undefined;
  return Object.defineProperty({ ...original }, 'fixes', { get: () => (fixes ??= findFixes()) });
}

export function shiftedProblem(found: Problem, distance: number): Problem {
  const fixes = found.fixes?.map((fix) => ({ ...fix, edits: fix.edits.map((edit) => shifted(edit, distance)) }));
  return { ...shifted(found, distance), ...(fixes && { fixes }) };
}

/** For each fix that two or more of these problems offer, one that makes it for them all. */
export function fixesForAll(problems: readonly Problem[]): Fix[] {
  const offered = problems.flatMap(({ fixes = [] }) => fixes);
  const groups = groupBy(offered, ({ titleForAll }) => titleForAll && formatPhrase(titleForAll));
  return [...groups.values()].flatMap((alike) => {
    const title = alike.length > 1 && alike[0].titleForAll;
    return title ? { title, edits: mergeEdits(alike.flatMap(({ edits }) => edits)) } : [];
  });
}

export function textTooLarge(): Problem {
  const text = phrase('This text is too large: Wordlane reads up to 2 million characters.');
  return problem('error', 'too-large', { start: 0, end: 1 }, text);
}
