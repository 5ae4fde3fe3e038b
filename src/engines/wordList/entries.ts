import { isBlank, slice, tidy, trimSpan, type Span } from '../common';

/** One entry of a list. Its span is the word alone; `cell` takes in the quotes and blanks up to the separators. */
export interface Entry extends Span {
  cell: Span;
  clue?: Span;
  /** Its line's start and end, and where the line's content begins, after any numbering or bullet. */
  line: Span & { content: number; next: number };
}

/** The four of the format and the tab, with their forms in East Asian and Arabic text. */
const SEPARATORS = ',;.:\t，；．：、。،؛…';
const DOUBLE_QUOTES = '"“”„‟«»「」';
/** These wrap an entry only in pairs, since alone they may be an apostrophe or a slip. */
const PAIRED = ["'‘’‚‹›", '*', '_', '`'];

const BULLET =
  /[•◦▪▫‣⁃·∙○●■□◆◇►▸▶➢➤→✓✔✅☐☑☒–—\uf000-\uf0ff]|[-*+>](?=\s|$)|-(?=\p{L})|\*(?=\p{L}[^*]{0,200}$)|o(?=\t)|\[[ xX✓]?\]/uy;
/** In the digits of any script. With the `i` flag, `\p{L}` would add milliseconds to activation. */
const NUMBER =
  /[(（]?\p{Nd}{1,4}(?:\.\d{1,3})*(?:\.?[)）º]\.?|[.．、:\]](?!\p{Nd})|[-–](?=\s)|(?=\t))|[①-⒛]|\(?(?:[a-zA-Z]|[ivxIVX]{2,5})\)|[a-zA-Z]\.(?=\s+\p{L}+\s*$)/uy;
/** Numbering that could also be content (“3 bears”, “vi.”), so it counts only where it goes on from the last one. */
const BARE_NUMBER = /(\d{1,4})(?=[\s,;]+[^\s,;]|-[a-z]{2})|([ivx]{2,5})\.(?=\s)/iy;
/** Rules, code fences, the line under a table's head, and Excel's note of its separator. */
const DECORATION = /^(?:[-=_*~|: ]{3,}|```\w*|sep=.?)$/;

/** Reads the lines of one list in order, since numbering runs on from line to line. */
export class EntryReader {
  private lastNumber = 0;
  private isRoman = false;

  constructor(private readonly text: string) {}

  /** Stops after `limit` entries. */
  read(span: Span & { next: number }, limit: number): Entry[] {
    const { text } = this;
    const trimmed = trimSpan(text, span);
    if (trimmed.end - trimmed.start < 500 && DECORATION.test(slice(text, trimmed))) return [];
    const separators = text[trimmed.start] === '|' ? `${SEPARATORS}|` : SEPARATORS;
    const line = {
      start: span.start,
      end: span.end,
      next: span.next,
      content: this.skipMarkers(span.start, span.end, true),
    };
    const entries: Entry[] = [];
    const equals = slice(text, { start: line.content, end: span.end }).search(/(?<=\S\s?)=/);
    const wordsEnd = equals < 0 ? span.end : line.content + equals;
    for (let start = line.content; start < wordsEnd && entries.length < limit;) {
      let end = start;
      while (end < wordsEnd && !separators.includes(text[end])) end++;
      const word = unwrap(text, { start, end });
      if (word.end > word.start) entries.push({ start: word.start, end: word.end, cell: { start, end }, line });
      // A list set in columns has numbering after a tab too.
      const isColumn = '\t|'.includes(text[end]) && !isBlank(text.charAt(end + 1));
      start = isColumn ? this.skipMarkers(end + 1, span.end, false) : end + 1;
    }
    const clue = trimSpan(text, { start: wordsEnd + 1, end: span.end });
    if (entries.length > 0 && clue.end > clue.start) entries[entries.length - 1].clue = clue;
    return entries;
  }

  private skipMarkers(from: number, end: number, atLineStart: boolean): number {
    let done = from;
    // A line has few markers: a quote sign, a bullet, a checkbox, a number.
    for (let markers = 0; markers < 4; markers++) {
      let start = done;
      while (start < end && isBlank(this.text[start])) start++;
      const quoted = /^"\d+"|^"(?=\d+[.)])/.exec(this.text.slice(start, Math.min(end, start + 8)))?.[0] ?? '';
      const length =
        quoted.length || this.markerLength(this.text.slice(start, Math.min(end, start + 250)), atLineStart);
      if (length === 0) break;
      done = start + length;
    }
    return done;
  }

  private markerLength(rest: string, atLineStart: boolean): number {
    BULLET.lastIndex = NUMBER.lastIndex = BARE_NUMBER.lastIndex = 0;
    const bullet = BULLET.exec(rest);
    if (bullet) return bullet[0].length;
    const number = NUMBER.exec(rest)?.[0];
    if (number) {
      this.isRoman ||= /^i\./i.test(number);
      this.lastNumber = Number(/\d+/.exec(number)?.[0] ?? this.lastNumber);
      return number.length;
    }
    const bare = atLineStart ? BARE_NUMBER.exec(rest) : null;
    if (!bare) return 0;
    if (!bare[1]) return this.isRoman ? bare[0].length : 0;
    if (Number(bare[1]) > 1 && Number(bare[1]) !== this.lastNumber + 1) return 0;
    this.lastNumber = Number(bare[1]);
    return bare[0].length;
  }
}

export function entryText(text: string, entry: Span): string {
  return tidy(slice(text, entry));
}

/** The entry as it was typed. A misread letter can end in what looks like a blank or a quote, so that comes along. */
export function typedText(text: string, entry: Entry): string {
  const hidesByte = /\p{Ll}[ÂÃÅ]$/u.test(text.slice(entry.end - 2, entry.end)) && entry.cell.end > entry.end;
  return text.slice(entry.start, hidesByte ? entry.end + 1 : entry.end);
}

function unwrap(text: string, cell: Span): Span {
  let { start, end } = trimSpan(text, cell);
  while (start < end) {
    const [first, last] = [text[start], text[end - 1]];
    if (DOUBLE_QUOTES.includes(first)) start++;
    else if (DOUBLE_QUOTES.includes(last)) end--;
    else if (end - start > 1 && PAIRED.some((pair) => pair.includes(first) && pair.includes(last)))
      [start, end] = [start + 1, end - 1];
    else break;
    ({ start, end } = trimSpan(text, { start, end }));
  }
  return { start, end };
}
