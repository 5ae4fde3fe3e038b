import * as vscode from 'vscode';
import { formatPhrase, type Phrase, type Translate } from '../../engines/common';

export const t: Translate = (template, ...args) => vscode.l10n.t(template, ...args);

/** An engine's sentence in the editor's language. A string is the same in every language. */
export function localize(text: Phrase | string): string {
  return typeof text === 'string' ? text : formatPhrase(text, t);
}
