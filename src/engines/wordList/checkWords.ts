import { clip, GARBLED, normalizeText, phrase, problem, type Phrase, type Problem } from '../common';
import type { ListOptions } from './options';
import { bareWord, isAToZ, PHRASE_MARKS, spell, withoutBrackets } from './spelling';
import type { SpelledWord, TypedWord, WordChecks } from './types';

/** The characters that are neither letters nor accents on a letter. */
export const NOT_LETTERS = /[^\p{L}\p{M}]\p{M}*|^\p{M}+/gu;
/** A gap in an Anki note, such as `{{c1::Paris::a city}}`. It captures the answer. */
export const CLOZE = /\{\{c\d+::(.{0,200}?)(?:::.{0,200}?)?\}\}/;

/**
 * Reports at most one error for each word, and returns the valid words without duplicates. Once it has `problemBudget`
 * problems, it reports only the next error, and stops there.
 */
export function checkWords(
  words: readonly TypedWord[],
  options: ListOptions,
  checks: WordChecks,
  problemBudget = Infinity,
): { usable: SpelledWord[]; problems: Problem[] } {
  const problems: Problem[] = [];
  const seen = new Map<string, SpelledWord>();
  for (const word of words) {
    const text = normalizeText(word.text);
    const fault = isAToZ(word.text) ? undefined : characterFault(word.text, text, options);
    const letters = fault ? [] : spell(text, options);
    const { start, end, clue, isOtherForm } = word;
    const spelled = { text: word.text, start, end, clue, isOtherForm, letters };
    const flaw = fault ?? lengthFault(text, letters);
    const error = flaw ? problem('error', flaw[0], word, flaw[1]) : checks.each?.(spelled);
    const key = letters.join('');
    const first = seen.get(key);
    if (error) {
      problems.push(error);
      if (problems.length > problemBudget) break;
    } else if (first) {
      if (problems.length >= problemBudget) continue;
      const message = phrase('“{0}” is in the list already. It is used once.', clip(text));
      problems.push({
        ...problem('warning', 'duplicate', word, message),
        related: { start: first.start, end: first.end },
      });
    } else {
      seen.set(key, spelled);
      if (problems.length < problemBudget && hasTwoForms(text)) {
        const message = phrase('Of “{0}”, only “{1}” is hidden.', clip(text), clip(bareWord(text)));
        problems.push(problem('warning', 'two-forms', word, message));
      }
    }
  }
  return { usable: [...seen.values()], problems };
}

function hasTwoForms(text: string): boolean {
  return text.includes('/') && bareWord(text) !== withoutBrackets(text);
}

type Fault = [code: string, message: Phrase];

function characterFault(typed: string, text: string, { phrases }: ListOptions): Fault | undefined {
  if (GARBLED.test(typed)) {
    return [
      'wrong-encoding',
      phrase('“{0}” is garbled: the file was opened with the wrong encoding.', clip(text.replaceAll('\0', ''))),
    ];
  }
  if (CLOZE.test(text))
    return ['cloze', phrase('“{0}” is a cloze, and no word. “Read Table…” makes its gap the word.', clip(text))];
  const bare = withoutBrackets(text);
  if (!bare)
    return ['too-short', phrase('“{0}” has nothing to hide: what stands in brackets is only printed.', clip(text))];
  const stray = bare.replace(phrases ? PHRASE_MARKS : / /g, '').match(NOT_LETTERS)?.[0];
  if (stray) return ['not-a-letter', phrase('“{0}” contains “{1}”, which is not a letter.', clip(text), stray)];
  if (phrases || !bare.includes(' ')) return undefined;
  return ['space-in-word', phrase('“{0}” contains a space. Put commas between words, or allow phrases.', clip(text))];
}

function lengthFault(text: string, letters: readonly string[]): Fault | undefined {
  if (letters.length > 1) return undefined;
  return ['too-short', phrase('“{0}” is too short: a word needs at least two letters.', clip(text))];
}
