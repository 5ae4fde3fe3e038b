import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readLexicon } from '../../src/engines';
import { tileSet } from '../../src/engines/common/tileSets';
import { GraphLexicon, openLexicon, packWords, wordsOfFile } from '../../src/engines/lexicon/lexicon';
import { readQuery, type Query } from '../../src/engines/lexicon/query';
import sets from '../fixtures/tiles.json';
import { codes, holds, manyWords } from '../support/fixtures';
import { plainScan } from '../support/plainScan';

const bytes = (language) => readFileSync(`media/lexicons/${language}.dawg`);
const [english, german] = ['en', 'de'].map((language) => openLexicon(bytes(language)));
const own = (language, ...lists: string[][]) =>
  new GraphLexicon(
    tileSet(language),
    lists.map((words) => packWords(words, tileSet(language)).graph),
  );
const find = (lexicon: GraphLexicon, text, limit = 1000) => lexicon.find(readQuery(text, lexicon.set) as Query, limit);
const words = (lexicon, text) => find(lexicon, text).best.map(({ word }) => word);

describe('lexicons', () => {
  it('knows English words in every spelling, and no names, abbreviations or possessives', () => {
    for (const word of ['colour', 'color', 'Café', 'QI', 'aa', 'ab', ' zebra ', ...manyWords])
      assert.ok(english.has(word), word);
    for (const word of ['cs', 'kb', 'London', "dog's", 'a', '', 'c4at', 'ice cream', 'zebr', 'кот'])
      assert.ok(!english.has(word), word);
  });

  it('has the singular of a clipped word’s plural, and no other abbreviation', () => {
    for (const word of ['app', 'bot', 'bio', 'intro', 'stat', 'tech', 'admin']) assert.ok(english.has(word), word);
    for (const word of ['corp', 'etc', 'mph']) assert.ok(!english.has(word), word);
  });

  it('knows which words are everyday ones, or guesses by length and tiles', () => {
    const everyday = (lexicon, text) => text.split(' ').filter((word) => lexicon.isEveryday(word));
    assert.deepEqual(everyday(english, 'house qi zoo retinae owls'), ['house', 'zoo', 'owls']);
    assert.deepEqual(everyday(german, 'Haus Qi spielte Äsung'), ['Haus', 'spielte']);
    assert.deepEqual(everyday(own('fr', []), 'chat wok anagramme'), ['chat']);
  });

  it('folds German as its tiles do', () => {
    for (const word of ['Bär', 'Ba\u0308r', 'Straße', 'STRASSE', 'ei', 'er', 'Öl', 'Poet', 'Café'])
      assert.ok(german.has(word), word);
    for (const word of ['Baer', 'Pöt']) assert.ok(!german.has(word), word);
  });

  it('stays within 1.3 MB a language', () => {
    for (const language of ['en', 'de']) assert.ok(bytes(language).length <= 1_300_000);
  });

  it('reads bytes at any alignment', () => {
    assert.ok(readLexicon(Buffer.concat([Buffer.alloc(1), bytes('en')]).subarray(1)).has('cat'));
  });

  it('reports damage, and then knows no word', () => {
    const flipped = bytes('en');
    flipped[5000] ^= 0x80;
    for (const damaged of [
      new Uint8Array(),
      bytes('en').subarray(0, 4000),
      flipped,
      Buffer.from('not a lexicon at all'),
    ]) {
      const lexicon = readLexicon(damaged);
      assert.deepEqual(
        [codes(lexicon.problems), lexicon.has('cat'), lexicon.fromRack('cat?')],
        [['damaged-lexicon'], false, []],
      );
    }
  });

  it('finds what a plain scan finds, in the same order', () => {
    const list = manyWords.map((word) => word.toUpperCase());
    const lexicon = own('en', list);
    const values = Object.fromEntries(Object.entries(sets.en.tiles).map(([tile, [points]]) => [tile, points]));
    const rack = fc
      .tuple(fc.constantFrom(...list), fc.stringMatching(/^[A-Z]{0,4}\?{0,3}$/))
      .map(([word, more]) => word.slice(1) + more);
    holds(
      fc.property(rack, (tiles) =>
        assert.deepEqual(lexicon.fromRack(tiles.toLowerCase()), plainScan(list, tiles, values)),
      ),
    );
  });

  it('matches patterns as a regular expression does', () => {
    const lexicon = own('en', manyWords);
    holds(
      fc.property(fc.stringMatching(/^[aest.*?]{0,4}[.*][aest.*?]{0,3}$/), (pattern) => {
        const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
        assert.equal(find(lexicon, pattern).count, manyWords.filter((word) => expression.test(word)).length);
      }),
      100,
    );
  });

  it('uses a blank only where no real tile is left, and marks it', () => {
    assert.deepEqual(find(english, '=piza? p*').best[0], { word: 'PIZZA', points: 15, marked: 'PIZzA' });
    assert.deepEqual(
      find(english, 'qui?.ed').best.find(({ word }) => word === 'QUIZZED'),
      { word: 'QUIZZED', points: 25, marked: 'QUIzZED' },
    );
  });

  it('combines anagrams, patterns and lengths', () => {
    assert.deepEqual(words(english, 'c.t'), ['CAT', 'CIT', 'COT', 'CUT']);
    assert.ok(
      words(english, '=listen').includes('SILENT') && words(english, '=listen').every((word) => word.length === 6),
    );
    assert.deepEqual(words(own('en', ['at', 'cat', 'act', 'cast', 'cats', 'coats']), 'tacs c* 4+'), ['CAST', 'CATS']);
    assert.ok('template' in readQuery('ca$t', english.set));
  });

  it('keeps the best of a query that matches everything, and counts the rest', () => {
    const { best, count } = find(english, '*', 20);
    assert.ok(count > 250_000);
    assert.deepEqual(best, find(english, '*', Infinity).best.slice(0, 20));
  });

  it('lists a word of several graphs once, and plays digraphs as one tile', () => {
    assert.deepEqual(own('es', ['chorro', 'coro'], ['coro', 'oro']).fromRack('CH O RR O R ?'), [
      { word: 'CHORRO', points: 15 },
      { word: 'CORO', points: 3 },
      { word: 'ORO', points: 3 },
    ]);
  });

  it('reads a Spanish rack the same in any order, and keeps to what is said to be one tile', () => {
    const spanish = own('es', ['lila', 'allí', 'ocho', 'coco']);
    for (const rack of ['AILL', 'LAIL', 'LLIA', 'ILAL'])
      assert.deepEqual(spanish.fromRack(rack), [
        { word: 'ALLI', points: 10 },
        { word: 'LILA', points: 4 },
      ]);
    assert.deepEqual(words(spanish, '=LIAL'), ['ALLI', 'LILA']);
    for (const rack of ['AI LL', 'A[LL]I']) assert.deepEqual(words(spanish, rack), ['ALLI']);
    assert.deepEqual(words(spanish, 'AIL L'), ['LILA']);
    assert.deepEqual(words(spanish, 'OC HO'), []);
    assert.deepEqual(
      find(spanish, 'HOCO?').best.map(({ marked }) => marked),
      ['OCHO', 'COcO'],
    );
  });

  it('reads a query of 50,000 parts, and a part of a million letters', () => {
    for (const text of ['t a '.repeat(25_000), 'ta'.repeat(500_000)])
      assert.deepEqual(words(own('en', ['tat', 'cat']), text), ['TAT']);
  });

  it('finds the hooks of a word, in any of its graphs', () => {
    assert.deepEqual(own('en', ['cat', 'ate'], ['bat']).hooks('At'), { front: ['B', 'C'], back: ['E'] });
    assert.deepEqual(own('es', ['chal']).hooks('al'), { front: ['CH'], back: [] });
    assert.deepEqual(english.hooks('a t'), { front: [], back: [] });
  });

  it('reads word files with definitions, comments or a single line', () => {
    assert.deepEqual(wordsOfFile('\ufeff# list\r\nAA\tlava [n -S]\r\n\r\nAB a muscle\r\n'), ['AA', 'AB']);
    assert.deepEqual(wordsOfFile('aa, ab; ad'), ['aa', 'ab', 'ad']);
  });
});
