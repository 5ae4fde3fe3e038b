import {
  clip,
  phrase,
  problem,
  runsFromRight,
  normalizeText,
  type Problem,
  type SheetBase,
  type SheetWord,
  type Work,
} from '../common';
import { withScrambles } from '../scramble';
import { bareWord, spell, wordLabel, type Word } from '../wordList';
import { showOf } from './clues';
import type { PuzzleOptions } from './options';

/** What the sheets of all kinds have in common, with the words in their order. */
export function* describe(
  words: readonly Word[],
  options: PuzzleOptions,
  seed: string,
): Work<{ base: SheetBase; problems: Problem[] }> {
  const { title, language, instructions, kind, level } = options;
  const show = showOf(words, options);
  const plain = words.map((word) => sheetWord(word, options));
  const isScrambled = kind === 'scramble' || show === 'scrambled';
  const described = isScrambled ? yield* withScrambles(plain, seed, language) : plain;
  const base = {
    title,
    seed,
    language,
    instructions,
    show,
    rightToLeft: runsFromRight(plain.map(({ letters }) => letters)),
    marksFirstLetters: level === 'easy' && kind !== 'matching',
    words: described,
  };
  const unscrambled = isScrambled ? words.filter((_, index) => !described[index].scramble) : [];
  return { base, problems: unscrambled.map((word) => notScrambled(word, options)) };
}

function sheetWord({ text, clue }: Word, options: PuzzleOptions): SheetWord {
  const letters = spell(text, options);
  const parts = bareWord(text).split(/[ \-\u2010-\u2013]/);
  const lengths =
    parts.length > 1 ? parts.map((part) => spell(part, options).length).filter(Boolean) : [letters.length];
  return { label: wordLabel(text, options), letters, lengths, ...(clue && { clue }) };
}

function notScrambled(word: Word, { kind }: PuzzleOptions): Problem {
  const name = clip(normalizeText(word.text));
  const text =
    kind === 'scramble'
      ? phrase('“{0}” is left out: every order of its letters is in the list, or rude.', name)
      : phrase('“{0}” is shown unscrambled: every order of its letters is in the list, or rude.', name);
  return problem('warning', 'not-scrambled', word, text);
}
