import * as vscode from 'vscode';

/** Registers providers once a document of one of these languages is open, which spares activation most of them. */
export function onLanguage(languages: readonly string[], register: () => vscode.Disposable[]): vscode.Disposable {
  let registered: vscode.Disposable[] | undefined;
  const notice = ({ languageId }: vscode.TextDocument): void => {
    if (languages.includes(languageId)) registered ??= register();
  };
  vscode.workspace.textDocuments.forEach(notice);
  const listener = vscode.workspace.onDidOpenTextDocument(notice);
  return new vscode.Disposable(() => {
    vscode.Disposable.from(listener, ...(registered ?? [])).dispose();
  });
}
