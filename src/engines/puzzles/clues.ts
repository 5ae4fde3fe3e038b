// The problems of words that lack a clue.
import { clipWord, phrase, problem, type Problem, type ShowMode } from '../common';
import type { SpelledWord, Word } from '../wordList';

/** A warning for each word that has no clue, where clues are shown. Of two forms, one clue is enough. */
export function missingClues(words: readonly SpelledWord[], show: ShowMode): Problem[] {
  if (show !== 'clues' && show !== 'both') return [];
  return withoutClue(words.filter(({ isOtherForm }) => !isOtherForm)).map((word) =>
    problem('warning', 'no-clue', word, phrase('“{0}” has no clue, so the word itself is shown.', clipWord(word))),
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
    problem('warning', 'no-clue', word, phrase('“{0}” has no clue, so it is left out.', clipWord(word))),
  );
}

function withoutClue(words: readonly Word[]): Word[] {
  return words.filter(({ clue }) => !clue);
}
