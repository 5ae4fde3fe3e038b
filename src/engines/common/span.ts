/** UTF-16 offsets for a text, indexes for an array of words or rolls. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A part of a text, with what it says. */
export interface TextSpan extends Span {
  text: string;
}

/** The span of a problem that lies nowhere in the text. */
export const UNPLACED: Span = { start: 0, end: 0 };

export function isPlaced({ end }: Span): boolean {
  return end > 0;
}

export function byPosition(a: Span, b: Span): number {
  return a.start - b.start;
}

export function shifted<S extends Span>(span: S, distance: number): S {
  return { ...span, start: span.start + distance, end: span.end + distance };
}
