// Prints the milliseconds that each of the first word searches of a new process takes, by Wordlane or by its peer.
import { packingLists, wordsWithLetters } from '../support/fixtures';
import { wordlane } from './subject';
import { directions, peerPlaces } from './wordSearch';

async function main() {
  const lists = packingLists.map((list) => wordsWithLetters(list, 0.6 * 225));
  const times: number[] = [];
  for (const words of lists) {
    const start = performance.now();
    if (process.argv[2] === 'peer') peerPlaces(words, 15);
    else await wordlane.generatePuzzle(words, { width: 15, height: 15, directions });
    times.push(performance.now() - start);
  }
  console.log(JSON.stringify(times));
}

void main();
