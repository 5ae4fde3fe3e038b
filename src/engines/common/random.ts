import seedrandom from 'seedrandom';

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
