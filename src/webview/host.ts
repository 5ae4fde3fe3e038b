import type { MessageOf, PageMessage, Namespaces, ViewKind } from '../panel/protocol';
import type { StateStore } from './stateStore';

const api = acquireVsCodeApi();

export function post(message: PageMessage): void {
  api.postMessage(message);
}

/** Sends a view's own message to its presenter. */
export function send<Kind extends ViewKind>(kind: Kind, message: MessageOf<Kind>): void {
  api.postMessage({ type: 'view', kind, message });
}

/** Keeps values with the extension, starting from those that it has. */
export function hostStateStore(namespaces: Namespaces): StateStore {
  let known = namespaces;
  // The extension has taken over whatever 0.1.0 left in the webview's own state.
  api.setState({ version: 2 });
  return {
    get: (namespace, key) => known[namespace]?.[key],
    set(namespace, key, value) {
      known = { ...known, [namespace]: { ...known[namespace], [key]: value } };
      post({ type: 'remember', namespace, key, value });
    },
  };
}
