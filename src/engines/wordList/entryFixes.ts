import {
  clip,
  isPicture,
  lineEnding,
  phrase,
  replace,
  slice,
  normalizeText,
  type Edit,
  type Fix,
  type Span,
} from '../common';
import { NOT_LETTERS } from './checkWords';
import { entryText, type Entry } from './reading/entries';
import { bracketArticle, bracketOtherForm, mapOutsideBrackets, PHRASE_MARKS, spell, withoutBrackets } from './spelling';
import type { SourceBook, SourceList } from './types';
import { hasOption, setOptions } from './writeOptions';

/** From an entry's first letter or bracket to its last. */
const WORDS = /[\p{L}(].*[\p{L})]\p{M}*/u;

/** Each method gives the fixes of one sort for an entry, or none where they would not help. */
export class EntryFixes {
  private readonly text: string;
  private readonly entry: Entry;
  private readonly word: string;

  constructor(
    private readonly book: SourceBook,
    private readonly list: SourceList,
    private readonly index: number,
  ) {
    this.entry = list.source.entries[index];
    this.text = book.text;
    this.word = entryText(book.text, this.entry);
  }

  bracketArticle(): Fix[] {
    const word = bracketArticle(this.word);
    if (word === this.word || withoutBrackets(word).search(NOT_LETTERS) >= 0) return [];
    const title = phrase('Hide only the word: “{0}”', clip(word));
    return [{ title, titleForAll: phrase('Put all articles in brackets'), edits: [replace(this.entry, word)] }];
  }

  bracketOtherForm(): Fix[] {
    const word = bracketOtherForm(this.word);
    const title = phrase('Hide only the word: “{0}”', clip(word));
    return [{ title, titleForAll: phrase('Put all second forms in brackets'), edits: [replace(this.entry, word)] }];
  }

  /** A clue cannot be split with its word. */
  split(): Fix[] {
    if (this.entry.clue || this.entry.line.isRow || withoutBrackets(this.word) !== this.word) return [];
    const isInLine = [-1, 1].some((offset) => neighbour(this.list.source.entries, this.index, offset));
    const edits = [replace(this.entry, this.word.replaceAll(' ', isInLine ? ', ' : lineEnding(this.text)))];
    return [{ title: phrase('Split into words'), titleForAll: phrase('Split all such entries into words'), edits }];
  }

  join(): Fix[] {
    const joined = mapOutsideBrackets(this.word, (part) => part.replace(/(?<=\S) (?=\S)/g, ''));
    if (withoutBrackets(joined).includes(' ')) return [];
    const title = phrase('Join as “{0}”', clip(joined));
    return [{ title, titleForAll: phrase('Join all such entries'), edits: [replace(this.entry, joined)] }];
  }

  /** In a book, for all of it or for this puzzle. */
  allowPhrases(): Fix[] {
    const letters = withoutBrackets(this.word).replace(PHRASE_MARKS, '');
    if (!letters || letters.search(NOT_LETTERS) >= 0) return [];
    const { book, list } = this;
    const allow = (section: SourceList['section']): Edit[] => setOptions(book, section, { phrases: 'yes' });
    const [top, ...headed] = book.sections;
    const forbidding = headed.filter((section) => hasOption(section, 'phrases'));
    const everywhere = [top, ...forbidding].flatMap(allow);
    if (book.lists.length === 1 || list.source === top) return [{ title: phrase('Allow phrases'), edits: everywhere }];
    return [
      { title: phrase('Allow phrases in the whole book'), edits: everywhere },
      { title: phrase('Allow phrases in this puzzle'), edits: allow(list.section) },
    ];
  }

  /** For `cow 🐄`, `🐄 cow` and `🐄 = cow`. A clue runs to the end of its line, so the entry must be alone there. */
  makePictureClue(): Fix[] {
    const { entry, text } = this;
    if (entry.line.isRow || [-1, 1].some((offset) => neighbour(this.list.source.entries, this.index, offset)))
      return [];
    // `this.word` has lost the joiners that make one emoji of several.
    const typed = slice(text, entry);
    const word = entry.clue ? slice(text, entry.clue) : (WORDS.exec(typed)?.[0] ?? '');
    const picture = (entry.clue ? typed : typed.replace(word, '')).trim();
    if (!word || !isPicture(picture)) return [];
    const written = `${word} = ${picture}`;
    const edits = [replace({ start: entry.start, end: (entry.clue ?? entry).end }, written)];
    return [
      {
        title: phrase('Make it a picture clue: “{0}”', clip(written)),
        titleForAll: phrase('Make all such emoji picture clues'),
        edits,
      },
    ];
  }

  removeCharacters(): Fix[] {
    const allowed = this.list.options.phrases ? PHRASE_MARKS : / /g;
    const cleaned = normalizeText(
      mapOutsideBrackets(this.word, (part) =>
        part.replace(NOT_LETTERS, (stray) => (stray.replace(allowed, '') ? '' : stray)),
      ),
    );
    if (spell(cleaned, this.list.options).length < 2) return [];
    const title = phrase('Remove the characters: “{0}”', clip(cleaned));
    return [{ title, titleForAll: phrase('Remove such characters everywhere'), edits: [replace(this.entry, cleaned)] }];
  }

  remove(titleForAll = phrase('Remove all such entries')): Fix[] {
    const edits = [replace(removalOf(this.text, this.list.source.entries, this.index), '')];
    return [{ title: phrase('Remove “{0}”', clip(this.word)), titleForAll, edits }];
  }
}

/** What goes with an entry: its clue, one separator, and its line if it is alone there. */
function removalOf(text: string, entries: readonly Entry[], index: number): Span {
  const entry = entries[index];
  const { cell, line } = entry;
  const [before, after] = [neighbour(entries, index, -1), neighbour(entries, index, 1)];
  if (!before && !after) return { start: line.start, end: line.next };
  // The other cells of a row must stay in their columns.
  if (line.isRow) return entry;
  if (before) return { start: before.cell.end, end: entry.clue ? line.end : cell.end };
  // The first entry of a line keeps its separator where the next would read as a comment or a bullet without it.
  if (!after || !/^[\s"]*\p{L}{2}/u.test(slice(text, after.cell))) return cell;
  const startOf = (span: Span): number => span.start + slice(text, span).search(/\S/);
  return { start: startOf(cell), end: startOf(after.cell) };
}

function neighbour(entries: readonly Entry[], index: number, offset: number): Entry | undefined {
  const other = entries[index + offset] as Entry | undefined;
  return other?.line === entries[index].line ? other : undefined;
}
