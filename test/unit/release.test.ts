// What version 0.1.0 gave and offered. These fixtures never change: people have saved and printed what they hold.
import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { generatePuzzle, parseWordList } from '../../src/engines';
import { releasedSeed } from '../../src/engines/puzzles';
import released from '../fixtures/release/manifest.json';
import puzzles from '../fixtures/release/puzzles.json';

/** Whether a value has all that the released one had. Lists and objects may have gained more. */
function assertKeeps(now, before, path) {
  if (typeof before !== 'object') assert.equal(now, before, path);
  else if (Array.isArray(before)) for (const item of before) assert.ok([now].flat().includes(item), `${path}: ${item}`);
  else for (const [key, value] of Object.entries(before)) assertKeeps(now?.[key], value, `${path}.${key}`);
}

describe('a list saved with 0.1.0', () => {
  for (const { name, list, rows } of puzzles) {
    it(`gives its grid: ${name}`, async () => {
      const { words, options } = parseWordList(list);
      const { puzzle } = await generatePuzzle(
        words.map(({ text }) => text),
        { seed: releasedSeed(words, options), ...options },
      );
      assert.deepEqual(
        puzzle?.cells.map((row) => row.map((cell) => cell ?? ' ').join('')),
        rows,
      );
    });
  }
});

describe('the manifest of 0.1.0', () => {
  const { commands, languages, configuration } = manifest.contributes;

  it('keeps its commands', () =>
    assertKeeps(
      commands.map(({ command }) => command),
      released.commands,
      'commands',
    ));

  it('keeps its languages and their endings', () =>
    assertKeeps(
      Object.fromEntries(languages.map(({ id, extensions }) => [id, extensions])),
      released.languages,
      'languages',
    ));

  it('keeps its settings, with their defaults and every value that they took', () => {
    for (const [name, schema] of Object.entries(released.settings)) {
      const { items, ...own } = { items: undefined, ...schema };
      const now = configuration.properties[name];
      assertKeeps(now, own, name);
      if (items) assertKeeps(now.items, { ...items, type: [items.type] }, name);
    }
  });
});
