import type * as vscode from 'vscode';
import type { Panel } from '../../panel/panel';
import { Refusal } from '../shared/commands';
import { targetDocument } from '../shared/documents';
import { t } from '../shared/l10n';

/** The document that a command on word lists is about. */
export async function requireDocument(panel: Panel, uri: unknown): Promise<vscode.TextDocument> {
  const document = await targetDocument(uri, panel);
  if (!document) throw new Refusal(t('Open a word list first, or start one with “Wordlane: New Word List”.'));
  return document;
}
