/** Least squares for a sum of weights. A penalty holds the weights of rare features near 0 (ridge regression). */
export class Regression {
  private readonly products: Float64Array[];
  private readonly sums: Float64Array;

  constructor(size: number) {
    this.products = Array.from({ length: size }, () => new Float64Array(size));
    this.sums = new Float64Array(size);
  }

  add(features: readonly number[], target: number): void {
    for (const a of features) {
      this.sums[a] += target;
      for (const b of features) this.products[a][b]++;
    }
  }

  /** Gaussian elimination. The matrix is positive definite, so it needs no pivoting. */
  solve(penaltyOf: (feature: number) => number): number[] {
    const size = this.sums.length;
    const rows = this.products.map((row, i) => Float64Array.of(...row, this.sums[i]));
    rows.forEach((row, i) => (row[i] += penaltyOf(i)));
    for (const [i, pivot] of rows.entries()) {
      for (const row of rows) {
        if (row === pivot) continue;
        const factor = row[i] / pivot[i];
        for (let j = i; j <= size; j++) row[j] -= factor * pivot[j];
      }
    }
    return rows.map((row, i) => row[size] / row[i]);
  }
}
