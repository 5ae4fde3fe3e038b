import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseGames, scoreRolls } from '../../src/engines';
import { findRollsAround } from '../../src/engines/bowling/locate';
import { readLog } from '../../src/engines/bowling/log';
import { appendRoll, convertGame, toMarks } from '../../src/engines/bowling/write';
import { applyEdits } from '../../src/engines/common/edit';
import cases from '../fixtures/bowling.json';
import { gamesSoFar } from '../support/bowling';
import { codes, holds } from '../support/fixtures';

const rollsOf = (text) => parseGames(text).games.map(({ rolls }) => rolls);
const found = (text) => parseGames(text).problems.map(({ code, start, end }) => `${code} ${text.slice(start, end)}`);
const append = (text, pins) => applyEdits(text, [appendRoll(text, readLog(text).games[0], pins)!]);

describe('reading bowling games', () => {
  for (const { name, text, totals, players, problems } of cases.texts) {
    it(name, () => {
      const read = parseGames(text);
      if (totals)
        assert.deepEqual(
          read.games.map(({ rolls }) => scoreRolls(rolls).total),
          totals,
        );
      if (players)
        assert.deepEqual(
          read.games.map(({ player }) => player),
          players,
        );
      assert.deepEqual([...new Set(codes(read.problems))], problems ?? []);
    });
  }

  for (const text of [
    'rolls = (10, 7, 3, 8, 1)  # Python',
    'let rolls: [u8; 5] = [10u8, 7, 3, 8, 1];',
    'let rolls = vec![10, 7, 3, 8, 1];',
    'rolls := []int{10, 7, 3, 8, 1}',
    'int rolls[21] = { 10, /* strike */ 7, 3, 8, 1 };',
    'var rolls = new int[] {10, 7, 3, 8, 1};',
    'List<Integer> rolls = Arrays.asList(10, 7, 3, 8, 1);',
    'std::vector<int> rolls{10, 7, 3, 8, 1};',
    'rolls <- c(10, 7, 3, 8, 1)',
    '$rolls = @(10, 7, 3, 8, 1)',
    'np.array([10, 7, 3, 8, 1])',
    'assert score([10, 7, 3, 8, 1]) == 47',
    "'(10 7 3 8 1)",
    'const game1 = [10, 7, 3, 8, 1] as const;',
    'int[] rolls =\n{\n  10, // frame 1: strike [X]\n  7, 3, 8, 1\n};',
    'local rolls = { 10, -- strike\n 7, 3, 8, 1 }',
    '{"rolls": [10, 7, 3, 8, 1]}',
    '[(10, None), (7, 3), (8, 1)]',
    '[[10, 0, 0], [7, 3, 0], [8, 1, 0]]',
    '[["X"], ["7", "/"], ["8", "1"]]',
    '\ufeff10\t\t7\t3\t8\t1\t\t\r\n\t\t\r\n',
    '"10","","7","3","8","1"',
    '10, , 7, /, 8, 1',
    '10|7|3|8|1',
    '１０ ７ ３ ８ １',
    '× 7/ s81 # note: lucky',
    'X\u00a07/\u200b 81',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => assert.deepEqual([rollsOf(text), found(text)], [[[10, 7, 3, 8, 1]], []]));
  }

  for (const [text, ...expected] of [
    ['X 7/ 8q', 'unreadable q'],
    ['X 7🎳', 'unreadable 🎳'],
    ['X 7X', 'unreadable X'],
    ['[10, seven, 3]', 'unreadable seven'],
    ['[10, 7}', 'unreadable }'],
    ['[[[[1]]]]', 'unreadable ['],
    ['[[7], [3, 4]]', 'unreadable [7]'],
    ['[1, 2] [3]', 'unreadable [3]'],
    ['Ann X 7/', 'unreadable Ann'],
    ['Ann: 180', 'unreadable 180'],
    ['Ann: X 7/ 81 = 47', 'unreadable ='],
    ['Ann: [10, 7, 3] = 30', 'unreadable = 30'],
    ['81 10 72', 'ambiguous-ten 10'],
    ['10,#N/A,3', 'unreadable #'],
    ['3/4/26 A: X', 'ambiguous-date 3/4/26'],
    ['10 Mar 2026 A: X', 'bad-date 10 Mar 2026 A:'],
    ['A 2026-03-10: X', 'bad-date A 2026-03-10:'],
    ['81 7', 'bad-roll 81'],
    ['[3, -1, 2.5]', 'bad-roll -1', 'bad-roll 2.5'],
    ['X 78', 'too-many-pins 78'],
    ['X X X X X X X X X X X X X 5', 'game-over X 5'],
    ['03/10/2026 A: X', 'ambiguous-date 03/10/2026'],
    ['2026-02-30 A: X', 'bad-date 2026-02-30'],
    ['# scoring: modern\n# notapp: 9', 'bad-option modern', 'unknown-option notapp'],
    ['# noTap: 9\n9/', 'unreadable /'],
  ]) {
    it(`finds ${expected.join(', ')}`, () => assert.deepEqual(found(text), expected));
  }

  for (const [text, player, date] of [
    ['10.3.26 Jürgen Groß: X', 'Jürgen Groß', '2026-03-10'],
    ['25/03/2026 Team #1: X', 'Team #1', '2026-03-25'],
    ['3/25/2026 19:30 =1+1: X', '=1+1', '2026-03-25'],
    ['2026-03-10: X', undefined, '2026-03-10'],
    ['2026-03-10,Ann,X', 'Ann', '2026-03-10'],
    ['Ann\tX', 'Ann', undefined],
    ['Player 1:10', 'Player 1', undefined],
    ['Ann (left hand): X', 'Ann (left hand)', undefined],
    ['"2026-03-10 Ann: [10]",,', 'Ann', '2026-03-10'],
  ] as const) {
    it(`reads the head of ${JSON.stringify(text)}`, () =>
      assert.deepEqual(
        parseGames(text).games.map((game) => [game.player, game.date, game.rolls]),
        [[player, date, [10]]],
      ));
  }

  it('lets no bad line spoil another', () => {
    assert.deepEqual(rollsOf('A: [10, 7\nB: X\n[1, 2\n[3, 4]\n???\n5/'), [[10], [3, 4], [5, 5]]);
  });

  it('takes marks that look like a date for marks', () => assert.deepEqual(rollsOf('9/9/81'), [[9, 1, 9, 1, 8, 1]]));

  it('reads an array of games', () => {
    assert.deepEqual(rollsOf('[\n[[10], [7, 3]],\n[1, 2, 3, 4],\n]'), [
      [10, 7, 3],
      [1, 2, 3, 4],
    ]);
  });

  it('applies an option to the games below it', () => {
    assert.deepEqual(
      readLog('9 1 1\n# noTap: 9\n9 1 1\n# no-tap: no\n9 1 1').games.map(({ score }) => score.total),
      [12, 14, 12],
    );
  });

  for (const [text, fixed] of [
    ['[10,0,7,3,8,1]', '[10,7,3,8,1]'],
    [`[${'10, 0, '.repeat(9)}10, 10, 10]`, `[${'10, '.repeat(11)}10]`],
    ['81 10 72', '81 X 72'],
    ['X 7X', 'X 7/'],
    ['Ann Lee X 7/', 'Ann Lee: X 7/'],
    ['03/10/2026 A: X', '2026-10-03 A: X'],
    ['XXXXXXXXXXXX 54', 'XXXXXXXXXXXX'],
  ]) {
    it(`mends ${text}`, () =>
      assert.deepEqual([applyEdits(text, readLog(text).problems[0].fixes![0].edits), found(fixed)], [fixed, []]));
  }

  it('reads an edited log the same, whether or not it knows the log before the edit', () => {
    const lines = fc.constantFrom(
      ...['X 7/ 81', 'Ann: 9 9 9', '2026-03-10 Bo: (8)/ X', '3/4/2026 Bo: X', '[10, 7, 3]', '[7, 7]', '7, 3,', 'X ?'],
      ...['rolls =', '[', ']', 'Cy: [[10, 7, 3], [10, 7, 2, 1]]', '[10, 7, 2, 1]', '# noTap: 9', '# noTap: no', ''],
    );
    const texts = fc.array(lines, { maxLength: 14, size: 'max' }).map((each) => each.join('\n'));
    let reused = 0;
    holds(
      fc.property(texts, texts, fc.boolean(), (before, after, strict) => {
        const earlier = readLog(before);
        const defaults = strict ? { strict } : {};
        const log = readLog(after, defaults, earlier);
        reused += log.games.filter(({ score }) => earlier.games.some((game) => game.score === score)).length;
        assert.deepEqual(log, readLog(after, defaults));
      }),
      1000,
    );
    assert.ok(reused > 100);
  });

  it('never throws, and keeps every problem inside the text', () => {
    const pieces = fc.constantFrom(
      '[',
      ']',
      '(',
      ')',
      '{',
      '10',
      '0',
      '7',
      'X',
      '/',
      '-',
      ',',
      ' ',
      '\n',
      ':',
      '=',
      '#',
      '/*',
      '"',
      '2026-03-10 ',
      'S',
      '(8)',
    );
    const texts = fc.array(
      fc.oneof({ arbitrary: pieces, weight: 9 }, { arbitrary: fc.string({ unit: 'binary', maxLength: 2 }), weight: 1 }),
      { maxLength: 25, size: 'max' },
    );
    holds(
      fc.property(
        texts.map((parts) => parts.join('')),
        (text) => parseGames(text).problems.every(({ start, end }) => start >= 0 && start < end && end <= text.length),
      ),
      5000,
    );
  });

  for (const [marked, expected] of [
    ['expect(score([10, 7,| 3])).toBe(23);', '[10, 7, 3]'],
    ['const a = [\n  [10],\n  [7, |3],\n];', '[\n  [10],\n  [7, 3],\n]'],
    ['[[1, 2, 3, 4], [5, |5, 5, 5]]', '[5, 5, 5, 5]'],
    ['x = [1, 15]|', '[1, 15]'],
    ['notes\nAnn: X 7/| 81\n', 'Ann: X 7/ 81'],
    ['function f() { return na|me; }', undefined],
  ] as const) {
    it(`finds the rolls around the cursor in ${JSON.stringify(marked)}`, () => {
      const text = marked.replace('|', '');
      const span = findRollsAround(text, marked.indexOf('|'));
      assert.equal(span && text.slice(span.start, span.end), expected);
    });
  }
});

