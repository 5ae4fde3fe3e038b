// Prints the milliseconds that the first word searches of a new process take, by Wordlane or by its peer.
import { packingLists, wordsWithLetters } from '../support/fixtures';
import { wordlane } from './subject';
import { directions, peerPlaces } from './wordSearch';

async function main() {
  const lists = packingLists.map((list) => wordsWithLetters(list, 0.6 * 225));
  const start = performance.now();
  for (const words of lists) {
    if (process.argv[2] === 'peer') peerPlaces(words, 15);
    else await wordlane.generatePuzzle(words, { width: 15, height: 15, directions });
  }
  console.log((performance.now() - start) / lists.length);
}

void main();
