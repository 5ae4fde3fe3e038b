/** Rows down and columns across, by key. */
const ARROWS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function arrowOf({ key }: KeyboardEvent): readonly [number, number] | undefined {
  return ARROWS[key];
}

/** Such a key belongs to the editor or the browser. */
export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}
