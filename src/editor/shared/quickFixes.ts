import * as vscode from 'vscode';
import { SOURCE, type Diagnostics } from './diagnostics';

export function registerQuickFixes(diagnostics: Diagnostics): vscode.Disposable {
  const provideCodeActions = async (
    document: vscode.TextDocument,
    range: vscode.Range,
    context: vscode.CodeActionContext,
  ): Promise<vscode.CodeAction[]> => {
    if (!context.diagnostics.some(({ source }) => source === SOURCE)) return [];
    return (await import('./codeActions')).codeActionsAt(diagnostics, document, range);
  };
  return vscode.languages.registerCodeActionsProvider(
    '*',
    { provideCodeActions },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
}
