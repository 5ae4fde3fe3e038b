import * as vscode from 'vscode';
import { say, type Phrase, type Translate } from '../../engines/common/phrase';

export const t: Translate = (template, ...args) => vscode.l10n.t(template, ...args);

/** An engine's sentence in the editor's language. */
export function tell(text: Phrase): string {
  return say(text, t);
}
