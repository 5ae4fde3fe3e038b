// The editor's own keys for a document, which VS Code does not pass on from a panel.
import type { ViewKind } from '../panel/protocol';
import { post, send } from './host';

type DocumentCommand = 'save' | 'undo' | 'redo';

export function listenForDocumentKeys(shownKind: () => ViewKind | undefined): void {
  document.addEventListener('keydown', (event) => {
    const [command, kind] = [commandFor(event), shownKind()];
    if (command === 'save') post({ type: 'save' });
    else if (!command || (kind !== 'game' && kind !== 'position') || event.target instanceof HTMLInputElement) return;
    // The board takes Undo for itself while a word is being laid.
    else if (!event.defaultPrevented) send(kind, { type: command });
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
