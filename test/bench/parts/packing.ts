import { packingLists, wordsWithLetters } from '../../support/fixtures';
import { row } from '../measure';
import { DIRECTION_SETS, packingRow, packingTable, peerPlaces } from '../wordSearch';

/** The packer was tuned on the front of each list, and never on these words. */
const OTHER_LISTS = packingLists.map((list) => list.slice(100));

export async function run() {
  packingTable();
  for (const [name, allowed] of Object.entries(DIRECTION_SETS)) {
    for (const density of [0.6, 0.7, 0.8]) {
      const fit = packingLists
        .map((list) => wordsWithLetters(list, density * 225))
        .filter((words) => peerPlaces(words, 15, allowed) === words.length);
      row(`@blex41/word-search, ${name}`, density.toFixed(2), fit.length, '', '', '');
    }
    for (const density of [1.1, 1.15]) await packingRow(`Wordlane, ${name}`, density, { directions: allowed });
    await packingRow(`Wordlane, ${name}, other words`, 1.1, { directions: allowed }, OTHER_LISTS);
  }
  await packingRow('Wordlane, classic', 0.4, { placement: 'classic' });
}
