import { clip, isRude, phrase, normalizeText, type Phrase, type ScoredWord } from '../../engines/common';
import type { FoundWord, GraphLexicon, Query } from '../../engines/lexicon';
import { pointsPhrase } from '../../engines/scrabble';
import { MAX_WORDS } from '../../engines/wordList';

/** Each of these finds words in the English and the German lexicon. */
export const EXAMPLE_QUERIES: readonly { query: string; meaning: Phrase }[] = [
  { query: 'AERST??', meaning: phrase('a rack; ? is a blank') },
  { query: 'h.t', meaning: phrase('a pattern; . is one letter') },
  { query: 'qu*', meaning: phrase('a pattern; * is any number of letters') },
  { query: '=listen', meaning: phrase('exact anagrams') },
  { query: 'GINRST?? *ing 5-7', meaning: phrase('together, with a length: 5, 5-7 or 5+') },
];

/** A lexicon, and whether its rude words are shown. */
export interface ShownLexicon {
  lexicon: GraphLexicon;
  rudeWords: boolean;
}

/** The best words of a query. `count` is the number of all matches, less the rude words hidden from this list. */
export function shownWords(
  { lexicon, rudeWords }: ShownLexicon,
  query: Query,
  limit = Infinity,
): { words: FoundWord[]; count: number; hidden: number } {
  const { best, count } = lexicon.find(query, 2 * limit);
  const words: FoundWord[] = [];
  let hidden = 0;
  for (const found of best) {
    if (words.length === limit) break;
    if (rudeWords || !isRude(found.word, lexicon.set.language)) words.push(found);
    else hidden++;
  }
  return { words, count: count - hidden, hidden };
}

/** A word's front hooks and back hooks, leaving out a side that has none. */
export function hookPhrases({ lexicon, rudeWords }: ShownLexicon, word: string): Phrase[] {
  const isShown = (longer: string): boolean => rudeWords || !isRude(longer, lexicon.set.language);
  const hooks = lexicon.hooks(word);
  const front = hooks.front.filter((tile) => isShown(tile + word)).join(' ');
  const back = hooks.back.filter((tile) => isShown(word + tile)).join(' ');
  return [...(front ? [phrase('front hooks: {0}', front)] : []), ...(back ? [phrase('back hooks: {0}', back)] : [])];
}

/** What Find Words says beside a word. */
export function wordNotes(shown: ShownLexicon, { word, points, marked }: FoundWord): Phrase[] {
  const blanks = marked.match(/\p{Ll}/gu)?.join(' ');
  return [
    pointsPhrase(points),
    ...(blanks ? [phrase('blank: {0}', blanks.toUpperCase())] : []),
    ...hookPhrases(shown, word),
  ];
}

/** A word list that makes an anagram quiz. More words than one puzzle takes become the puzzles of a book. */
export function quizList(words: readonly ScoredWord[], query: string, language: string): string {
  const lines = [`# title: ${clip(normalizeText(query), 60)}`, '# kind: scramble', `# language: ${language}`];
  const puzzles = Array.from({ length: Math.ceil(words.length / MAX_WORDS) }, (_, index) => {
    const part = words.slice(index * MAX_WORDS, (index + 1) * MAX_WORDS).map(({ word }) => word);
    const heading = words.length > MAX_WORDS ? `## ${index * MAX_WORDS + 1}–${index * MAX_WORDS + part.length}\n` : '';
    return heading + part.join('\n');
  });
  return `${[lines.join('\n'), ...puzzles].join('\n\n')}\n`;
}
