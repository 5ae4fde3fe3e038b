import { clip, phrase, problem, replace, slice, stripAccents, type Fix, type Problem, type Span } from '../common';
import type { Entry } from './reading/entries';
import type { Section } from './reading/structure';
import { bareWord } from './spelling';

/** A shorter answer begins too many other words: “car” is not given away by “carry”. */
const MIN_STEM_LENGTH = 4;
const MIN_SHARED_LENGTH = 3;
const MAX_ENDING_LENGTH = 4;

/** What is amiss with the clues of a section, whatever kind of puzzle it becomes. */
export function clueProblems(text: string, { entries, table }: Section): Problem[] {
  const problems = entries.flatMap((entry) => {
    if (!entry.clue || answersIn(text, entry).length === 0) return [];
    const message = phrase('The clue for “{0}” contains its answer.', clip(bareWord(slice(text, entry))));
    return problem('info', 'answer-in-clue', entry.clue, message);
  });
  for (const { clue } of table?.wordless ?? [])
    problems.push(problem('error', 'no-word', clue, phrase('The clue “{0}” has no word.', clip(slice(text, clue)))));
  const unnamed = table?.unnamed;
  if (unnamed) {
    const message = phrase(
      '“{0}” is left out: “columns” does not say what its column holds.',
      clip(slice(text, unnamed)),
    );
    problems.push(problem('warning', 'unnamed-column', unnamed, message));
  }
  return problems;
}

/** As `un vendeur` in `un vendeur, une vendeuse = shop assistant`: the two differ only in article and ending. */
export function isFormOfNext(text: string, entry: Entry, next: Entry | undefined): boolean {
  if (!next?.clue || next.line !== entry.line) return false;
  const [a, b] = [entry, next].map(
    (each) =>
      stripAccents(bareWord(slice(text, each)).toLowerCase())
        .split(/[ '’]/)
        .pop() ?? '',
  );
  const shared = Math.max(MIN_SHARED_LENGTH, a.length - MAX_ENDING_LENGTH, b.length - MAX_ENDING_LENGTH);
  return a.length >= shared && a.slice(0, shared) === b.slice(0, shared);
}

/** Turns the clue into a sentence with a gap. None where the answer is all that it says. */
export function blankAnswer(text: string, entry: Entry): Fix[] {
  const answers = answersIn(text, entry);
  if (answers.length === 0 || answers[0].end - answers[0].start === entry.clue?.text.length) return [];
  const edits = answers.map((span) => replace(span, '____'));
  const title = phrase('Replace the answer with a gap');
  return [{ title, titleForAll: phrase('Replace the answer with a gap in every clue'), edits }];
}

/** Where the answer stands in its clue, as a word or as the start of one. */
function answersIn(text: string, entry: Entry): Span[] {
  if (!entry.clue) return [];
  const offset = entry.clue.start;
  // İ is the one letter whose small form is longer, which would shift the positions.
  const fold = (part: string): string => part.replaceAll('İ', 'i').toLowerCase();
  const [clue, answer] = [fold(slice(text, entry.clue)), fold(bareWord(slice(text, entry)))];
  const isLetter = (index: number): boolean => /[\p{L}\p{M}]/u.test(clue.charAt(index));
  const found: Span[] = [];
  for (let at = answer ? clue.indexOf(answer) : -1; at >= 0; at = clue.indexOf(answer, at + answer.length)) {
    const end = at + answer.length;
    if (!isLetter(at - 1) && (answer.length >= MIN_STEM_LENGTH || !isLetter(end)))
      found.push({ start: offset + at, end: offset + end });
  }
  return found;
}
