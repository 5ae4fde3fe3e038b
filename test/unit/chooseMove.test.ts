import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { playGame, playMatch } from '../../scripts/selfPlay/game';
import { child, greedy, level } from '../../scripts/selfPlay/players';
import { advise } from '../../src/app/game/advice';
import { tileSet } from '../../src/engines/common';
import { openLexicon } from '../../src/engines/lexicon';
import {
  bagSize,
  chooseMove,
  findMoves,
  COMPUTER_LEVELS,
  MoveFinder,
  playValue,
  rulesOf,
  type Move,
} from '../../src/engines/scrabble';
import learned from '../../src/engines/scrabble/moves/leaves.json';
import { LeaveModel } from '../../src/engines/scrabble/moves/leaves';
import { boardWith, lexiconOf } from '../support/boards';

const [english, german] = ['en', 'de'].map((language) => openLexicon(readFileSync(`media/lexicons/${language}.dawg`)));
const opening = (rack) => ({ board: boardWith({}), rack, totals: [0, 0] as [number, number] });

describe('ranking plays', () => {
  const { turns } = playGame(rulesOf('en'), 'ranking', [level(english, 'best'), greedy(english)]);

  it('gives the top of all plays by their values, at every turn of a game @slow', () => {
    for (const turn of turns.filter(({ rack }) => !rack.includes('?'))) {
      const values = findMoves(turn.board, turn.rack, english).map((move) => playValue(turn, move, english));
      const finder = MoveFinder.of(turn, english, true)!.withLeaves();
      const top = finder.plays(10).map(({ value }) => value);
      assert.deepEqual([top, finder.isByPoints], [values.sort((a, b) => b - a).slice(0, 10), false]);
    }
  });

  it('has learned what players know', () => {
    const worth = (leave, lexicon = english) => playValue(opening(leave), { points: 0, leave }, lexicon);
    const descending = ['?', 'ERS', 'S', '', 'V', 'IIUU'].map((leave) => worth(leave));
    assert.deepEqual(
      descending,
      descending.toSorted((a, b) => b - a),
    );
    assert.ok(worth('QU') > worth('Q') + worth('U'));
    assert.ok(worth('CH', german) > worth('C', german) + worth('H', german));
  });

  it('has a weight for each feature of each learned tile set', () => {
    for (const [id, weights] of Object.entries(learned))
      assert.equal(weights.length, new LeaveModel(tileSet(id.slice(0, 2)), []).featureCount);
  });

  it('says that it ranks by points where nothing was learned', () => {
    const { suggestions, basis } = advise(opening('GATTO??'), { lexicon: lexiconOf('it', 'gatto gatti') }, Infinity);
    assert.equal(basis, 'points');
    assert.ok(suggestions.every(({ action }) => action.type === 'play'));
    assert.equal(suggestions[0].value, suggestions[0].points);
  });

  it('counts the tiles that are left once the bag is empty', () => {
    const last = turns.at(-1)!;
    assert.equal(last.inBag, 0);
    assert.equal(MoveFinder.of(last, english)!.withLeaves().bestExchange(), undefined);
    assert.ok(playValue(last, { points: 0, leave: '' }, english) > 0);
    assert.ok(playValue(last, { points: 0, leave: 'S' }, english) < 0);
  });
});

describe('chooseMove', () => {
  it('keeps a blank that would gain little, and exchanges a hopeless rack', () => {
    assert.doesNotMatch(findMoves(boardWith({}), 'JOKEUU?', english)[0].leave, /\?/);
    assert.match((chooseMove(opening('JOKEUU?'), english) as Move).leave, /\?/);
    assert.ok('exchange' in chooseMove(opening('UUUVVWI'), english)!);
  });

  it('with no play, exchanges while the bag allows it, and then passes', () => {
    const lexicon = lexiconOf('it', 'gatto');
    const crowded = boardWith(
      Object.fromEntries([1, 3, 5, 7, 9, 11].map((row) => [`${row}A`, 'E'.repeat(15)]).concat([['13A', 'EEEEE']])),
    );
    for (const level of COMPUTER_LEVELS) {
      assert.deepEqual(chooseMove({ ...opening('ZZZ?'), board: crowded }, lexicon, { level }), { exchange: 'ZZZ' });
      assert.equal(chooseMove({ ...opening('ZZZ?'), board: crowded, players: 3 }, lexicon, { level }), undefined);
    }
  });

  it('makes no rude word along or across, unless it may', () => {
    const lexicon = lexiconOf('it', 'fica');
    for (const level of COMPUTER_LEVELS) {
      const position = { ...opening('AO'), board: boardWith({ '8H': 'FIC' }) };
      assert.deepEqual(chooseMove(position, lexicon, { level }), { exchange: 'AO' });
      assert.ok('word' in chooseMove(position, lexicon, { level, rudeWords: true })!);
    }
  });

  it('ends games better by looking ahead than by the values alone @slow', () => {
    const best = level(english, 'best');
    const byValues = (seat) =>
      bagSize(seat.board, 2, english.set) > 0
        ? best(seat)
        : (advise(seat, { lexicon: english }, 1).suggestions.at(0)?.move ?? undefined);
    const { points, opponentPoints } = playMatch(rulesOf('en'), 'endings', 10, best, byValues);
    assert.ok(points > opponentPoints);
  });

  it('exchanges by the rules of its language', () => {
    const exchanged = (language, game, tilesOnBoard, exchanges = 0) => {
      const board = boardWith({}).map((row, index) =>
        row.map((_, column) => (15 * index + column < tilesOnBoard ? 'E' : null)),
      );
      const move = chooseMove({ ...opening('BCDFGJL'), board, game, exchanges }, lexiconOf(language, 'oso'));
      return move && 'exchange' in move ? move.exchange.length : 0;
    };
    assert.deepEqual(
      [exchanged('en', 'scrabble', 84), exchanged('es', 'scrabble', 84), exchanged('en', 'words-with-friends', 88)],
      [0, 2, 2],
    );
    assert.deepEqual(
      [2, 3].map((made) => exchanged('pl', 'scrabble', 2, made) > 0),
      [true, false],
    );
  });

  it('repeats itself for one seed, and varies with the seed', () => {
    const choose = (seed) => JSON.stringify(chooseMove(opening('RETAINS'), english, { level: 'easy', seed }));
    assert.equal(choose('a'), choose('a'));
    assert.ok(new Set(['a', 'b', 'c', 'd'].map(choose)).size > 1);
  });

  for (const lexicon of [english, german]) {
    it(`leaves only everyday words on the board at easy (${lexicon.set.language})`, () => {
      const easy = level(lexicon, 'easy');
      const { board } = playGame(rulesOf(lexicon.set.language), 'easy', [easy, easy]).turns.at(-1)!;
      const lines = [...board, ...board.map((_, column) => board.map((row) => row[column]))];
      const words = lines.flatMap(
        (line) =>
          line
            .map((tile) => tile ?? ' ')
            .join('')
            .match(/\S{2,}/g) ?? [],
      );
      assert.ok(words.length > 15);
      assert.deepEqual(
        words.filter((word) => !lexicon.isEveryday(word)),
        [],
      );
    });
  }

  it('has levels in order, of which a child beats the first @slow', () => {
    const [easy, medium, best] = COMPUTER_LEVELS.map((name) => level(english, name));
    assert.ok(playMatch(rulesOf('en'), 'levels', 3, child(english), easy).share > 0.5);
    assert.equal(playMatch(rulesOf('en'), 'levels', 1, medium, easy).share, 1);
    assert.ok(playMatch(rulesOf('en'), 'levels', 3, best, medium).share > 0.8);
  });
});
