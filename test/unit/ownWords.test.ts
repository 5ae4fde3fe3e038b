import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { bundledLexicons } from '../../src/app/lexicons';
import { isSameListName } from '../../src/app/listName';
import { packFile } from '../../src/app/wordCache';
import { findMoves, lexiconFromWords, parseGcg } from '../../src/engines';
import { TILE_LANGUAGES, tileSet, toCodes } from '../../src/engines/common';
import { graphHas, openLexicon, packWords } from '../../src/engines/lexicon';
import { wordCoder } from '../../src/engines/lexicon/wordCoder';
import { codes } from '../support/fixtures';

const plainHost = { readAsset: (path) => Promise.resolve(readFileSync(path)), language: 'en', translations: {} };

describe('packing words', () => {
  it('gives the bundled graph again, from its words in another order and with repeats', function () {
    this.timeout(30_000);
    const english = openLexicon(readFileSync('media/lexicons/en.dawg'));
    const words = english.findAll({ minLength: 1, maxLength: Infinity }).map(({ word }) => word);
    const { edges, root } = packWords([...words, 'cat', 'Cat'], english.set).graph;
    assert.equal(root, english.graphs[0].root);
    assert.deepEqual(edges.subarray(1), english.graphs[0].edges.subarray(1, edges.length));
  });

  it('reads letters as the tiles do', () => {
    const letter = fc.oneof(
      fc.constantFrom(...Array.from('cChHlLrRçßżŻ\u0301\u00adﬁ')),
      fc.nat(0x260).map((unit) => String.fromCharCode(unit)),
    );
    for (const set of TILE_LANGUAGES.map(tileSet)) {
      const codesOf = wordCoder(set);
      fc.assert(
        fc.property(fc.string({ unit: letter, maxLength: 5 }), (word) =>
          assert.deepEqual(codesOf(word), toCodes(word, set)),
        ),
        { numRuns: 1000 },
      );
    }
  });

  it('has room for the last Polish tile', () =>
    assert.deepEqual(
      lexiconFromWords(['żż', 'aż', 'ża'], { tiles: 'pl' })
        .fromRack('żża')
        .map(({ word }) => word),
      ['ŻŻ', 'AŻ', 'ŻA'],
    ));
});

describe('lexiconFromWords', () => {
  it('takes any iterable, and serves the other functions', () => {
    const lexicon = lexiconFromWords(new Set(['zzq\r', '', 'Cat']).values());
    assert.deepEqual([lexicon.has('ZZQ'), lexicon.has('dog'), lexicon.problems], [true, false, []]);
    const board = Array.from({ length: 15 }, () => Array<null>(15).fill(null));
    assert.equal(findMoves(board, 'TACS', lexicon)[0].word, 'CAT');
  });

  it('warns once of the words that it skips, and still checks a record', () => {
    const lexicon = lexiconFromWords(['cat', 'd0g', 'a'.repeat(65)]);
    assert.deepEqual(codes(lexicon.problems), ['skipped-words']);
    assert.match(lexicon.problems[0].message, /2, such as “d0g”/);
    assert.deepEqual(codes(parseGcg('>ann: DOG 8H DOG +10 10\n', { lexicon }).problems), ['unknown-word']);
  });

  it('refuses a bare string, and an iterable that fails', () => {
    for (const words of ['cat', { [Symbol.iterator]: () => assert.fail() }])
      assert.deepEqual(codes(lexiconFromWords(words).problems), ['bad-argument']);
  });
});

describe('the name of a list', () => {
  it('matches without case, punctuation or century', () => {
    for (const name of ['nwl23', 'NWL 2023', 'nwl_20-23']) assert.ok(isSameListName('NWL23', name), name);
    for (const name of ['NWL20', 'NWL2020', 'CSW23', 'NWL']) assert.ok(!isSameListName('NWL23', name), name);
    assert.ok(isSameListName('NWL20', 'NWL2020'));
  });

  it('is missing where only the bundled lexicons are loaded', async () => {
    const { lexicon, ...rest } = await bundledLexicons(plainHost).choose('en', 'NWL23');
    assert.deepEqual([lexicon?.has('cat'), rest], [true, { missing: 'NWL23' }]);
  });
});

describe('the cache of word files', () => {
  const text = 'cat a small animal\nd0g\n'.repeat(10_000);
  const files = new Map<string, Uint8Array>();
  let writes = 0;
  const host = {
    ...plainHost,
    readCache: (name) => Promise.resolve().then(() => files.get(name) ?? assert.fail()),
    writeCache(name, bytes) {
      files.set(name, bytes);
      writes++;
      return Promise.resolve();
    },
  };
  beforeEach(() => {
    files.clear();
    writes = 0;
  });

  it('packs a large file once, and remembers what was left out', async () => {
    const first = await packFile(host, 'a', text, 'en');
    assert.deepEqual([await packFile(host, 'a', text, 'en'), first.skipped, writes], [first, [10_000, 'd0g'], 1]);
  });

  it('keeps one entry for a file that changes, and none for a small one', async () => {
    await packFile(host, 'small', 'cat', 'en');
    await packFile(host, 'a', text, 'en');
    const { graph } = await packFile(host, 'a', `${text}zzq`, 'en');
    assert.deepEqual([graphHas(graph, toCodes('zzq', tileSet())!), files.size], [true, 1]);
  });

  it('passes over an entry that is damaged anywhere', async () => {
    const right = await packFile(host, 'a', text, 'en');
    const [[name, bytes]] = files;
    const flipped = [0, 65, 72, bytes.length - 4].map((at) => bytes.with(at, bytes[at] ^ 1));
    for (const damaged of [new Uint8Array(), bytes.slice(0, -4), ...flipped]) {
      files.set(name, damaged);
      assert.deepEqual(await packFile(host, 'a', text, 'en'), right);
    }
  });
});
