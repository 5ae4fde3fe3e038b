import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { playGame } from '../../scripts/selfPlay/game';
import { BUNDLED_LEXICONS } from '../../src/app/lexicons';
import { analyzePosition, parsePosition } from '../../src/engines';
import { finish, Random } from '../../src/engines/common';
import { openLexicon } from '../../src/engines/lexicon';
import {
  analyzing,
  gamesIn,
  learnedLeaves,
  MoveFinder,
  Outlook,
  readRack,
  rulesOf,
  withMove,
} from '../../src/engines/scrabble';
import { chooseBest } from '../../src/engines/scrabble/analysis/choose';
import winChances from '../../src/engines/scrabble/analysis/winChances.json';
import { AnagramFilter } from '../../src/engines/scrabble/moves/anagramFilter';
import { toMove } from '../../src/engines/scrabble/moves/finder';
import { BestPlay } from '../../src/engines/scrabble/moves/foundPlay';
import { NO_GOING_OUT, valueLeaves } from '../../src/engines/scrabble/moves/leaveValues';
import { BoardLines } from '../../src/engines/scrabble/moves/lines';
import { rackCodes } from '../../src/engines/scrabble/moves/rackStates';
import { PlaySearch } from '../../src/engines/scrabble/moves/search';
import endgames from '../fixtures/endgames.json';
import { boardWith, lexiconOf } from '../support/boards';

const bundled = (language) => openLexicon(readFileSync(`media/lexicons/${language}.dawg`));
const english = bundled('en');
const allRules = BUNDLED_LEXICONS.flatMap((language) => gamesIn(language).map((game) => rulesOf(language, game)));
const selfPlay = (rules, lexicon, seed) => {
  const player = (view) => chooseBest(MoveFinder.of(view, lexicon, true)!.withLeaves());
  return playGame(rules, seed, [player, player]).turns;
};
const analyzed = (position, lexicon = english, options = {}) =>
  finish(
    analyzing(MoveFinder.of(position, lexicon)!, position.totals[0] - position.totals[1], {
      maxSteps: 1500,
      ...options,
    }),
  );

describe('the search of a playout', () => {
  for (const rules of allRules) {
    it(`keeps its lines as fresh ones are, and finds the same best play (${rules.id})`, () => {
      const lexicon = bundled(rules.set.language);
      const linesOf = (board) => new BoardLines(board, rules, lexicon, { rudeWords: true });
      const state = ({ codes, points, allowed, crossPoints, hashes }) => [codes, points, allowed, crossPoints, hashes];
      const lines = linesOf(boardWith({}));
      const [search, best] = [new PlaySearch(lines, finish(AnagramFilter.building(lexicon))), new BestPlay()];
      const turns = selfPlay(rules, lexicon, 'lines').filter(({ inBag, choice }) => inBag > 0 && 'word' in choice!);
      for (const { board, rack, choice } of turns) {
        assert.deepEqual(state(lines), state(linesOf(board)));
        search.rack.load(rackCodes(readRack(rack), rules.set));
        valueLeaves(search, learnedLeaves(rules), NO_GOING_OUT);
        best.clear(-Infinity);
        search.searchBoard(best);
        assert.deepEqual(toMove(best.play, lines, search.rack.write(best.play.left)), choice);
        lines.place(best.play);
      }
      lines.takeBackTo(0);
      assert.deepEqual([turns.length > 12, state(lines)], [true, state(linesOf(boardWith({})))]);
    });
  }
});

describe('what was learned', () => {
  it('covers each game in each bundled language, and makes the blank the best tile to keep', () => {
    assert.deepEqual(Object.keys(winChances), allRules.map(({ id }) => id).sort());
    for (const rules of allRules) {
      const model = learnedLeaves(rules)!;
      assert.ok(
        rules.set.tiles.every(({ text }) => model.valueOf([text]) < model.valueOf(['?'])),
        rules.id,
      );
    }
  });

  it('gives a lead more weight as the bag empties, and the turn some', () => {
    const outlook = new Outlook(rulesOf('en'));
    const chances = [outlook.winChance(0, 80), outlook.winChance(50, 80), outlook.winChance(50, 10)];
    assert.deepEqual([0.5, ...chances, 1], [0.5, ...chances, 1].sort());
    assert.ok(outlook.winChance(-5000, 500) < 1e-9);
  });
});

