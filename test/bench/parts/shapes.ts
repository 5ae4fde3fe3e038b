import { ms, race, ratio, row, table } from '../measure';
import { wordlane } from '../subject';

const WORD = 'abcdefghij'.repeat(6).slice(0, 51);

export async function run() {
  table('Reading 500 puzzles of one 51-letter word', 'Time', 'Against rectangles');
  const book = (shape, sizeOf: (index: number) => string) =>
    `# shape: ${shape}\n${Array.from({ length: 500 }, (_, index) => `## ${index}\n# size: ${sizeOf(index)}\n${WORD}`).join('\n')}`;
  const books = {
    Rectangles: book('rectangle', () => 'auto'),
    Stars: book('star', () => 'auto'),
    'Stars, each of another size': book('star', (index) => `${200 - (index % 50)}x${200 - Math.floor(index / 50)}`),
  };
  const times = await race(5, ...Object.values(books).map((text) => () => wordlane.parseBook(text)));
  Object.keys(books).forEach((name, index) => row(name, ms(times[index]), ratio(times[index], times[0])));
}
