import type * as vscode from 'vscode';
import { entryAt } from '../../app/bowling/atOffset';
import { exportableBowling } from '../../app/bowling/export';
import { scoreText, type ScoredLog } from '../../app/bowling/scoring';
import type { Exportable } from '../../app/exportable';
import { findRollsAround, isOperand, NOT_WORKED_OUT, readLog } from '../../engines/bowling';
import { finish, type Span } from '../../engines/common';
import { Refusal } from '../shared/commands';
import { fileStem, readText, toRange, toSpan } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { BOWLING_LANGUAGE } from '../shared/languages';
import { bowlingDefaults, scoreDocument } from './logs';

/** How far around the cursor a game is looked for, and how far into a document a table's header. */
const SEARCH_RADIUS = 3000;

/** What is being scored: a text of its own, a span of a document, or a whole document. */
export type Subject =
  { text: string; document?: undefined; span?: undefined } | { document: vscode.TextDocument; span?: Span };

export interface Excerpt extends ScoredLog {
  /** Where the text starts in its document. */
  base: number;
}

export async function read(subject: Subject): Promise<Excerpt> {
  const { document, span } = subject;
  if (!document) return { ...finish(scoreText(subject.text, bowlingDefaults())), base: 0 };
  if (!span) return { ...(await scoreDocument(document)), base: 0 };
  const around = document.languageId === BOWLING_LANGUAGE ? (await scoreDocument(document)).log : undefined;
  const rules = around && entryAt(around, span.start)?.rules;
  const defaults = rules ? { ...rules, ...around.handicap } : bowlingDefaults(document);
  return { ...finish(scoreText(readText(document, toRange(document, span)), defaults)), base: span.start };
}

/** The selection, else a whole log or table, else the rolls around the cursor. The cursor is an offset in that. */
export function subjectIn({
  document,
  selection,
}: vscode.TextEditor): { subject: Subject; cursor: number } | undefined {
  if (!selection.isEmpty) return { subject: { document, span: toSpan(document, selection) }, cursor: 0 };
  const cursor = document.offsetAt(selection.active);
  if (document.languageId === BOWLING_LANGUAGE || isTable(document)) return { subject: { document }, cursor };
  const start = Math.max(0, cursor - SEARCH_RADIUS);
  const around = document.getText(toRange(document, { start, end: cursor + SEARCH_RADIUS }));
  const found = findRollsAround(around, cursor - start);
  if (found && isOperand(around, found)) throw new Refusal(localize(NOT_WORKED_OUT));
  return found && { subject: { document, span: { start: start + found.start, end: start + found.end } }, cursor: 0 };
}

export async function exportableOf(subject: Subject): Promise<Exportable> {
  const { document, span } = subject;
  const excerpt = await read(subject);
  const isNamed = document && !document.isUntitled && !span;
  return exportableBowling(excerpt, isNamed ? fileStem(document.uri) : t('Bowling'), excerpt.base);
}

/** By its name, or as plain text that starts with a table of games. */
function isTable(document: vscode.TextDocument): boolean {
  if (/\.[ct]sv$/i.test(document.uri.path) || /^[ct]sv\b/.test(document.languageId)) return true;
  if (document.languageId !== 'plaintext') return false;
  const log = readLog(document.getText(toRange(document, { start: 0, end: SEARCH_RADIUS })));
  return log.isTable && log.games.length > 0;
}
