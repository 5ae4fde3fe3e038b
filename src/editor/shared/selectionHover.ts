import * as vscode from 'vscode';
import { textWithin } from './documents';

export function selectionAt(document: vscode.TextDocument, position: vscode.Position): vscode.Range | undefined {
  return vscode.window.visibleTextEditors
    .filter((editor) => editor.document === document)
    .flatMap(({ selections }) => selections)
    .find((selection) => !selection.isEmpty && selection.contains(position));
}

/** The selection under the mouse, if there is one of at most `limit` characters. */
export function hoveredSelection(
  document: vscode.TextDocument,
  position: vscode.Position,
  limit: number,
): { text: string; range: vscode.Range } | undefined {
  const range = selectionAt(document, position);
  const text = range && textWithin(document, range, limit);
  return range && text ? { text, range } : undefined;
}

/** A Markdown table with centred columns. The caller sees to it that no cell holds markup. */
export function markdownTable(head: readonly string[], ...rows: readonly (string | number)[][]): string {
  // A hover's table has no padding of its own.
  const padded = (cells: readonly (string | number)[]): string[] => cells.map((cell) => `&nbsp;${cell}&nbsp;`);
  return [padded(head), head.map(() => ':-:'), ...rows.map(padded)]
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
}
