/** Where a page keeps things between visits: with the extension for the panel, in the browser for an exported page. */
export interface StateStore {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): void;
}

export interface Namespace<Value> {
  get(key: string): Value | undefined;
  /** `undefined` deletes the key. */
  set(key: string, value: Value | undefined): void;
}

let stateStore: StateStore | undefined;

export function setStateStore(chosen: StateStore): void {
  stateStore = chosen;
}

/** Values of one kind, by key. They are stored, so a change to `Value` needs a new name, and a migration from the old. */
export function namespace<Value>(name: string): Namespace<Value> {
  return {
    get: (key) => stateStore?.get(name, key) as Value | undefined,
    set: (key, value) => stateStore?.set(name, key, value),
  };
}
