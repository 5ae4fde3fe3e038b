import assert from 'node:assert/strict';
import { changedBook, migrateV1Overrides, reconcile, withValues } from '../../src/app/puzzles/unsavedOptions';
import { readBook } from '../../src/engines/puzzles';
import type { WordSearchSheet } from '../../src/engines/wordSearch';
import { progressKey } from '../../src/app/puzzles/progressKey';
import { PanelStorage, type ReleasedPanelState } from '../../src/panel/storage';
import released from '../fixtures/release/0.1.0/panel-state.json';
import { sheetOf } from '../support/sheets';

describe('a puzzle’s unsaved options', () => {
  /** Gives one puzzle a size of 9, edits the file, and returns the width of each puzzle. */
  function widthsAfter(before, page, after) {
    const unsaved = withValues(reconcile([], readBook(before)).unsaved, readBook(before), page, { size: '9x9' });
    const book = readBook(after);
    return changedBook(book, {}, reconcile(unsaved, book).unsaved).lists.map(({ options }) => options.width ?? 0);
  }

  const [a, b, c] = ['## A\ncat, dog\n', '## B\nowl, hen\n', '## C\nfox, elk\n'];
  for (const [name, before, page, after, expected] of [
    ['two puzzles are swapped', a + b, 0, b + a, [0, 9]],
    ['a puzzle is added above', a + b, 1, c + a + b, [0, 0, 9]],
    ['a heading is added above a plain list', 'cat, dog', 0, c + a, [0, 9]],
    ['a plain list is split', 'cat, dog, emu, owl', 0, 'cat, dog, emu\n## More\nowl', [9, 0]],
    ['its heading is renamed as it moves', a + b, 0, `${b}## Pets\ncat, dog`, [0, 9]],
    ['its words are replaced', a + b, 1, `${a}## B\nant, bee`, [0, 9]],
    ['headings are alike', '## P\ncat, dog\n## P\nowl, hen', 0, '## P\nowl, hen\n## P\ncat, dog, emu', [0, 9]],
    ['it is deleted', a + b, 0, b, [0]],
    ['it is deleted, and a puzzle with its words stays', `${a}## Again\ncat, dog`, 0, '## Again\ncat, dog', [0]],
    ['the file sets that option itself', a, 0, `# size: 12\n${a}`, [12]],
    ['the file sets another option', a, 0, `# case: lower\n${a}`, [9]],
  ] as const) {
    it(`are where they belong when ${name}`, () => assert.deepEqual(widthsAfter(before, page, after), expected));
  }
});

describe('the panel’s state of 0.1.0', () => {
  const { version, sources, progress, boards, list, rows } = released;
  const stateOf = (source) => ({ version, source, progress, boards }) as ReleasedPanelState;

  function emptyStorage() {
    const values = new Map();
    return new PanelStorage({
      get: (key, fallback) => (values.has(key) ? values.get(key) : fallback),
      update: (key, value) => Promise.resolve(void values.set(key, JSON.parse(JSON.stringify(value)))),
    });
  }

  for (const { kind, ...source } of Object.values(sources)) {
    it(`gives version 1 of the ${kind} view’s source, with all progress and squares`, async () => {
      const storage = emptyStorage();
      await storage.migrate(stateOf({ kind, ...source }));
      assert.deepEqual(
        [storage.view, storage.namespaces],
        [
          { kind, source: { ...source, version: 1 } },
          { progress, boards },
        ],
      );
    });
  }

  it('gives the grid that was being played, under the key that its progress has', async () => {
    const book = readBook(list);
    const { lists } = changedBook(book, {}, migrateV1Overrides(book, sources.puzzle.overrides));
    const sheet = (await sheetOf(lists[0])).sheet as WordSearchSheet;
    assert.deepEqual([sheet.cells.map((row) => row.join('')), [progressKey(sheet)]], [rows, Object.keys(progress)]);
  });

  it('does not win over what was stored since, when the web host hands it over once more', async () => {
    const storage = emptyStorage();
    const [key] = Object.keys(progress);
    await storage.saveView(null);
    await storage.saveValue('progress', key, 'later');
    await storage.migrate(stateOf(sources.scrabble));
    assert.deepEqual([storage.view, storage.namespaces.progress], [null, { [key]: 'later' }]);
  });
});
