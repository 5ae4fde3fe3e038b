import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sheet } from '../../engines/puzzles';
import { WordSearchPlay } from './wordSearch/play';

export interface PlayProps<S extends Sheet> {
  sheet: S;
  hasSolution: boolean;
}

/** A puzzle to solve. The panel and the exported HTML page both show this. */
export function Play({ sheet, hasSolution }: PlayProps<Sheet>): VNode | null {
  // An edit that leaves the puzzle as it was leaves its grid, and a selection in it, in place.
  const content = useMemo(() => JSON.stringify({ ...sheet, title: undefined }), [sheet]);
  const steady = useMemo(() => sheet, [content]);
  if (steady.kind !== 'word-search') return null;
  return <WordSearchPlay key={content} sheet={steady} hasSolution={hasSolution} />;
}
