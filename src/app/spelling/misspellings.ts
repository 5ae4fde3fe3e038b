import {
  changeTo,
  clip,
  phrase,
  problem,
  slice,
  tidy,
  tileLanguage,
  type Fix,
  type Problem,
  type TileLanguage,
} from '../../engines/common';
import type { GraphLexicon } from '../../engines/lexicon';
import type { PuzzleBook } from '../../engines/puzzles';
import { LANGUAGE_NAMES } from '../../engines/scrabble';
import type { Word } from '../../engines/wordList';
import type { LexiconSource } from '../lexicons';

const MAX_SUGGESTIONS = 5;

export interface Misspelling {
  problem: Problem;
  word: string;
  language: TileLanguage;
  fixes: () => Fix[];
}

/** The words of each list that its language's lexicon does not know. */
export async function findMisspellings({ text, lists }: PuzzleBook, lexicons: LexiconSource): Promise<Misspelling[]> {
  const found = lists.map(async ({ words: entries, options }) => {
    const words = entries.flatMap((entry) => partsOf(text, entry));
    const lexicon = await judgeLanguage(words, options.language, lexicons);
    return lexicon ? words.filter((word) => !lexicon.has(word.text)).map((word) => misspelling(word, lexicon)) : [];
  });
  return (await Promise.all(found)).flat();
}

/** The lexicon of the language that the list names, or else the one that knows most of it, and at least half. */
async function judgeLanguage(
  words: readonly Word[],
  named: string | undefined,
  lexicons: LexiconSource,
): Promise<GraphLexicon | undefined> {
  const candidates = lexicons.languages.filter((language) => !named || language === tileLanguage(named));
  let best: { lexicon: GraphLexicon; known: number } | undefined;
  for (const language of words.length > 0 ? candidates : []) {
    const lexicon = await lexicons.get(language);
    const known = words.filter((word) => lexicon?.has(word.text)).length;
    if (lexicon && known > (best?.known ?? -1)) best = { lexicon, known };
    if (known === words.length) break;
  }
  return best && (named !== undefined || best.known >= words.length / 2) ? best.lexicon : undefined;
}

/** The words of a phrase. Lexicons have no single letters and nothing with an apostrophe. */
function partsOf(text: string, entry: Word): Word[] {
  return Array.from(slice(text, entry).matchAll(/[^\s\-\u2010-\u2013]+/g), ({ 0: part, index }) => ({
    text: tidy(part),
    start: entry.start + index,
    end: entry.start + index + part.length,
  })).filter((part) => /^[\p{L}\p{M}]{2,}$/u.test(part.text));
}

function misspelling(word: Word, lexicon: GraphLexicon): Misspelling {
  const { language } = lexicon.set;
  const message = phrase(
    '“{0}” is not in the lexicon ({1}). It can still go into the puzzle.',
    clip(word.text),
    LANGUAGE_NAMES[language],
  );
  return {
    problem: problem('info', 'not-in-lexicon', word, message),
    word: word.text,
    language,
    fixes: () => lexicon.suggest(word.text, MAX_SUGGESTIONS).map((each) => changeTo(word, inCaseOf(word.text, each))),
  };
}

function inCaseOf(typed: string, capitals: string): string {
  if (typed === typed.toUpperCase()) return capitals;
  return typed[0] === typed[0].toUpperCase() ? capitals[0] + capitals.slice(1).toLowerCase() : capitals.toLowerCase();
}
