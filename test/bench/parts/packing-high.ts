import { DIRECTION_SETS, packingRow, packingTable } from '../wordSearch';

/** Takes about 25 minutes, so it runs only when it is named. */
export const isSlow = true;

export async function run() {
  packingTable();
  for (const [name, densities] of [
    ['across and down', [1.15, 1.2]],
    ['8 directions', [1.15, 1.2, 1.25]],
  ] as const) {
    for (const density of densities)
      await packingRow(`Wordlane, high, ${name}`, density, { directions: DIRECTION_SETS[name], effort: 'high' });
  }
}
