import { optionFixes, phrase, removeLine, type Fix, type Problem } from '../common';
import { blankAnswer } from './clues';
import { ambiguitiesOf, isWithin, makeTitle } from './ambiguities';
import { EntryFixes } from './entryFixes';
import type { Section } from './reading/structure';
import type { SourceBook, SourceList } from './types';
import { setOptions } from './writeOptions';

type Found = Pick<Problem, 'code' | 'start'>;

/** The fixes for a problem of this book, the likeliest first. */
export function listFixes(book: SourceBook, found: Found): Fix[] {
  const section = book.sections.findLast((each) => isWithin(found, each)) ?? book.sections[0];
  switch (found.code) {
    case 'bad-option':
    case 'unknown-option': {
      const line = section.optionLines.find((each) => isWithin(found, each));
      return line ? optionFixes(book.specs, line) : [];
    }
    case 'answer-in-clue':
      return section.entries
        .filter(({ clue }) => clue?.start === found.start)
        .flatMap((entry) => blankAnswer(book.text, entry));
    case 'lost-tilde':
      return [
        { title: phrase('Set the language to Spanish'), edits: setOptions(book, book.sections[0], { language: 'es' }) },
      ];
    case 'no-word': {
      const row = section.table?.wordless.find(({ clue }) => clue.start === found.start)?.line;
      if (!row) return [];
      return [
        { title: phrase('Remove the row'), titleForAll: phrase('Remove all such rows'), edits: [removeLine(row)] },
      ];
    }
    case 'unnamed-column': {
      const { table } = section;
      if (!table) return [];
      const columns = [...table.columns, ...Array<string>(table.width - table.columns.length).fill('skip')].join(', ');
      return [{ title: phrase('Skip the other columns'), edits: setOptions(book, section, { columns }) }];
    }
    default:
      return wordFixes(book, section, found);
  }
}

/** The list that a problem is about. Where several share its word, that is the one that has the problem. */
export function listOf<List extends SourceList>(lists: readonly List[], found: Found): List {
  const near = lists.filter(({ section, source }) => isWithin(found, section) || isWithin(found, source));
  const has = (test: (other: Problem) => boolean): List | undefined => near.find(({ problems }) => problems.some(test));
  if (near.length < 2) return near.at(0) ?? lists[0];
  return (
    has((other) => other === found) ??
    has(({ code, start }) => code === found.code && start === found.start) ??
    near[near.length - 1]
  );
}

function wordFixes(book: SourceBook, section: Section, found: Found): Fix[] {
  if (book.tooLarge && found.code === 'too-large') return [];
  const ambiguities = ambiguitiesOf(book, section);
  const own = ambiguities.find(({ problem }) => problem.code === found.code && problem.start === found.start);
  if (own) return [...own.fixes(book), ...(own.dismissals?.(book) ?? [])];
  const index = section.entries.findIndex(({ start }) => start === found.start);
  if (index < 0) return [];
  const entryFixes = new EntryFixes(book, listOf(book.lists, found), index);
  /**
   * Starts with bracketing an article, and adds the fixes that read the line as a title, header or the like. Those come
   * first if an ambiguity covers it.
   */
  const withSharedFixes = (...others: Fix[][]): Fix[] => {
    const fixes = [...entryFixes.bracketArticle(), ...others.flat()];
    const ambiguity = ambiguities.find(({ covers }) => isWithin(found, covers));
    if (ambiguity) return [...ambiguity.fixes(book), ...fixes];
    const isOnTop = section.entries[index].line === section.entries[0].line;
    return [...fixes, ...(isOnTop ? makeTitle(book, section) : [])];
  };
  switch (found.code) {
    case 'space-in-word':
      return section.entries[index].clue
        ? withSharedFixes(entryFixes.allowPhrases(), entryFixes.join())
        : withSharedFixes(entryFixes.split(), entryFixes.join(), entryFixes.allowPhrases());
    case 'not-a-letter':
      return withSharedFixes(
        entryFixes.makePictureClue(),
        entryFixes.allowPhrases(),
        entryFixes.removeCharacters(),
        entryFixes.remove(),
      );
    case 'two-forms':
      return entryFixes.bracketOtherForm();
    case 'too-short':
      return entryFixes.remove(phrase('Remove all single letters'));
    case 'too-long':
    case 'duplicate':
      return entryFixes.remove();
    default:
      return [];
  }
}
