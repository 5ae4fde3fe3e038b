import type * as vscode from 'vscode';
import { settingsRevision } from './settings';

/** Remembers what was worked out from a document until it, or a setting, changes. It keeps no document alive. */
export function perDocument<T>(
  compute: (document: vscode.TextDocument, earlier: T | undefined) => T,
): (document: vscode.TextDocument) => T {
  const cache = new WeakMap<vscode.TextDocument, { key: string; value: T }>();
  return (document) => {
    const key = `${document.version} ${document.languageId} ${settingsRevision()}`;
    let entry = cache.get(document);
    if (entry?.key !== key) cache.set(document, (entry = { key, value: compute(document, entry?.value) }));
    return entry.value;
  };
}
