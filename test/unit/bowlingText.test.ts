import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseGames, scoreRolls } from '../../src/engines';
import { findRollsAround, isOperand, readingLog, readLog } from '../../src/engines/bowling';
import { applyEdits, finish } from '../../src/engines/common';
import atCursor from '../fixtures/at-cursor.json';
import cases from '../fixtures/bowling.json';
import ordinary from '../fixtures/ordinary-files.json';
import { gamesOf, problemsIn as found, rollsOf } from '../support/bowling';
import { codes, holds } from '../support/fixtures';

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
    ...['* X 7/ 81', '1. X 7/ 81', '12) Ann: X 7/ 81', '> X 7/ 81', '• X 7/ 81', '- 10, 7, 3, 8, 1', '- [x] X 7/ 81'],
    ...['X 7-3 8-1', '10 7-/ 8-1', '10-7-3-8-1', 'X- 7/ 81', '_X 7/ 81', 'X 7/ 81 = 47', 'X 7/ 81 (47)'],
    ...['=====\nX 7/ 81\n***', '```text\nX 7/ 81\n```', 'Week 3\nX 7/ 81', 'Spring 2026\nX 7/ 81'],
    ...['2026\nX 7/ 81', '2025-2026\nX 7/ 81', '2026/27\nX 7/ 81'],
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => assert.deepEqual([rollsOf(text), found(text)], [[[10, 7, 3, 8, 1]], []]));
  }

  for (const [text, ...expected] of [
    ['X 7/ 8q', 'unreadable q'],
    ['Ann: 145\nTotal: 295\nLane: 7\nGame 2: X 7/', 'caption-as-name Total', 'caption-as-name Lane'],
    ['X 7🎳', 'unreadable 🎳'],
    ['X 7X', 'unreadable X'],
    ['[10, seven, 3]', 'unreadable seven'],
    ['[10, 7}', 'unreadable }'],
    ['[[[[1]]]]', 'unreadable ['],
    ['[[7], [3, 4]]', 'unreadable [7]'],
    ['[1, 2] [3]', 'unreadable [3]'],
    ['Ann: X 7/ 180', 'unreadable 180'],
    [`Ann: = ${'90 '.repeat(100)}91 ${'90 '.repeat(200)}`, 'unreadable 91'],
    ['Ann: 145-167-189', 'ambiguous-total 145-167-189'],
    ['Ann: 145 301', 'bad-total 301'],
    ['Ann: = 145 16x', 'bad-total 16x'],
    ['Ann: X 7/ 81 = 48', 'wrong-total 48'],
    ['Ann: [10, 7, 3] = 31', 'wrong-total 31'],
    ['Ann: 145 167 = 313', 'wrong-total 313'],
    ['X X X X X X X X X X X X 290', 'wrong-total 290'],
    ['X (9)/ (0)5 7(2)', 'bad-split (9)', 'bad-split (0)', 'bad-split (2)'],
    ['X 7/ 3 45', 'missing-ball 3'],
    ['- 7 2 1', 'ambiguous-dash -'],
    ['-X 7/', 'ambiguous-dash -'],
    ['Ann: 85 90 95 270', 'ambiguous-total 270'],
    ['# noTap = 9\n# title fight\n# handicap is unfair', 'missing-colon # noTap = 9'],
    ['hello there', 'unreadable hello'],
    ['Ann: 90 81 72\nBen: 145 167 189', 'ambiguous-total 90 81 72'],
    ['Ben: XXXXXXXXXXXX\nAnn: 81\nCy: XXXXXXXXXXXX', 'ambiguous-total 81'],
    ['26-03-10 Ann: X', 'ambiguous-date 26-03-10'],
    ['10.3. Ann: X', 'bad-date 10.3.'],
    ['# team: the best\n# gamePoints: many', 'bad-option the best', 'bad-option many'],
    ['81 10 72', 'ambiguous-ten 10'],
    ['10,#N/A,3', 'unreadable #'],
    ['3/4/26 A: X', 'ambiguous-date 3/4/26'],
    ['10 mars 2026 A: X', 'bad-date 10 mars 2026 A:'],
    ['A 2026-03-10: X', 'bad-date A 2026-03-10:'],
    ['81, 7', 'bad-roll 81'],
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

  for (const [text, ...totals] of [
    ['145 167 189 501', 145, 167, 189],
    ['145 + 167 + 189 = 501', 145, 167, 189],
    ['= 85 90 95 270', 85, 90, 95, 270],
    ['100 110 210', 100, 110, 210],
    ['170 0 170', 170, 0, 170],
    ['Ann\tscore([])', 0],
    ['Score\t"10" # note', 10],
  ]) {
    it(`reads ${JSON.stringify(text)} as ${totals.join(', ')}`, () =>
      assert.deepEqual([gamesOf(text).map(([, , total]) => total), found(text)], [totals, []]));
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
    ['Tuesday, March 10th, 2026 Ann: X', 'Ann', '2026-03-10'],
    ['Di., 10. März 2026 Ann: X', 'Ann', '2026-03-10'],
    ['10-Mar-26 7:30 PM Ann: X', 'Ann', '2026-03-10'],
    ['Datum: 10. 3. 2026\n\n- Ann: X', 'Ann', '2026-03-10'],
    ['20260310\nAnn: X', 'Ann', '2026-03-10'],
    ['Ann: 2026-03-10 X', 'Ann', '2026-03-10'],
    ['"Lee, Ann";10', 'Lee, Ann', undefined],
    ['2026-03-10:\n**Ann:** X', 'Ann', '2026-03-10'],
    ['May 2: X', 'May 2', undefined],
    ['Gus for Eli: X', 'Gus for Eli', undefined],
  ] as const) {
    it(`reads the head of ${JSON.stringify(text)}`, () =>
      assert.deepEqual(
        parseGames(text).games.map((game) => [game.player, game.date, game.rolls]),
        [[player, date, [10]]],
      ));
  }

  for (const { kind, text, games, say } of ordinary.bowling) {
    it(`reads ${kind}`, () => {
      const said = parseGames(text).problems.map(({ severity }) => severity);
      if (say) assert.deepEqual(said, ['warning']);
      else assert.deepEqual([gamesOf(text), said], [games, []]);
    });
  }

  for (const [text, ...totals] of [
    ['Ann: 187', 187],
    ['Ann: 98 121 130', 98, 121, 130],
    ['Ann: = 90 81 72', 90, 81, 72],
    ['Ann: 98 87', 98, 87],
    ['Ann: = 145/167/89', 145, 167, 89],
    ['7-3-8-1-5-3-7-2-8-1-5-3', 61],
    ['Ann,145,167,189 = 501', 145, 167, 189],
    ['Ann: 145 absent 90', 145, 90],
    ['Ann: 90 81 72', 27],
    ['Ann: 81 72 6', 24],
    ['90 90 90 90 90 90 90 90 90 190', 91],
    ['--------------------\n9-9-9', 0, 27],
    ['- / 9 - X', 38],
    ['# noTap: 9\n9 9 9 9 9 9 9 9 9 999', 300],
    ['# scoring: current-frame\nX 7/', 47],
  ] as const) {
    it(`totals ${JSON.stringify(text)}`, () =>
      assert.deepEqual([gamesOf(text).map(([, , total]) => total), found(text)], [totals, []]));
  }

  it('gives a total no rolls, and each game its rules', () => {
    assert.deepEqual(parseGames('A: 187\n# noTap: 9\nA: 9').games, [
      { player: 'A', rolls: [], total: 187, rules: {} },
      { player: 'A', rolls: [9], rules: { noTap: 9 } },
    ]);
  });

  it('lists 500 problems, errors first, and counts the rest', () => {
    const { problems } = parseGames(`${'3/4/2026 A: X X\n'.repeat(600)}?`);
    assert.deepEqual(codes(problems.slice(498)), ['ambiguous-date', 'unreadable', 'more-problems']);
    assert.match(problems[500].message, /101/);
  });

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
      readLog('9 1 1\n# noTap: 9\n9 1 1\n# no-tap: no\n9 1 1').games.map(({ outcome }) => outcome.score.total),
      [12, 14, 12],
    );
  });

  for (const [text, fixed] of [
    ['[10,0,7,3,8,1]', '[10,7,3,8,1]'],
    [`[${'10, 0, '.repeat(9)}10, 10, 10]`, `[${'10, '.repeat(11)}10]`],
    ['81 10 72', '81 X 72'],
    ['X 7X', 'X 7/'],
    ['Ann C 7/ 81', 'Ann C: 7/ 81'],
    ['03/10/2026 A: X', '2026-10-03 A: X'],
    ['XXXXXXXXXXXX 54', 'XXXXXXXXXXXX'],
    ['A: 145\nB: 90 81', 'A: 145\nB: = 90 81'],
    ['X 3 45', 'X 3- 45'],
    ['A: X (9)/', 'A: X 9/'],
    ['A\t10\nB\t3\nB\t7\nA\t7\nA\tF\nB\t1\n', 'A\tX 7F\nB\t3/ 1\n'],
  ]) {
    it(`mends ${text}`, () =>
      assert.deepEqual([applyEdits(text, readLog(text).problems[0].fixes![0].edits), found(fixed)], [fixed, []]));
  }

  it('reads an edited log the same, whether or not it knows the log before the edit @slow', () => {
    const lines = fc.constantFrom(
      ...['X 7/ 81', 'Ann: 9 9 9', '2026-03-10 Bo: (8)/ X', '3/4/2026 Bo: X', '[10, 7, 3]', '[7, 7]', '7, 3,', 'X ?'],
      ...['rolls =', '[', ']', 'Cy: [[10, 7, 3], [10, 7, 2, 1]]', '[10, 7, 2, 1]', '# noTap: 9', '# noTap: no', ''],
      ...['2026-03-17', '---', 'A vs B', 'Gus for Eli: = 90 absent', 'A title', 'Cy: 81'],
    );
    const texts = fc.array(lines, { maxLength: 14, size: 'max' }).map((each) => each.join('\n'));
    let reused = 0;
    holds(
      fc.property(texts, texts, fc.boolean(), (before, after, strict) => {
        const earlier = readLog(before);
        const defaults = strict ? { strict } : {};
        const log = finish(readingLog(after, defaults, earlier));
        reused += log.games.filter(({ outcome }) => earlier.games.some((game) => game.outcome === outcome)).length;
        assert.deepEqual(log, readLog(after, defaults));
      }),
      500,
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
      ...['Ann', '187', ' vs ', 'absent', 'name,rolls\n', 'Game 1;Total;Date\n', ';', '# team: ', '* '],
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
    ['const ro|lls = [\n  10, 7,\n];', '[\n  10, 7,\n]'],
    ['export const |a: number[] =\n  [10, 7];', '[10, 7]'],
    ['* X 7/| 81', '* X 7/ 81'],
    ['Try `X 7|/ 81` and `9- 9-`.', 'X 7/ 81'],
    ['In game 2 I bowled X 7/| 81. Not bad!', 'X 7/ 81'],
    ['My game (it went X 7/| (8)1) was short', 'X 7/ (8)1'],
    ['¦ 1 ¦ Ann ¦ X 7/| 81 ¦ 47 ¦', 'X 7/ 81'],
    ['¦ Ann ¦ X ¦ 7/| ¦ 81 ¦', 'X | 7/ | 81'],
    ['f(g([10, 10,\n  10, 10, 10, 10, 10, 10, 10]));|', '[10, 10,\n  10, 10, 10, 10, 10, 10, 10]'],
    ['expect(score([10, 7, 3])).toBe(30)|', '[10, 7, 3]'],
    ['X 7/ 81 was it [1]|', 'X 7/ 81'],
    ['score("X 7/ 9-");|', 'X 7/ 9-'],
    ['score("X 7|/ 9-");', 'X 7/ 9-'],
    ["|check(score('X 7/ 81'), 47)", 'X 7/ 81'],
    ['|games = ["X 7/ 9-"]', 'X 7/ 9-'],
    ['|score(["X", "7/", "81"]);', '["X", "7/", "81"]'],
    ['same([10, |7, 3], "X 7/");', '[10, 7, 3]'],
    ['|log("3/10/2026", [10, 7, 3]);', '[10, 7, 3]'],
    ['|x = [7]', '[7]'],
    ['|I got X X X X X X X X X X X X X then', undefined],
    ['It was 20|26, or x.', undefined],
    ['function f() { return na|me; }', undefined],
  ] as const) {
    it(`finds the rolls around the cursor in ${JSON.stringify(marked)}`, () => {
      const text = marked.replace('|', '').replaceAll('¦', '|');
      const span = findRollsAround(text, marked.indexOf('|'));
      assert.equal(span && text.slice(span.start, span.end), expected);
    });
  }

  for (const { kind, line, total } of [
    ...atCursor,
    { kind: 'a call that ends the line', line: 'games[0] = score([10, 7, 3, 8, 1])', total: 47 },
    { kind: 'a repeated array', line: 'perfect = [10] * 12', total: 300 },
    { kind: 'joined arrays', line: 'assert score([5, 5]*10 + [5]) == 150', total: 150 },
    { kind: 'arrays joined to a repeated one', line: 'game = [3, 4] + [1] * 18  # all ones', total: 25 },
    { kind: 'an array before emphasis', line: 'I threw [10, 7, 3, 8, 1] *my best*', total: 47 },
    { kind: 'joined tuples', line: 'b = (0,) * 18 + (10, 10, 10)', total: 30 },
    { kind: 'an array in italics', line: '*[10, 7, 3, 8, 1]* was it', total: 47 },
    { kind: 'an array in a bullet, after bold text', line: '+ **Ann** [10, 7, 3, 8, 1]', total: 47 },
    { kind: 'a call in a sum', line: 'print("Total: " + score([10, 7, 3, 8, 1]) + "!")', total: 47 },
    { kind: 'a short array in braces', line: 'f(new int[]{10, 7, 3})', total: 30 },
  ]) {
    it(`scores ${kind} from either end of its line`, () => {
      for (const offset of [0, line.length]) {
        const { start, end } = findRollsAround(line, offset)!;
        assert.equal(isOperand(line, { start, end }), false);
        assert.equal(scoreRolls(parseGames(line.slice(start, end)).games[0].rolls).total, total);
      }
    });
  }

  for (const code of [
    'a = [10] * n',
    'a = 12 * [10]',
    'a = n * [3, 4]',
    'a = [10, 7] + rest',
    'a = zeros + [10, 10, 10]',
    'a = xs[0] + [10, 10]',
    'a = gutter(18) + [10, 10, 10]',
    'a = [0] * (20 - 2) + [10, 10, 10]',
    'a = [10, 7].concat([3])',
    'a = [[5, 5]] * 10',
    'a = [0] * 100',
    'a = ([1, 2] + [3, 4]) * 5',
    'a = ([10, 3, 4]\n     + [1, 1] * 8)',
    'a = [10, 3, 4] + \\\n    [1, 1]',
    'a = [*[10, 3, 4], *[1, 1]*8]',
    'score("5/5/" * 5 + "5")',
    'a = "X 7/ " + "81 X X"',
  ]) {
    it(`scores no part of ${JSON.stringify(code)}, wherever the cursor is`, () => {
      for (let offset = 0; offset <= code.length; offset++) {
        const found = findRollsAround(code, offset);
        if (!found || isOperand(code, found)) continue;
        const { games, problems } = parseGames(code.slice(found.start, found.end));
        assert.deepEqual(
          [games, codes(problems)],
          [[], ['unreadable']],
          `at ${offset}: ${code.slice(found.start, found.end)}`,
        );
      }
    });
  }
});
