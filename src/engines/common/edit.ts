import { phrase, type Phrase } from './phrase';
import { byPosition, type Span } from './span';

export interface Edit extends Span {
  text: string;
}

/** One way to fix a problem. Its edits do not overlap. */
export interface Fix {
  title: Phrase;
  edits: Edit[];
  /** Present when the same fix can be made throughout the file: the title that it has then. */
  titleForAll?: Phrase;
}

export function replace({ start, end }: Span, text: string): Edit {
  return { start, end, text };
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** Its line break goes too. */
export function removeLine({ start, next }: { start: number; next: number }): Edit {
  return { start, end: next, text: '' };
}

export function changeTo(span: Span, text: string): Fix {
  return { title: phrase('Change to “{0}”', text), edits: [replace(span, text)] };
}

/** Joins the edits of many fixes into one set: removals that overlap are merged, and any other clash keeps the first. */
export function mergeEdits(edits: readonly Edit[]): Edit[] {
  const merged: Edit[] = [];
  for (const edit of edits.toSorted(byPosition)) {
    const last = merged.at(-1);
    if (!last || edit.start >= last.end) merged.push({ ...edit });
    else if (!last.text && !edit.text) last.end = Math.max(last.end, edit.end);
  }
  return merged;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
