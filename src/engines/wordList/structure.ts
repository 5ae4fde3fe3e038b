import {
  commentSpan,
  lineFrom,
  MAX_TEXT_LENGTH,
  slice,
  splitOptionLine,
  textTooLarge,
  tidy,
  type Line,
  type OptionLine,
  type Problem,
  type Span,
} from '../common';
import { EntryReader, type Entry } from './entries';
import { MAX_PUZZLES, MAX_WORDS, tooManyPuzzles, tooManyWords } from './limits';

/** A part of a file: what stands above the first heading, or one heading and what follows it. */
export interface Section extends Span {
  heading?: Span & { text: string };
  /** Where the section's own lines begin, below its heading. */
  body: number;
  optionLines: (OptionLine & { line: Line })[];
  entries: Entry[];
}

/** Where things are in a word list, before any meaning is given to them. The first section is the one with no heading. */
export interface ListStructure {
  text: string;
  sections: Section[];
  /** A limit that was passed. Reading stopped there. */
  tooLarge?: Problem;
}

export function readStructure(text: string): ListStructure {
  const first = text.startsWith('\ufeff') ? 1 : 0;
  let section: Section = { start: 0, end: text.length, body: first, optionLines: [], entries: [] };
  const sections = [section];
  if (text.length > MAX_TEXT_LENGTH) return { text, sections, tooLarge: textTooLarge() };

  const reader = new EntryReader(text);
  for (let line = lineFrom(text, 0); line.start < text.length; line = lineFrom(text, line.next)) {
    const comment = commentSpan(text, line);
    const heading = comment && headingText(slice(text, comment));
    if (comment && heading) {
      const puzzles = sections.length + (sections[0].entries.length > 0 ? 1 : 0);
      if (puzzles > MAX_PUZZLES) return { text, sections, tooLarge: tooManyPuzzles(comment) };
      section.end = line.start;
      section = {
        start: line.start,
        end: text.length,
        body: line.next,
        heading: { ...comment, text: heading },
        optionLines: [],
        entries: [],
      };
      sections.push(section);
    } else if (comment) {
      const option = splitOptionLine(text, comment);
      if (option) section.optionLines.push({ ...option, line });
    } else {
      section.entries.push(...reader.read(line, MAX_WORDS + 1 - section.entries.length));
      if (section.entries.length > MAX_WORDS)
        return { text, sections, tooLarge: tooManyWords(section.entries[MAX_WORDS]) };
    }
  }
  return { text, sections };
}

/** Exactly two hashes make a heading. More are a comment, as in a banner. */
function headingText(comment: string): string | undefined {
  return /^##[^#]/.test(comment) ? tidy(comment.slice(2)).replace(/ #{1,6}$/, '') : undefined;
}
