import { clip, commentSpan, lineFrom, slice, trimSpan, type Line, type Span } from '../common';

/** Rules, code fences, the line under a table's head, and Excel's note of its separator. */
const DECORATION = /^(?:[-=_*~|: ]{3,}|```\w*|sep=.?)$/;
const CARD = /\S(?:[,\t]| - ) ?\S/;

/** Hands out the lines of a span that hold content, in order. */
export class ContentLines {
  /** The last Markdown heading that was passed, below the level of a title. */
  heading?: string;
  private position: number;
  private isFirst = true;
  /** Where a line of cards ends, while its cards are handed out. */
  private cardsLine?: Line;

  /**
   * `splitsCards` gives each card of a one-line export as a line of its own. `isContent` is asked about each line that
   * would be a comment.
   */
  constructor(
    private readonly text: string,
    private readonly span: Span,
    private readonly options: { isAnki?: boolean; splitsCards?: boolean; isContent?: (line: Line) => boolean } = {},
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
      const comment = commentSpan(text, line);
      // Anki quotes a first field that begins with a hash, so that it is no comment.
      if (comment && !(this.options.isAnki && text[content.start] === '"') && !this.options.isContent?.(line)) {
        this.heading = /^#{2,6} +(.*[^# ])/.exec(clip(slice(text, comment), 200))?.[1] ?? this.heading;
        continue;
      }
      this.isFirst = false;
      return line;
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

  /** Quizlet can export all its cards on one line, with semicolons between them. */
  private holdsCards(line: Line): boolean {
    // A row of a longer table may have semicolons in its clue.
    if (!this.isFirst || /^[^#\s]/m.test(this.text.slice(line.next, Math.min(this.span.end, line.next + 500))))
      return false;
    const cards = slice(this.text, line).trim().replace(/;$/, '').split(';');
    return cards.length >= 3 && cards.every((card) => CARD.test(card)) && !commentSpan(this.text, line);
  }
}
