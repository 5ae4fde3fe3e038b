import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { EXAMPLE_QUERIES, hookPhrases, quizList, shownWords, wordNotes } from '../../src/app/scrabble/study';
import { isPlainLayout, layoutFor } from '../../src/app/scrabble/wordLayout';
import { formatPhrase } from '../../src/engines/common';
import { openLexicon, readQuery, type Query } from '../../src/engines/lexicon';
import { readBook } from '../../src/engines/puzzles';
import { scoreWord } from '../../src/engines/scrabble';
import { lexiconOf } from '../support/boards';

const found = (lexicon, text, { rudeWords = false, limit = Infinity } = {}) =>
  shownWords({ lexicon, rudeWords }, readQuery(text, lexicon.set) as Query, limit);
const said = (phrases) => phrases.map((each) => formatPhrase(each));

describe('studying words', () => {
  const lexicon = lexiconOf('en', 'hit hits shit chit whit this');

  it('gives examples that find something', () => {
    for (const language of ['en', 'de']) {
      const bundled = openLexicon(readFileSync(`media/lexicons/${language}.dawg`));
      for (const { query } of EXAMPLE_QUERIES) assert.ok(found(bundled, query, { limit: 1 }).count > 0, query);
    }
  });

  it('leaves out rude words and counts them, unless they are asked for', () => {
    const { words, count, hidden } = found(lexicon, '=hits', { limit: 2 });
    assert.deepEqual([words.map(({ word }) => word), count, hidden], [['HITS', 'THIS'], 2, 1]);
    assert.equal(found(lexicon, '=hits', { rudeWords: true }).words.length, 3);
    assert.equal(lexicon.fromRack('hits').length, 4);
  });

  it('names hooks, without those that make a rude word', () => {
    assert.deepEqual(said(hookPhrases({ lexicon, rudeWords: false }, 'hit')), ['front hooks: C W', 'back hooks: S']);
    assert.equal(said(hookPhrases({ lexicon, rudeWords: true }, 'hit'))[0], 'front hooks: C S W');
    assert.deepEqual(said(wordNotes({ lexicon, rudeWords: false }, found(lexicon, '=cit?').words[0])), [
      '5 points',
      'blank: H',
    ]);
  });

  it('writes results as a list for a scramble, and as a book where one puzzle cannot take them', () => {
    const [list] = readBook(quizList(found(lexicon, '.hit').words, '.hit', 'de')).lists;
    assert.deepEqual(
      [list.words.map(({ text }) => text), list.options.kind, list.options.language, list.options.title],
      [['WHIT', 'CHIT'], 'scramble', 'de', '.hit'],
    );
    const many = found(openLexicon(readFileSync('media/lexicons/en.dawg')), '4').words;
    const { lists } = readBook(quizList(many, '4', 'en'));
    assert.deepEqual([lists.length, lists.flatMap(({ words }) => words).length], [2, many.length]);
  });
});

describe('a word’s squares', () => {
  const tiles = (word, language) => scoreWord(word, { tiles: language }).tiles;
  const squares = ({ laid }) => laid.map(({ square }) => square);
  const withSquare = (word, language, index) => {
    const plain = layoutFor(tiles(word, language));
    return { ...plain, laid: plain.laid.with(index, { square: 'tripleWord', blank: false }) };
  };

  it('stay under their letters in another tile set', () => {
    assert.deepEqual(squares(layoutFor(tiles('Bär', 'de'), withSquare('Bär', 'en', 1))), [
      'plain',
      'tripleWord',
      'plain',
    ]);
    assert.deepEqual(squares(layoutFor(tiles('che', 'es'), withSquare('che', 'en', 1))), ['tripleWord', 'plain']);
    assert.deepEqual(squares(layoutFor(tiles('che', 'en'), withSquare('che', 'es', 1))), [
      'plain',
      'plain',
      'tripleWord',
    ]);
  });

  it('lose the bingo where digraphs leave fewer than seven tiles', () => {
    const bingo = { ...layoutFor(tiles('chorizo', 'en')), bingo: true };
    assert.deepEqual(
      ['fr', 'es'].map((language) => isPlainLayout(layoutFor(tiles('chorizo', language), bingo))),
      [false, true],
    );
  });
});
