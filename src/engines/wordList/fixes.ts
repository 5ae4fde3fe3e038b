import {
  clip,
  lineEnding,
  optionFixes,
  phrase,
  replace,
  slice,
  tidy,
  type Fix,
  type Problem,
  type Span,
} from '../common';
import { NOT_LETTERS } from './checkWords';
import { entryText, type Entry } from './entries';
import { looksLikeTitle, type SourceBook, type SourceList } from './parse';
import { PHRASE_MARKS, spell } from './spelling';
import { setOptions } from './writeOptions';

/** The ways to mend a problem of this book, the likeliest first. */
export function listFixes(book: SourceBook, found: Pick<Problem, 'code' | 'start'>): Fix[] {
  const { text } = book;
  const holds = ({ start, end }: Span): boolean => start <= found.start && found.start <= end;
  if (found.code === 'bad-option' || found.code === 'unknown-option') {
    const line = book.sections.findLast(holds)?.optionLines.find(holds);
    return line ? optionFixes(book.specs, line) : [];
  }
  const list = book.lists.findLast(({ section }) => holds(section));
  const index = list?.section.entries.findIndex(({ start }) => start === found.start) ?? -1;
  if (!list || index < 0) return [];
  const mend = new EntryFixes(book, list, index);
  const withTitle = (...others: Fix[][]): Fix[] =>
    (looksLikeTitle(text, list.section) ? [mend.makeTitle(), ...others] : [...others, mend.makeTitle()]).flat();
  switch (found.code) {
    case 'space-in-word':
      return withTitle(mend.split(), mend.join(), mend.allowPhrases());
    case 'not-a-letter':
      return withTitle(mend.allowPhrases(), mend.removeCharacters(), mend.remove());
    case 'too-long':
    case 'too-short':
    case 'duplicate':
      return mend.remove();
    case 'looks-like-title':
      return mend.makeTitle();
    default:
      return [];
  }
}

/** Each method gives one fix for an entry, or none where it would not help. */
class EntryFixes {
  private readonly text: string;
  private readonly entry: Entry;
  private readonly word: string;

  constructor(
    private readonly book: SourceBook,
    private readonly list: SourceList,
    private readonly index: number,
  ) {
    this.entry = list.section.entries[index];
    this.text = book.text;
    this.word = entryText(book.text, this.entry);
  }

  split(): Fix[] {
    const separator = (this.neighbour(-1) ?? this.neighbour(1)) ? ', ' : lineEnding(this.text);
    const edits = [replace(this.entry, this.word.replaceAll(' ', separator))];
    return [{ title: phrase('Split into words'), titleForAll: phrase('Split all such entries into words'), edits }];
  }

  join(): Fix[] {
    const joined = this.word.replaceAll(' ', '');
    const title = phrase('Join as “{0}”', clip(joined));
    return [{ title, titleForAll: phrase('Join all such entries'), edits: [replace(this.entry, joined)] }];
  }

  allowPhrases(): Fix[] {
    const letters = this.word.replace(PHRASE_MARKS, '');
    if (!letters || letters.search(NOT_LETTERS) >= 0) return [];
    return [{ title: phrase('Allow phrases'), edits: setOptions(this.book, this.list.section, { phrases: 'yes' }) }];
  }

  removeCharacters(): Fix[] {
    const allowed = this.list.options.phrases ? PHRASE_MARKS : / /g;
    const cleaned = tidy(this.word.replace(NOT_LETTERS, (stray) => (stray.replace(allowed, '') ? '' : stray)));
    if (spell(cleaned, this.list.options).length < 2) return [];
    const title = phrase('Remove the characters: “{0}”', clip(cleaned));
    return [{ title, titleForAll: phrase('Remove such characters everywhere'), edits: [replace(this.entry, cleaned)] }];
  }

  remove(): Fix[] {
    const { cell, line } = this.entry;
    const [before, after] = [this.neighbour(-1), this.neighbour(1)];
    // The first entry of a line keeps its separator where the next would read as a comment or a bullet without it.
    const isPlain = after && /^[\s"]*\p{L}{2}/u.test(slice(this.text, after.cell));
    const gap = after ? slice(this.text, after.cell).search(/\S/) : 0;
    let span: Span = { start: line.start, end: line.next };
    if (before) span = { start: before.cell.end, end: cell.end };
    else if (after)
      span = isPlain
        ? { start: this.entry.cell.start + slice(this.text, cell).search(/\S/), end: after.cell.start + gap }
        : cell;
    const title = phrase('Remove “{0}”', clip(this.word));
    return [{ title, titleForAll: phrase('Remove all such entries'), edits: [replace(span, '')] }];
  }

  /** Takes the whole first line, or what stands before its colon where words follow that. */
  makeTitle(): Fix[] {
    const { text, entry, list } = this;
    const { line } = entry;
    if (list.section.entries[0].line !== line) return [];
    const onLine = list.section.entries.filter((other) => other.line === line);
    const leadsWords = text[entry.cell.end] === ':' && this.index === 0 && onLine.length > 2;
    if (!leadsWords && onLine.length === list.section.entries.length) return [];
    const last = leadsWords ? entry : onLine[onLine.length - 1];
    const title = tidy(text.slice(onLine[0].start, last.end));
    const rest = leadsWords ? tidy(text.slice(entry.cell.end + 1, line.end).replaceAll('\t', ', ')) : '';
    const hasTitle = list.section.optionLines.some(({ name }) => name.toLowerCase() === 'title');
    const edits = hasTitle
      ? [
          ...setOptions(this.book, list.section, { title }),
          replace(rest ? line : { start: line.start, end: line.next }, rest),
        ]
      : [replace(line, `# title: ${title}${rest && lineEnding(text) + rest}`)];
    return [{ title: phrase('Make “{0}” the title', clip(title)), edits }];
  }

  private neighbour(offset: -1 | 1): Entry | undefined {
    const other = this.list.section.entries[this.index + offset] as Entry | undefined;
    return other?.line === this.entry.line ? other : undefined;
  }
}
