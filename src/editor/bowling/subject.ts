import type * as vscode from 'vscode';
import { findRollsAround, readLog, type Log, type LoggedGame } from '../../engines/bowling';
import type { Span } from '../../engines/common';
import { readText, toRange, toSpan } from '../shared/documents';
import { bowlingDefaults } from '../shared/settings';
import { BOWLING_LANGUAGE, logOf } from './logs';

/** How far around the cursor an array is looked for. */
const SEARCH_RADIUS = 3000;

/** What is being scored: a text of its own, a span of a document, or a whole `.bowling` document. */
export type Subject =
  { text: string; document?: undefined; span?: undefined } | { document: vscode.TextDocument; span?: Span };

export interface LogExcerpt {
  text: string;
  log: Log;
  /** Where the text starts in its document. */
  base: number;
}

export function read(subject: Subject): LogExcerpt {
  const { document, span } = subject;
  if (!document) return { text: subject.text, log: readLog(subject.text, bowlingDefaults()), base: 0 };
  if (!span) return { text: readText(document), log: logOf(document), base: 0 };
  const text = readText(document, toRange(document, span));
  const rulesHere = document.languageId === BOWLING_LANGUAGE ? gameAt(logOf(document), span.start)?.rules : undefined;
  return { text, log: readLog(text, rulesHere ?? bowlingDefaults(document)), base: span.start };
}

/** The selection, else a whole `.bowling` file, else the rolls around the cursor. The cursor is an offset in that. */
export function subjectIn({
  document,
  selection,
}: vscode.TextEditor): { subject: Subject; cursor: number } | undefined {
  if (!selection.isEmpty) return { subject: { document, span: toSpan(document, selection) }, cursor: 0 };
  const cursor = document.offsetAt(selection.active);
  if (document.languageId === BOWLING_LANGUAGE) return { subject: { document }, cursor };
  const start = Math.max(0, cursor - SEARCH_RADIUS);
  const found = findRollsAround(
    document.getText(toRange(document, { start, end: cursor + SEARCH_RADIUS })),
    cursor - start,
  );
  return found && { subject: { document, span: { start: start + found.start, end: start + found.end } }, cursor: 0 };
}

/** The game at an offset, else the last above it, else the first. None on a line that cannot be read. */
export function gameAt({ games, unreadable }: Log, offset: number): LoggedGame | undefined {
  if (unreadable.some(({ start, end }) => start <= offset && offset <= end)) return undefined;
  return games.findLast(({ start }) => start <= offset) ?? games.at(0);
}
