import * as vscode from 'vscode';
import { changeTo, clip, phrase, problem, slice, tidy, tileLanguage } from '../../engines/common';
import type { GraphLexicon } from '../../engines/lexicon';
import type { WordList } from '../../engines/puzzles';
import { LANGUAGE_NAMES } from '../../engines/scrabble';
import type { Word } from '../../engines/wordList';
import type { Services } from '../services';
import { command } from '../shared/commands';
import type { Finding } from '../shared/diagnostics';
import { t } from '../shared/l10n';
import { setting } from '../shared/settings';
import { bookOf } from '../wordList/wordLists';
import type { Lexicons } from './lexicons';

const MAX_SUGGESTIONS = 5;

/** Points out the words of a list that its language's lexicon does not know. */
export function registerSpelling({ lists, lexicons, diagnostics }: Services): vscode.Disposable {
  return vscode.Disposable.from(
    diagnostics.add(async (document) => {
      if (!lists.has(document) || !setting('scrabble.checkSpelling', document)) return [];
      const book = bookOf(document);
      return (await Promise.all(book.lists.map((list) => check(book.text, list, lexicons)))).flat();
    }),
    lexicons.onDidChange(() => diagnostics.refresh()),
    command('wordlane.addToMyWords', async (word, language) => {
      if (typeof word === 'string') await lexicons.addMyWord(tileLanguage(String(language)) ?? 'en', word);
    }),
  );
}

async function check(text: string, { words: entries, options }: WordList, lexicons: Lexicons): Promise<Finding[]> {
  const words = entries.flatMap((entry) => partsOf(text, entry));
  const candidates = options.language
    ? lexicons.languages.filter((language) => language === tileLanguage(options.language))
    : lexicons.languages;
  let best: { lexicon: GraphLexicon; unknown: Word[] } | undefined;
  for (const language of words.length > 0 ? candidates : []) {
    const lexicon = await lexicons.get(language);
    const unknown = words.filter((word) => !lexicon?.has(word.text));
    if (lexicon && unknown.length < (best?.unknown.length ?? Infinity)) best = { lexicon, unknown };
    if (best?.unknown.length === 0) break;
  }
  if (!best || (!options.language && best.unknown.length > words.length / 2)) return [];
  const { lexicon, unknown } = best;
  return unknown.map((word) => finding(word, lexicon));
}

/** The words of a phrase. Lexicons have no single letters and nothing with an apostrophe. */
function partsOf(text: string, entry: Word): Word[] {
  return Array.from(slice(text, entry).matchAll(/[^\s\-\u2010-\u2013]+/g), ({ 0: part, index }) => ({
    text: tidy(part),
    start: entry.start + index,
    end: entry.start + index + part.length,
  })).filter((part) => /^[\p{L}\p{M}]{2,}$/u.test(part.text));
}

function finding(word: Word, lexicon: GraphLexicon): Finding {
  const { language } = lexicon.set;
  const message = phrase(
    '“{0}” is not in the lexicon ({1}). It can still go into the puzzle.',
    clip(word.text),
    LANGUAGE_NAMES[language],
  );
  return {
    problem: problem('info', 'not-in-lexicon', word, message),
    fixes: () => [
      ...lexicon
        .suggest(word.text, MAX_SUGGESTIONS)
        .map((suggestion) => changeTo(word, inCaseOf(word.text, suggestion))),
      {
        title: t('Add “{0}” to my words', clip(word.text)),
        command: 'wordlane.addToMyWords',
        arguments: [word.text, language],
      },
    ],
  };
}

function inCaseOf(typed: string, capitals: string): string {
  if (typed === typed.toUpperCase()) return capitals;
  return typed[0] === typed[0].toUpperCase() ? capitals[0] + capitals.slice(1).toLowerCase() : capitals.toLowerCase();
}
