// A list that was saved with its seed must go on giving the grid that was printed from it.
import assert from 'node:assert/strict';
import { generatePuzzle, parseWordList } from '../../src/engines';
import saved from '../fixtures/saved-puzzles.json';

describe('a saved list', () => {
  for (const { name, list, rows } of saved) {
    it(`gives its grid: ${name}`, async () => {
      const { words, options } = parseWordList(list);
      const { puzzle } = await generatePuzzle(
        words.map(({ text }) => text),
        options,
      );
      assert.deepEqual(
        puzzle?.cells.map((row) => row.map((cell) => cell ?? ' ').join('')),
        rows,
      );
    });
  }
});
