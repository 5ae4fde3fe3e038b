import seedrandom from 'seedrandom';

/** Seeds with this prefix select the second layout of word searches. All others keep the grids of version 0.1. */
const SEED_V2_PREFIX = 'wl2~';

/** Makes a version 2 seed of any text. It stays one whatever is appended to it. */
export function newSeed(text: string): string {
  return SEED_V2_PREFIX + text;
}

export function isV2Seed(seed: string): boolean {
  return seed.startsWith(SEED_V2_PREFIX);
}

/** A short hash (FNV-1a) that does not depend on the letters' case. */
export function hashWords(words: readonly (readonly string[])[]): string {
  const text = words
    .map((letters) => letters.join(''))
    .join()
    .toUpperCase();
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The seed that was asked for, or else one that the words decide. */
export function seedFor(words: readonly (readonly string[])[], asked: string | undefined): string {
  return asked ?? newSeed(hashWords(words));
}

export class Random {
  /** From 0 up to, but not including, 1. */
  readonly fraction: () => number;

  constructor(seed: string) {
    this.fraction = seedrandom.alea(seed);
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Removes one item and returns it. The last item takes its place. */
  take<T>(items: T[]): T {
    const index = this.below(items.length);
    const item = items[index];
    items[index] = items[items.length - 1];
    items.pop();
    return item;
  }

  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
