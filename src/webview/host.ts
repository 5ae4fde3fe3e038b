import type { MessageOf, PageMessage, Shelves, ViewKind } from '../panel/protocol';
import type { Keeper } from './shelf';

const api = acquireVsCodeApi();

export function post(message: PageMessage): void {
  api.postMessage(message);
}

/** Sends a view's own message to its presenter. */
export function send<Kind extends ViewKind>(kind: Kind, message: MessageOf<Kind>): void {
  api.postMessage({ type: 'view', kind, message });
}

/** Keeps values with the extension, starting from those that it has. */
export function hostKeeper(shelves: Shelves): Keeper {
  let known = shelves;
  // The extension has taken over whatever 0.1.0 left in the webview's own state.
  api.setState({ version: 2 });
  return {
    get: (shelf, key) => known[shelf]?.[key],
    set(shelf, key, value) {
      known = { ...known, [shelf]: { ...known[shelf], [key]: value } };
      post({ type: 'remember', shelf, key, value });
    },
  };
}
