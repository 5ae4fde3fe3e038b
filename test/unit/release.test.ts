// What each release gave and offered. These fixtures never change: people have saved and printed what they hold.
import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { dealOf, computerGameOf } from '../../src/app/game/deal';
import { earlierPuzzle } from '../../src/app/puzzles/earlierPuzzle';
import { progressKey } from '../../src/app/puzzles/progressKey';
import { changedBook, migrateV2Seed, reconcile } from '../../src/app/puzzles/unsavedOptions';
import { layoutFor, type WordLayout } from '../../src/app/scrabble/wordLayout';
import { generatePuzzle, parseWordList, scoreLeague, scoreWord } from '../../src/engines';
import { readBook, legacySeed } from '../../src/engines/puzzles';
import { readRecord } from '../../src/engines/scrabble';
import { PanelStorage } from '../../src/panel/storage';
import firstManifest from '../fixtures/release/0.1.0/manifest.json';
import firstPuzzles from '../fixtures/release/0.1.0/puzzles.json';
import command from '../fixtures/release/0.2.0/command.json';
import games from '../fixtures/release/0.2.0/games.json';
import league from '../fixtures/release/0.2.0/league.json';
import secondManifest from '../fixtures/release/0.2.0/manifest.json';
import played from '../fixtures/release/0.2.0/played-crossword.json';
import secondPuzzles from '../fixtures/release/0.2.0/puzzles.json';
import workspace from '../fixtures/release/0.2.0/workspace-state.json';
import thirdManifest from '../fixtures/release/0.3.0/manifest.json';
import thirdPuzzles from '../fixtures/release/0.3.0/puzzles.json';
import { useFolder } from '../support/cli';
import { assertKeeps, assertOffers, puzzlesOf } from '../support/release';
import { sheetOf } from '../support/sheets';

describe('a list saved with 0.1.0', () => {
  for (const { name, list, rows } of firstPuzzles) {
    it(`gives its grid: ${name}`, async () => {
      const { words, options } = parseWordList(list);
      const { puzzle } = await generatePuzzle(
        words.map(({ text }) => text),
        { seed: legacySeed(words, options), ...options },
      );
      assert.deepEqual(
        puzzle?.cells.map((row) => row.map((cell) => cell ?? ' ').join('')),
        rows,
      );
    });
  }
});

for (const [version, released] of Object.entries({
  '0.1.0': firstManifest,
  '0.2.0': secondManifest,
  '0.3.0': thirdManifest,
})) {
  describe(`the manifest of ${version}`, () => {
    const { commands, languages, configuration } = manifest.contributes;

    it('keeps its commands', () =>
      assertOffers(
        commands.map(({ command }) => command),
        released.commands,
        'commands',
      ));

    it('keeps its languages and their endings', () =>
      assertOffers(
        Object.fromEntries(languages.map(({ id, extensions }) => [id, extensions])),
        released.languages,
        'languages',
      ));

    it('keeps its settings, with their defaults and every value that they took', () => {
      for (const [name, schema] of Object.entries(released.settings)) {
        const { items, ...own } = { items: undefined, ...schema };
        const now = configuration.properties[name];
        assertOffers(now, own, name);
        if (items) assertOffers(now.items, { ...items, type: [items.type].flat() }, name);
      }
    });
  });
}

describe('what was saved with 0.2.0', () => {
  for (const { name, list, options, puzzles } of secondPuzzles) {
    it(`gives its puzzles: ${name}`, async () => {
      const book = readBook(list);
      assertKeeps(book.options, options);
      // A list without a seed has the one that the panel gives it after an update.
      const lists = book.lists.map((each) => ({ ...each, options: { ...each.options, ...migrateV2Seed(each) } }));
      assert.deepEqual(await puzzlesOf(lists), puzzles);
    });
  }

  for (const { text, match, totals, racks, dealt } of games) {
    it(`deals a game against the computer again: ${match.level}`, () => {
      const record = readRecord(text);
      assert.deepEqual([computerGameOf(record), record.totals, record.problems], [match, totals, []]);
      const deal = dealOf(record, computerGameOf(record)!);
      assert.deepEqual(
        [deal.turns.map(({ rack }) => rack.join('')), deal.racks.map((rack) => rack.join(''))],
        [dealt, racks],
      );
    });
  }

  it('gives a league’s figures', () => assertKeeps(scoreLeague(league.text), league.figures));
});

