/** Where a page keeps things between visits: with the extension for the panel, in the browser for an exported page. */
export interface Keeper {
  get(shelf: string, key: string): unknown;
  set(shelf: string, key: string, value: unknown): void;
}

export interface Shelf<Value> {
  get(key: string): Value | undefined;
  /** No value forgets the key. */
  set(key: string, value: Value | undefined): void;
}

let keeper: Keeper | undefined;

export function keepShelvesWith(chosen: Keeper): void {
  keeper = chosen;
}

/** Values of one kind, by key. They are stored, so a change to `Value` needs a new name, and a migration from the old. */
export function shelf<Value>(name: string): Shelf<Value> {
  return {
    get: (key) => keeper?.get(name, key) as Value | undefined,
    set: (key, value) => keeper?.set(name, key, value),
  };
}