describe('analyzePosition', () => {
  const turns = selfPlay(rulesOf('en'), english, 'analysis');

  it('gives moves of the rack, best first, with progress, and the same for one seed @slow', async () => {
    const shares: number[] = [];
    const results = await analyzePosition(
      turns[6],
      english,
      { seed: 'a' },
      { onProgress: (done) => shares.push(done) },
    );
    const chances = results.map(({ winChance }) => winChance);
    assert.deepEqual(
      chances,
      chances.toSorted((a, b) => b - a),
    );
    assert.ok(results.length > 20 && chances[0] < 1 && chances.at(-1)! > 0 && shares.length > 10);
    assert.deepEqual(await analyzePosition(turns[6], english, { seed: 'a' }), results);
  });

  it('counts the score in the chance and in the spread @slow', () => {
    const [behind, ahead] = [-100, 100].map((lead) => analyzed({ ...turns[8], totals: [200 + lead, 200] })[0]);
    assert.ok(behind.winChance < 0.5 && ahead.winChance > 0.7);
    assert.ok(Math.abs(ahead.spread - behind.spread - 200) < 25);
  });

  it('sees what a play opens up, which the ranking does not', () => {
    // ATE scores more, but then any S takes the triple word square. Nothing can be made of BAT.
    const random = new Random('opens');
    const threats = Array.from({ length: 4000 }, () =>
      Array.from({ length: 2 }, () => random.pick('EAIONRTLS')).join(''),
    );
    const lexicon = lexiconOf('en', ['atz', 'bat', ...threats.map((end) => `atz${end}`)].join(' '));
    const position = { board: boardWith({ '8K': 'AT' }), rack: 'BZVVWWC', totals: [0, 0], exchanges: Infinity };
    const words = (moves) => moves.filter((move) => move?.word).map(({ word }) => word);
    const finder = MoveFinder.of(position, lexicon)!;
    assert.deepEqual(words(finder.plays().map((play) => finder.toMove(play))), ['ATZ', 'BAT']);
    assert.deepEqual(words(analyzed(position, lexicon).map(({ move }) => move)), ['BAT', 'ATZ']);
  });

  it('tries a move that is not in the lexicon, when asked to', () => {
    const phony = { at: '8D', word: 'QZVVWJX', points: 150, leave: '' };
    const [best] = analyzed({ board: boardWith({}), rack: 'QZVVWJX', totals: [0, 0] }, english, { alsoTried: phony });
    assert.deepEqual(best.move, phony);
  });

  it('is certain in an endgame', async () => {
    const { cgp, value } = endgames.positions[1];
    const position = parsePosition(cgp);
    const lexicon = openLexicon(readFileSync('test/fixtures/release/0.2.0/en.dawg'));
    for (const [lead, winChance] of [
      [1 - value, 1],
      [-value, 0.5],
      [-1 - value, 0],
    ]) {
      const [best] = await analyzePosition({ ...position, totals: [400 + lead, 400] }, lexicon, { rudeWords: true });
      assert.deepEqual(
        [Object.keys(best), best.winChance, best.spread],
        [['move', 'winChance', 'spread'], winChance, lead + value],
      );
    }
  });

  it('plays the last turns before the endgame to the end @slow', () => {
    const last = turns.findLast(({ inBag }) => inBag > 0)!;
    const [{ move, winChance }] = analyzed({ ...last, totals: [700, 200] });
    assert.equal(winChance, 1);
    assert.notDeepEqual(withMove(last.board, move, english.set), last.board);
  });
});
