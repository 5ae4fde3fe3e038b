import * as vscode from 'vscode';
import type { Services } from '../services';
import { command } from '../shared/commands';
import { DIAGNOSTIC_SOURCE } from '../shared/languages';
import { logged } from '../shared/log';

/** The quick fixes of every kind of file. */
export function registerQuickFixes(services: Services): vscode.Disposable {
  const provideCodeActions = logged(
    async (document: vscode.TextDocument, range: vscode.Range, context: vscode.CodeActionContext) =>
      context.diagnostics.some(({ source }) => source === DIAGNOSTIC_SOURCE)
        ? (await import('./codeActions')).codeActionsAt(services, document, range)
        : [],
  );
  return vscode.Disposable.from(
    vscode.languages.registerCodeActionsProvider(
      '*',
      { provideCodeActions },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
    command('wordlane.reopenWithEncoding', async (uri, encoding) =>
      (await import('./encoding')).reopenWithEncoding(uri, encoding),
    ),
  );
}
