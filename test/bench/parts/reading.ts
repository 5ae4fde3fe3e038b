import fc from 'fast-check';
import { legalGames } from '../../support/bowling';
import { ms, race, ratio, row, table } from '../measure';
import { randomWords, wordlane } from '../subject';

export async function run() {
  const words = randomWords(5000);
  const games = fc
    .sample(legalGames, { numRuns: 20_000, seed: 1 })
    .map((rolls, index) => `2026-03-10 Player ${index % 20}: [${rolls.join()}]`);
  const nested = words
    .map((word, index) => word + words[index >> 1] + (index % 2 ? '' : words[(index >> 2) + 1]))
    .map((word, index) => (index % 5 === 0 ? words[index / 5] : word));
  const jobs: [string, (text: string) => unknown, string[], string][] = [
    ['5,000 words, one a line', wordlane.parseWordList, words, '\n'],
    ['5,000 words on one line', wordlane.parseWordList, words, ', '],
    ['5,000 words, many inside others', wordlane.parseWordList, nested, '\n'],
    [
      '5,000 quoted pairs',
      wordlane.parseWordList,
      ['# columns: word, clue', ...words.map((word) => `"${word}","a, b"`)],
      '\n',
    ],
    [
      '500 puzzles of 1,990 bad entries',
      wordlane.parseBook,
      Array<string>(500).fill(`## A\n${'?\n'.repeat(1990)}`),
      '',
    ],
    ['One entry of 2 million letters', wordlane.parseWordList, Array<string>(2000).fill('ä'.repeat(1000)), ''],
    ['20,000 bowling games', wordlane.parseGames, games, '\n'],
  ];
  table('Text', 'A tenth of it', 'All of it', 'Ratio');
  for (const [name, parse, parts, separator] of jobs) {
    const [small, large] = [parts.slice(0, parts.length / 10).join(separator), parts.join(separator)];
    const [tenth, all] = await race(
      name.includes('bad') ? 3 : 11,
      () => parse(small),
      () => parse(large),
    );
    row(name, ms(tenth), ms(all), ratio(all, tenth));
  }
}
