import {
  clipWord,
  phrase,
  problem,
  runsFromRight,
  type Problem,
  type SheetBase,
  type SheetWord,
  type ShowMode,
  type Work,
} from '../common';
import { withScrambles } from '../scramble';
import { bareWord, spell, wordLabel, type ListOptions, type Word } from '../wordList';

/** What a puzzle's kind and level decide about how its words are given. */
export interface Presentation {
  /** For the words that made it into the puzzle. */
  showFor(words: readonly Word[]): ShowMode;
  isAlwaysScrambled: boolean;
  marksFirstLetters: boolean;
}

/** What the sheets of all kinds have in common, with the words in their order. */
export function* describe(
  words: readonly Word[],
  options: ListOptions,
  presentation: Presentation,
  seed: string,
): Work<{ base: SheetBase; problems: Problem[] }> {
  const { title, language, instructions } = options;
  const { isAlwaysScrambled, marksFirstLetters } = presentation;
  const show = presentation.showFor(words);
  const plain = words.map((word) => sheetWord(word, options));
  const isScrambled = isAlwaysScrambled || show === 'scrambled';
  const described = isScrambled ? yield* withScrambles(plain, seed, language) : plain;
  const base = {
    title,
    seed,
    language,
    instructions,
    show,
    rightToLeft: runsFromRight(plain.map(({ letters }) => letters)),
    marksFirstLetters,
    words: described,
  };
  const unscrambled = isScrambled ? words.filter((_, index) => !described[index].scramble) : [];
  return { base, problems: unscrambled.map((word) => notScrambled(word, isAlwaysScrambled)) };
}

function sheetWord({ text, clue }: Word, options: ListOptions): SheetWord {
  const letters = spell(text, options);
  const bare = bareWord(text);
  const parts = Array.from(bare.matchAll(/[^ \-\u2010-\u2013]+/g), ({ 0: part, index }) => ({
    length: part === bare ? letters.length : spell(part, options).length,
    followsHyphen: /^[^ ][-\u2010-\u2013]$/.test(bare.slice(Math.max(0, index - 2), index)),
  })).filter(({ length }) => length > 0);
  const hyphens = parts.flatMap(({ followsHyphen }, index) => (followsHyphen && index > 0 ? index : []));
  return {
    label: wordLabel(text, options),
    letters,
    lengths: parts.map(({ length }) => length),
    ...(hyphens.length > 0 && { hyphens }),
    ...(clue && { clue }),
  };
}

function notScrambled(word: Word, isLeftOut: boolean): Problem {
  const name = clipWord(word);
  const text = isLeftOut
    ? phrase('“{0}” is left out: every order of its letters is in the list, or rude.', name)
    : phrase('“{0}” is shown unscrambled: every order of its letters is in the list, or rude.', name);
  return problem('warning', 'not-scrambled', word, text);
}
