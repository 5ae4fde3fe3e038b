// What a solver is given of the words, and what a list lacks for that.
import { clip, phrase, problem, normalizeText, type Problem, type ShowMode } from '../common';
import type { Word } from '../wordList';
import type { PuzzleOptions } from './options';

/** The list's own `show`, or else what suits its kind, its level and the clues that it has. */
export function showOf(words: readonly Word[], { kind = 'word-search', level, show }: PuzzleOptions): ShowMode {
  if (kind === 'matching') return 'both';
  if (show) return show;
  const clues = words.filter(({ clue }) => clue).length;
  if (level === 'easy') return clues > 0 ? 'both' : 'words';
  if (kind === 'scramble') return clues > 0 && level !== 'hard' ? 'clues' : 'scrambled';
  if (clues === 0) return 'words';
  return kind === 'word-search' && clues < words.length ? 'both' : 'clues';
}

/** A warning for each word that has no clue, where clues are shown. */
export function missingClues(words: readonly Word[], options: PuzzleOptions): Problem[] {
  const show = showOf(words, options);
  if (show !== 'clues' && show !== 'both') return [];
  return withoutClue(words).map((word) =>
    problem(
      'warning',
      'no-clue',
      word,
      phrase('“{0}” has no clue, so the word itself is shown.', clip(normalizeText(word.text))),
    ),
  );
}

/** A matching sheet is nothing but pairs. */
export function missingPairs(words: readonly Word[]): Problem[] {
  const single = withoutClue(words);
  if (words.length > 0 && words.length - single.length < 2) {
    const text = phrase('A matching sheet needs two or more words with clues. Write them as “word = clue”.');
    return [problem('error', 'too-few-clues', single.at(0) ?? words[0], text)];
  }
  return single.map((word) =>
    problem(
      'warning',
      'no-clue',
      word,
      phrase('“{0}” has no clue, so it is left out.', clip(normalizeText(word.text))),
    ),
  );
}

function withoutClue(words: readonly Word[]): Word[] {
  return words.filter(({ clue }) => !clue);
}
