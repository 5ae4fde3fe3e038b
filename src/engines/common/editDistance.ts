/** The fewest insertions, deletions, changes and swaps of neighbours that turn one short text into another. */
export function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) rows.push(nextDistanceRow(rows, a, i, b));
  return rows[a.length][b.length];
}

/** Row `i` of the distance table, from the rows above it. A search through a word graph shares rows between words. */
export function nextDistanceRow<T>(rows: readonly number[][], a: ArrayLike<T>, i: number, b: ArrayLike<T>): number[] {
  const above = rows[i - 1];
  const row = [i];
  for (let j = 1; j <= b.length; j++) {
    const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
    const change = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
    row.push(Math.min(above[j] + 1, row[j - 1] + 1, change, swapped ? rows[i - 2][j - 2] + 1 : change));
  }
  return row;
}
