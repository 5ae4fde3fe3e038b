import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Sheet } from '../../engines/puzzles';
import { CrosswordPlay } from './crossword/play';
import type { PlayProps } from './frame';
import { MatchingPlay } from './matching/play';
import { ScramblePlay } from './scramble/play';
import { WordSearchPlay } from './wordSearch/play';

/** A puzzle to solve. The panel and the exported HTML page both show this. */
export function PlayView({ sheet: latest, hasSolution }: PlayProps<Sheet>): VNode {
  // An edit that leaves the puzzle as it was leaves its grid, and a selection in it, in place.
  const content = useMemo(() => JSON.stringify({ ...latest, title: undefined }), [latest]);
  const sheet = useMemo(() => latest, [content]);
  switch (sheet.kind) {
    case 'word-search':
      return <WordSearchPlay key={content} sheet={sheet} hasSolution={hasSolution} />;
    case 'crossword':
      return <CrosswordPlay key={content} sheet={sheet} hasSolution={hasSolution} />;
    case 'scramble':
      return <ScramblePlay key={content} sheet={sheet} hasSolution={hasSolution} />;
    case 'matching':
      return <MatchingPlay key={content} sheet={sheet} hasSolution={hasSolution} />;
  }
}
