import { commentSpan, lineFrom, slice, trimSpan, type Line, type Span } from '../../common';

/** Rules, code fences, the line under a table's head, and Excel's note of its separator. */
const DECORATION = /^(?:[-=_*~|: ]{3,}|```\w*|sep=.?)$/;
/** Quizlet can export all its cards on one line, with semicolons between them. */
const CARDS = /^(?:[^;,\t]+(?:[,\t]| - )[^;]+(?:;|$)){3,}$/;
const MAX_CARDS_LENGTH = 100_000;

/** Hands out the lines of a section that hold content, in order. */
export class ContentLines {
  private position: number;
  /** Where a line of cards ends, while its cards are handed out. */
  private cardsLine?: Line;

  /** `splitsCards` gives each card of a one-line export as a line of its own. */
  constructor(
    private readonly text: string,
    private readonly span: Span,
    private readonly options: { isAnki?: boolean; splitsCards?: boolean } = {},
  ) {
    this.position = span.start;
  }

  next(): Line | undefined {
    const { text } = this;
    while (this.position < this.span.end) {
      const line = this.lineAt(this.position);
      this.position = line.next;
      const content = trimSpan(text, line);
      const length = content.end - content.start;
      if (length === 0 || (length < 500 && DECORATION.test(slice(text, content)))) continue;
      // Anki quotes a first field that begins with a hash, so that it is no comment.
      if (!commentSpan(text, line) || (this.options.isAnki && text[content.start] === '"')) return line;
    }
    return undefined;
  }

  /** Goes on below a row that took more lines than the one handed out. */
  skipTo(position: number): void {
    this.position = position;
  }

  private lineAt(start: number): Line {
    if (!this.cardsLine || start >= this.cardsLine.end) {
      const line = lineFrom(this.text, start);
      if (!this.options.splitsCards || !this.holdsCards(line)) return line;
      this.cardsLine = line;
    }
    const { end, next } = this.cardsLine;
    const length = this.text.slice(start, end).indexOf(';');
    return length < 0 ? { start, end, next } : { start, end: start + length, next: start + length + 1 };
  }

  private holdsCards(line: Line): boolean {
    if (line.end - line.start > MAX_CARDS_LENGTH || commentSpan(this.text, line)) return false;
    const content = slice(this.text, line).trim();
    return content.includes(';') && CARDS.test(content);
  }
}
