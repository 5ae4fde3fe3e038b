import { packingLists } from '../../support/fixtures';
import { spreadOf } from '../../support/spread';
import { row, table } from '../measure';
import { wordlane } from '../subject';
import { directions } from '../wordSearch';

const percent = (share: number) => `${Math.round(100 * share)}%`;

export async function run() {
  table(
    '14 words in 15x15, 8 directions',
    'On the border',
    'In the middle five',
    'Diagonals that touch a parallel one',
  );
  const lists = packingLists.flatMap((list) =>
    Array.from({ length: 14 }, (_, part) => list.slice(14 * part, 14 * part + 14)),
  );
  for (const [name, seedOf] of [
    ['Seeds that Wordlane makes', () => undefined],
    ['Other seeds', String],
  ] as const) {
    const results = await Promise.all(
      lists.map((words, index) =>
        wordlane.generatePuzzle(words, { width: 15, height: 15, directions, seed: seedOf(index) }),
      ),
    );
    const { border, middle, beside } = spreadOf(results.map(({ puzzle }) => puzzle));
    row(name, percent(border), percent(middle), percent(beside));
  }
  row('An even spread', percent(2 / 15), percent(5 / 15), '');
}
