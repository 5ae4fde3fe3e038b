import fc from 'fast-check';
import assert from 'node:assert/strict';
import { runInThisContext } from 'node:vm';
import { dayAt } from '../../src/app/bowling/day';
import { addGames, lastThrown, nextUp } from '../../src/app/bowling/pad';
import { scoreText } from '../../src/app/bowling/scoring';
import { appendRoll, convertGame, readLog, removeRoll } from '../../src/engines/bowling';
import { applyEdits, finish } from '../../src/engines/common';
import { gamesSoFar, legalGames, problemsIn, rollsOf } from '../support/bowling';
import { codes, holds } from '../support/fixtures';

const append = (text, pins) => applyEdits(text, [appendRoll(text, readLog(text).games[0], pins)!]);
const takeBack = (text) => applyEdits(text, [removeRoll(text, readLog(text).games[0])!]);

function framesOf(rolls: number[]) {
  const frames: number[][] = [];
  for (let at = 0; at < rolls.length; at += frames.at(-1)!.length)
    frames.push(rolls.slice(at, at + (frames.length === 9 ? 3 : rolls[at] === 10 ? 1 : 2)));
  return frames;
}

describe('the pin pad', () => {
  for (const [text, pins, expected] of [
    ['A:', 10, 'A: X'],
    ['2026-03-10 Ann', 10, '2026-03-10 Ann: X'],
    ['A: X 7 # so far', 3, 'A: X 7/ # so far'],
    ['X|S8/', 0, 'X|S8/|-'],
    ['81 72', 6, '81 72 6'],
    ['X 7-2 8', 1, 'X 7-2 8-1'],
    ['X 7 2 8', 1, 'X 7 2 8 1'],
    ['[]', 4, '[4]'],
    ['[ 10, 7 ]', 3, '[ 10, 7, 3 ]'],
    ['[10,7,]', 2, '[10,7,2,]'],
    ['[\n  10, // strike\n  8, 1,\n]', 5, '[\n  10, // strike\n  8, 1, 5,\n]'],
    ['[[10], [7, 3]]', 5, '[[10], [7, 3], [5]]'],
    ['[(10, None)]', 5, '[(10, None), (5,)]'],
    ["'(10 7)", 3, "'(10 7 3)"],
    ["['X', '7']", 3, "['X', '7/']"],
    ['["10", "7"]', 3, '["10", "7", "3"]'],
  ] as const) {
    it(`appends ${pins} to ${JSON.stringify(text)}`, () => assert.equal(append(text, pins), expected));
  }

  it('leaves an array valid, with its comments, in any layout @slow', () => {
    const layouts = fc.record({
      gaps: fc.array(fc.constantFrom(',', ', ', ' , ', ',\n  ', ', // a, b\n  ', ' /* c */, ', '\n  , '), {
        minLength: 1,
      }),
      inside: fc.constantFrom('', ' ', '\n  ', ' // d\n'),
      trailing: fc.constantFrom('', ',', ', // e\n'),
      quote: fc.constantFrom('', '', "'"),
      isNested: fc.boolean(),
    });
    const valueOf = (text) => [...runInThisContext(`{ let ${text} rolls }`).flat()].map(Number);
    const comments = (text) => text.match(/\/[/*] [a-e]/g);
    holds(
      fc.property(gamesSoFar, layouts, (rolls, { gaps, inside, trailing, quote, isNested }) => {
        fc.pre(rolls.length > 0);
        const list = (items) => items.map((item, index) => (index ? gaps[index % gaps.length] : '') + item).join('');
        const old = rolls.slice(0, -1);
        const quoted = (balls) => balls.map((pins) => quote + pins + quote);
        const items = isNested ? framesOf(old).map((frame) => `[${list(quoted(frame))}]`) : quoted(old);
        const text = `rolls = [${inside}${list(items)}${old.length ? trailing : ''}${inside}];`;
        const added = append(text, rolls.at(-1));
        assert.deepEqual([rollsOf(added), valueOf(added), comments(added)], [[rolls], rolls, comments(text)]);
        if (old.length === 0) return;
        const removed = takeBack(text);
        assert.deepEqual([rollsOf(removed), valueOf(removed)], [[old.slice(0, -1)], old.slice(0, -1)]);
      }),
      400,
    );
  });

  it('writes a whole game from any start, and takes it back ball by ball', () => {
    holds(
      fc.property(gamesSoFar, fc.constantFrom('A:', 'A: =', 'A: []', 'A: {}', 'a = ()', 'A: [[]]'), (rolls, start) => {
        let text: string = rolls.reduce(append, start);
        for (let left = rolls.length; left > 0; left--, text = takeBack(text))
          assert.deepEqual([rollsOf(text), problemsIn(text)], [[rolls.slice(0, left)], []]);
        assert.deepEqual(rollsOf(text), [[]]);
      }),
      80,
    );
  });

  it('adds the colon that a name needs once its game is too short to set it off', () =>
    assert.deepEqual(['Nora X 7', 'Nora X', 'Nora 7/ 8'].map(takeBack), ['Nora X', 'Nora: ', 'Nora: 7/']));

  it('takes no ball that cannot fall', () => {
    for (const text of ['7', 'A: 187', 'XXXXXXXXXXXX'])
      assert.equal(appendRoll(text, readLog(text).games[0], 4), undefined);
  });

  for (const [text, thrower, next] of [
    ['A: 7\nB:', 0, 0],
    ['A: 72\nB:', 0, 1],
    ['A: X\nB: X', 1, 0],
    ['A: X\nB: 150\nC:', 0, 2],
    ['2026-03-10 A: X\n2026-03-17 B:', 0, 0],
    ['A: XXXXXXXXXX\nB: XXXXXXXXX', 0, 0],
    ['A: XXXXXXXXXXXX\nA:\nB: XXXXXXXXX\nB:', 0, 2],
    ['A: XXXXXXXXXXXX\nA:\nB: XXXXXXXXXXXX\nB:', 2, 1],
  ] as const) {
    it(`goes on to game ${next} after game ${thrower} of ${JSON.stringify(text)}`, () => {
      const log = readLog(text);
      assert.equal(log.games.indexOf(nextUp(log, log.games[thrower])), next);
    });
  }

  it('finds each ball of a night again in the text alone, last to first', () => {
    const night = fc.array(fc.tuple(legalGames, legalGames), { minLength: 1, maxLength: 3 });
    holds(
      fc.property(night, (bowlers) => {
        const waiting = [0, 1].flatMap((round) => bowlers.map((games) => [...games[round]]));
        let text = waiting.map((_, index) => `P${index % bowlers.length}:`).join('\n');
        for (let index = 0; waiting[index].length > 0;) {
          const edit = appendRoll(text, readLog(text).games[index], waiting[index].shift()!)!;
          text = applyEdits(text, [edit]);
          const log = readLog(text);
          const next = nextUp(log, log.games[index]);
          assert.equal(lastThrown(log, next), log.games[index], text);
          index = log.games.indexOf(next);
        }
      }),
      15,
    );
  });

  for (const [text, cursor, last] of [
    ['A: X X\nB: X X\nC: X', 0, 1],
    ['A: X X\nB: 150\nC: X X', 0, 2],
    ['A: X X X X\nB: 7', 1, 1],
    ['A: X X X X\nB: 72', 0, 1],
    ['A: XXXXXXXXXXXX\nB: X', 1, 1],
    ['A: XXXXXXXXXXXX\nA: X\nB: X', 1, 2],
    ['2026-03-10 A: X\n2026-03-17 A:', 1, -1],
  ] as const) {
    it(`takes back from game ${last} at game ${cursor} of ${JSON.stringify(text)}`, () => {
      const log = readLog(text);
      assert.equal(log.games.indexOf(lastThrown(log, log.games[cursor])!), last);
    });
  }

  it('begins the next game of each bowler', () => {
    const text = '2026-03-10\nA: XXXXXXXXXXXX\nB: 150\nC: XXXXXXXXXXXX\n\n2026-03-17 A: X';
    const log = readLog(text);
    assert.equal(applyEdits(text, [addGames(text, log, log.games[0])]), text.replace('\n\n', '\nA: \nC: \n\n'));
  });
});

describe('converting a bowling game', () => {
  const convert = (text) => applyEdits(text, readLog(text).games.map(convertGame));

  it('goes between an array and marks, in place', () => {
    assert.equal(convert('Ann: [10, 7, 3, 0, 10, 1, 0] # good'), 'Ann: X 7/ -/ 1- # good');
    assert.equal(convert('Ann: X 7/ 81 # good'), 'Ann: [10, 7, 3, 8, 1] # good');
  });

  it('changes no roll either way', () => {
    holds(
      fc.property(gamesSoFar, (rolls) => {
        const marks = convert(`A: ${JSON.stringify(rolls)}`);
        assert.deepEqual([rollsOf(marks), rollsOf(convert(marks)), problemsIn(marks)], [[rolls], [rolls], []]);
      }),
      600,
    );
  });
});

describe('the day at the cursor', () => {
  const day = (text, cursor = 0) => finish(dayAt(finish(scoreText(text)), cursor));

  it('sums a series over all its games, shown or not', () => {
    const round = Array.from({ length: 16 }, (_, index) => `2026-03-10 P${index}: XXXXXXXXXXXX\n`).join('');
    const { players, hiddenGames } = day(round.repeat(3));
    assert.deepEqual([new Set(players.map(({ series }) => series)), hiddenGames], [new Set([900]), 12]);
  });

  it('takes the line of a date for the day below it', () => {
    const text = '2026-03-10\nA: X\n\n2026-03-17\nA: X';
    assert.deepEqual(
      [16, 17].map((cursor) => day(text, cursor).date),
      ['2026-03-10', '2026-03-17'],
    );
  });

  it('gives no series across an unfinished game', () => {
    assert.deepEqual(
      ['A: 100\nA: X\nA: 150', 'A: 100 150\nA: X'].map((text) => day(text).players[0].series),
      [undefined, 250],
    );
  });

  it('shows the other cards from a line that cannot be read, and no pad', () => {
    const { players, problems, pad } = day('A: X\nB: ?\nC: X', 6);
    assert.deepEqual([players.map(({ name }) => name), codes(problems), pad], [['A', 'C'], ['unreadable'], undefined]);
  });
});