describe('a list saved with 0.3.0', () => {
  for (const { name, list, puzzles } of thirdPuzzles)
    it(`gives its puzzle: ${name}`, async () => assertKeeps(await puzzlesOf(readBook(list).lists), puzzles));
});

describe('the workspace’s state of 0.2.0', () => {
  const { files, sources, state, rows } = workspace;
  const storageOf = (values) => new PanelStorage({ get: (key) => values[key], update: () => Promise.resolve() });
  const listOf = (name) => {
    const book = readBook(files[name]);
    const { unsaved } = reconcile(state['unsavedOptions.v1'][`file:///lists/${name}`] ?? [], book);
    return changedBook(book, {}, unsaved).lists[0];
  };

  it('has the view that was shown', () => {
    for (const source of sources) assert.deepEqual(storageOf({ 'panel.source.v1': source }).view, source);
  });

  it('gives the grid that its unsaved options made', async () =>
    assertKeeps(await puzzlesOf([listOf('birds.txt')]), [{ rows }]));

  it('has the progress in each kind of puzzle under that puzzle’s key', async () => {
    const keys: string[] = [];
    for (const name of ['cross.words', 'scramble.words', 'matching.words', 'birds.txt'])
      keys.push(progressKey((await sheetOf(listOf(name))).sheet!));
    assert.deepEqual(keys, Object.keys(storageOf(state).namespaces.progress!));
  });

  it('finds the puzzle that was being solved, where the list now gives another', async () => {
    const list = readBook(played.list).lists[0];
    const sheet = (await sheetOf(list)).sheet!;
    const earlier = await earlierPuzzle(list, sheet, [played.key], {});
    assert.notEqual(progressKey(sheet), played.key);
    assert.equal(progressKey(earlier!), played.key);
    assert.equal(await earlierPuzzle(list, sheet, Object.keys(state['panel.shelves.v1'].progress), {}), undefined);
  });

  it('tells its progress from what is played later', async () => {
    const values = structuredClone(state);
    const storage = new PanelStorage({
      get: (key, fallback) => values[key] ?? fallback,
      update: (key, value) => Promise.resolve(void (values[key] = value)),
    });
    const [first, ...others] = Object.keys(state['panel.shelves.v1'].progress);
    for (const key of ['new', first]) await storage.saveValue('progress', key, { seconds: 1 });
    assert.deepEqual(storage.earlierProgress, others);
  });

  it('has a word’s premium squares', () => {
    const stored = storageOf(state).namespaces.boards!['word0 Q,U,I,Z'] as WordLayout;
    assert.deepEqual(
      layoutFor(scoreWord('quiz').tiles, stored).laid.map(({ square }) => square),
      ['tripleWord', 'plain', 'plain', 'plain'],
    );
  });
});

describe('a script written for the command of 0.2.0', () => {
  const { write, run } = useFolder();
  before(() => Object.entries(command.files).forEach(([name, text]) => write(name, text)));

  for (const { args, status, json } of command.calls) {
    it(`gets its status${json ? ' and its JSON' : ''} from: ${args.join(' ')}`, () => {
      const result = run(...args);
      assert.equal(result.status, status, result.stderr);
      // A list without a seed now reports one of the latest generation.
      if (json) assertKeeps(JSON.parse(result.stdout.replaceAll('"seed":"wl3~', '"seed":"wl2~')), json);
    });
  }
});