describe('writing bowling games', () => {
  const convert = (text) => applyEdits(text, readLog(text).games.map(convertGame));

  it('converts between an array and marks, in place', () => {
    assert.equal(convert('Ann: [10, 7, 3, 0, 10, 1, 0] # good'), 'Ann: X 7/ -/ 1- # good');
    assert.equal(convert('Ann: X 7/ 81 # good'), 'Ann: [10, 7, 3, 8, 1] # good');
  });

  it('converts both ways without changing a roll', () => {
    holds(
      fc.property(gamesSoFar, (rolls) => {
        const marks = convert(`A: ${JSON.stringify(rolls)}`);
        assert.deepEqual([rollsOf(marks), rollsOf(convert(marks)), found(marks)], [[rolls], [rolls], []]);
      }),
      3000,
    );
  });

  for (const [text, pins, expected] of [
    ['A:', 10, 'A: X'],
    ['A: X 7 # so far', 3, 'A: X 7/ # so far'],
    ['X|S8/', 0, 'X|S8/|-'],
    ['81 72', 6, '8 1 7 2 6'],
    ['[]', 4, '[4]'],
    ['[10,7,]', 2, '[10,7,2,]'],
    ['[[10], [7, 3]]', 5, '[[10], [7, 3], [5]]'],
    ["['X', '7']", 3, "['X', '7/']"],
  ] as const) {
    it(`appends ${pins} to ${text}`, () => assert.equal(append(text, pins), expected));
  }

  it('appends any legal roll in any notation, and no other', () => {
    holds(
      fc.property(gamesSoFar, fc.constantFrom('A:', 'A: []', 'A: {}'), (rolls, start) =>
        assert.deepEqual(rollsOf(rolls.reduce(append, start)), [rolls]),
      ),
    );
    assert.equal(appendRoll('7', readLog('7').games[0], 4), undefined);
    assert.equal(
      toMarks(
        [
          { pins: 8, split: true },
          { pins: 0, foul: true },
        ],
        {},
      ),
      '(8)F',
    );
  });
});
