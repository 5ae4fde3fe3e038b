import * as vscode from 'vscode';
import { logged } from './log';

/** Registers hints that are asked for again after any of these events, as well as after an edit. */
export function registerInlayHints(
  selector: vscode.DocumentSelector,
  events: readonly vscode.Event<unknown>[],
  provideInlayHints: (document: vscode.TextDocument, range: vscode.Range) => Promise<vscode.InlayHint[]>,
): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    changed,
    ...events.map((event) => event(() => changed.fire())),
    vscode.languages.registerInlayHintsProvider(selector, {
      onDidChangeInlayHints: changed.event,
      provideInlayHints: logged(provideInlayHints),
    }),
  );
}

export function hintAt(document: vscode.TextDocument, offset: number, label: string): vscode.InlayHint {
  const hint = new vscode.InlayHint(document.positionAt(offset), label);
  hint.paddingLeft = true;
  return hint;
}
