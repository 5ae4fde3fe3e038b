import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { translator } from '../../../src/engines/common';
import { toWordSearchSheet } from '../../../src/engines/wordSearch';
import { exportBooklet } from '../../../src/export/puzzles';
import { ms, race, ratio, row, table } from '../measure';
import { randomWords, wordlane } from '../subject';

export async function run() {
  const fonts = {
    regular: readFileSync('media/fonts/DejaVuSans.ttf'),
    bold: readFileSync('media/fonts/DejaVuSans-Bold.ttf'),
  };
  const resources = {
    paper: 'A4' as const,
    fonts,
    player: { script: '', style: '', language: 'en' },
    translations: {},
    t: translator(),
    checkpoint: () => Promise.resolve(),
  };
  const texts = [10, 100].map((count) =>
    Array.from({ length: count }, (_, index) => `## Puzzle\n${randomWords(18, String(index)).join()}\n`).join(''),
  );
  const [ten, hundred] = await race(
    3,
    ...texts.map((text) => async () => {
      const sheets = wordlane.parseBook(text).lists.map(async ({ words, options }) =>
        toWordSearchSheet(
          (
            await wordlane.generatePuzzle(
              words.map((word) => word.text),
              options,
            )
          ).puzzle!,
          options,
        ),
      );
      assert.ok(
        'bytes' in (await exportBooklet({ sheets: await Promise.all(sheets), answerKey: true }, 'pdf', resources)),
      );
    }),
  );
  table('From text to PDF', '10 puzzles', '100 puzzles', 'Ratio');
  row('A book, 18 words a puzzle', ms(ten), ms(hundred), ratio(hundred, ten));
}
