import { changeTo, clip, phrase, problem, withLazyFixes, type Problem, type TileLanguage } from '../../engines/common';
import type { Speller } from '../../engines/lexicon';
import type { PuzzleBook } from '../../engines/puzzles';
import { LANGUAGE_NAMES } from '../../engines/scrabble';
import { distinctLists, type Word } from '../../engines/wordList';
import type { LexiconSource } from '../lexicons';
import { checkableWords, listLanguage } from './listLanguage';

const MAX_SUGGESTIONS = 5;

/** The words of each list that are neither in its language's lexicon nor names. */
export async function findMisspellings(
  book: PuzzleBook,
  lexicons: LexiconSource,
  usual: TileLanguage = 'en',
): Promise<Problem[]> {
  const { text } = book;
  const found = distinctLists(book).map(async (list) => {
    const { tiles, isSure } = await listLanguage(text, list, usual, lexicons);
    const speller = isSure && list.words.length > 0 ? await lexicons.speller(tiles) : undefined;
    if (!speller) return [];
    const words = list.words.flatMap((entry) => checkableWords(text, entry));
    return words.filter((word) => !speller.knows(word.text)).map((word) => misspelling(word, speller));
  });
  return (await Promise.all(found)).flat();
}

function misspelling(word: Word, speller: Speller): Problem {
  const { language } = speller.lexicon.set;
  const message = phrase(
    '“{0}” is not in the lexicon ({1}). It can still go into the puzzle.',
    clip(word.text),
    LANGUAGE_NAMES[language],
  );
  return withLazyFixes(problem('info', 'not-in-lexicon', word, message), () =>
    speller.suggest(word.text, MAX_SUGGESTIONS).map((each) => changeTo(word, each)),
  );
}
