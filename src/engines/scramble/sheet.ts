import { cutInto, generationOf, groupBy, randomFor, type SheetBase, type SheetWord } from '../common';

export interface ScrambledWord extends SheetWord {
  scramble: string[];
  /** The labels of the other listed words that have the same letters. */
  alsoFits: string[];
}

export interface ScrambleSheet extends SheetBase<ScrambledWord> {
  kind: 'scramble';
}

/** Only a contrived list has more anagrams of one word, and its answer key would repeat them all on every row. */
const MAX_OTHER_ANSWERS = 12;

/** Takes the words of `base` that have a scramble. */
export function toScrambleSheet(base: SheetBase): ScrambleSheet {
  const keys = new Map(base.words.map((word) => [word, sortedLetters(word)]));
  const anagrams = groupBy(base.words, (word) => keys.get(word));
  const words = base.words.flatMap((word) => {
    const others = (anagrams.get(keys.get(word)) ?? [])
      .slice(0, MAX_OTHER_ANSWERS + 1)
      .filter((other) => other !== word);
    return word.scramble ? { ...word, scramble: word.scramble, alsoFits: others.map(({ label }) => label) } : [];
  });
  return {
    kind: 'scramble',
    ...base,
    words: generationOf(base.seed).mixesRows ? randomFor(base.seed).shuffle(words) : words,
  };
}

/** The same for two words that one scramble could stand for. */
function sortedLetters({ letters, lengths, isScrambledByWord }: SheetWord): string {
  return (isScrambledByWord ? cutInto(letters, lengths) : [letters]).map((part) => part.toSorted().join()).join(' ');
}
