import type * as vscode from 'vscode';
import { gameAt } from '../../app/bowling/day';
import { exportableGames } from '../../app/bowling/export';
import type { Exportable } from '../../app/exportable';
import { findRollsAround, readLog, type Log } from '../../engines/bowling';
import type { Span } from '../../engines/common';
import { fileName, readText, toRange, toSpan } from '../shared/documents';
import { t } from '../shared/l10n';
import { BOWLING_LANGUAGE } from '../shared/languages';
import { bowlingDefaults, logOf } from './logs';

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

export function exportableOf(subject: Subject): Exportable {
  const { document, span } = subject;
  const { log, base } = read(subject);
  const isNamed = document && !document.isUntitled && !span;
  return exportableGames(log, isNamed ? fileName(document.uri).replace(/\.[^.]*$/, '') : t('Bowling'), base);
}
