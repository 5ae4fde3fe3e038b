// The editor's own keys for a document, which VS Code does not pass on from a panel.
import type { DocumentCommand, ViewKind } from '../panel/protocol';
import { post } from './host';

/** The views in which each move is an edit of the document. */
const EDITING_VIEWS: readonly ViewKind[] = ['game', 'position'];

export function listenForDocumentKeys(shownKind: () => ViewKind | undefined): void {
  document.addEventListener('keydown', (event) => {
    const command = commandFor(event);
    const isEditing = EDITING_VIEWS.some((kind) => kind === shownKind()) && !(event.target instanceof HTMLInputElement);
    if (!command || (command !== 'save' && !isEditing)) return;
    // The board takes Undo for itself while a word is being laid.
    if (!event.defaultPrevented) post({ type: 'command', command });
    // Or the browser would undo the last text field that was used, wherever that is.
    event.preventDefault();
    event.stopPropagation();
  });
}

export function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): DocumentCommand | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const commands: Partial<Record<string, DocumentCommand>> = shiftKey
    ? { z: 'redo' }
    : { s: 'save', z: 'undo', y: 'redo' };
  return commands[key.toLowerCase()];
}
