import assert from 'node:assert/strict';
import { parseGames, scoreLeague } from '../../src/engines';
import { applyEdits } from '../../src/engines/common';
import { gamesOf, problemsIn as found } from '../support/bowling';

const totalsOf = (text) => gamesOf(text).map(([, , total]) => total);
/** A line that is not the only one of its text. */
const inLog = (line) => `# a log\n${line}`;

describe('a bowling line with one valid reading', () => {
  for (const [line, ...totals] of [
    ['98 81 72', 98, 81, 72],
    ['98-167-199', 98, 167, 199],
    ['145/167/189 = 501', 145, 167, 189],
    ['81 72 63', 27],
    ['7-2 8-1', 18],
    ['9-9-9', 27],
    ['7/81', 27],
  ] as const) {
    it(`is read without a word: ${line}`, () =>
      assert.deepEqual([totalsOf(inLog(line)), found(inLog(line))], [totals, []]));
  }

  it('is a date where the rolls are impossible', () =>
    assert.deepEqual(gamesOf('9/15/19\nAnn: 150\n3/25/26 160'), [
      ['2019-09-15', 'Ann', 150],
      ['2026-03-25', null, 160],
    ]));

  it('is not a row of totals where one frame of many is impossible', () =>
    assert.deepEqual(
      ['81 72 63 54 78 81 72 63 54 45', '81 72 63 78'].map((line) => found(line).at(-1)),
      ['too-many-pins 78', 'too-many-pins 78'],
    ));
});

describe('a bowling line with several readings', () => {
  for (const [line, problem, taken, ...fixed] of [
    ['145-167-189', 'ambiguous-total 145-167-189', [42], [145, 167, 189], [42]],
    ['85 90 95 270', 'ambiguous-total 270', [85, 90, 95], [85, 90, 95, 270], [85, 90, 95]],
    ['170 140 310', 'ambiguous-total 310', [170, 140], [170, 140], [170, 140, 210], [170, 140, 110]],
    ['7-3-8-1', 'ambiguous-dash 7-3-8-1', [19], [27], [19]],
    ['- 7 3 1', 'ambiguous-dash -', [11], [12], [11]],
    ['20260313 X', 'ambiguous-date 20260313', [27], [10], [27]],
  ] as const) {
    it(`says which was taken, and has a fix for each: ${line}`, () => {
      const text = inLog(line);
      const results = parseGames(text).problems[0].fixes!.map(({ edits }) => applyEdits(text, edits));
      assert.deepEqual([found(text), totalsOf(text)], [[problem], taken]);
      assert.deepEqual([results.map(totalsOf), results.flatMap((each) => found(each))], [fixed, []]);
    });
  }
});

describe('a date without a year on a line of its own', () => {
  for (const date of ['9/15', '15/9', '9/8', '15.9.', 'Sep 15']) {
    it(`is named, and is no game: ${date}`, () => {
      const text = `2026-09-08\nAnn: 150 160\n${date}\nAnn: 170 180`;
      assert.deepEqual([found(text), totalsOf(text)], [[`bad-date ${date}`], [150, 160, 170, 180]]);
    });
  }

  it('costs the match above it nothing', () => {
    const first = '# team: A = Ann\n# team: B = Ben\n2026-09-08 A vs B\nAnn: 150\nBen: 140\n';
    assert.deepEqual(scoreLeague(`${first}9/15\nA vs B`).teams, scoreLeague(first).teams);
  });

  it('is a game where the text has no other line', () => assert.deepEqual(totalsOf('9/15'), [17]));
});

describe('a name without a colon', () => {
  for (const [line, name, ...totals] of [
    ['Nora 142 168 201', 'Nora', 142, 168, 201],
    ['2026-03-10 Mary Jo X 7/ 81', 'Mary Jo', 47],
    ['NORA 187', 'NORA', 187],
    ['Ann G 142 168', 'Ann G', 142, 168],
    ['O’Neil = 90 81', 'O’Neil', 90, 81],
    ['Jan van Dyk 10 7 3 8 1', 'Jan van Dyk', 47],
    ['May 98 121', 'May', 98, 121],
    ['Xu 142 168', 'Xu', 142, 168],
    ['李明 X 7/ 81', '李明', 47],
    ['Ann - X X X X X X X X X XXX', 'Ann', 300],
    ['Ann – 10 7 3 8 1', 'Ann', 47],
    ['Nora - 142 168 201', 'Nora', 142, 168, 201],
    ['Ann X, 7/, 9-, X, -8, 8/, -6, X, X, 81', 'Ann', 146],
    ['Malcolm X, 145, 167', 'Malcolm X', 145, 167],
    ['Player 101, 145, 167', 'Player 101', 145, 167],
    ['Ann Lee, 145, 167', 'Ann Lee', 145, 167],
    ['"Ann Lee",145,167', 'Ann Lee', 145, 167],
    ['"Ann G","145"', 'Ann G', 145],
  ] as const) {
    it(`is read in ${line}`, () =>
      assert.deepEqual(
        [gamesOf(line).map(([, player, total]) => [player, total]), found(line)],
        [totals.map((total) => [name, total]), []],
      ));
  }

  for (const [line, problem] of [
    ['C 7/ 81', 'unreadable C'],
    ['XXc 7/ 81', 'unreadable XXc'],
    ['Ann Z 7/ 81', 'unreadable Ann'],
    ['Ann - 7 3 1', 'unreadable Ann'],
    ['Ann X 181', 'unreadable 181'],
    ['Ann absnt 150 160', 'unreadable Ann'],
    ['Nora X 7/ 8q', 'unreadable q'],
    ['Total 295', 'unreadable Total'],
    ['Player 1 8 1 7 2', 'unreadable Player'],
    ['Game 1 7 2 8 1', 'unreadable Game'],
    ['Player 12 145 167', 'unreadable Player'],
    ['Rolls = 10 7 3', 'unreadable Rolls'],
    ['I bowled 187', 'unreadable I'],
  ]) {
    it(`is not made of a typo or a note: ${line}`, () =>
      assert.deepEqual([gamesOf(line), found(line)], [[], [problem]]));
  }

  for (const [line, name, ...names] of [
    ['Nora 142, 168; 201', 'Nora', 'Nora 142', 'Nora'],
    ['Ann X, 7/, 81', 'Ann X', 'Ann', 'Ann X'],
    ['Ann 2\t7\t3', 'Ann 2', 'Ann', 'Ann 2'],
  ]) {
    it(`says where it ends, with a fix for each reading: ${line}`, () => {
      const nameIn = (text) => gamesOf(text)[0][1];
      const results = parseGames(line).problems[0].fixes!.map(({ edits }) => applyEdits(line, edits));
      assert.deepEqual([found(line), nameIn(line)], [[`ambiguous-name ${name}`], name]);
      assert.deepEqual([results.map(nameIn), results.flatMap((each) => found(each))], [names, []]);
    });
  }

  it('may be a title or a note, if it has one score in a log that is written otherwise', () => {
    const text = 'Bowling 101\nAnn: 150 160\nAnn 170\nNora 142 168\nBest 170';
    const fixed = parseGames(text).problems[0].fixes!.map(({ edits }) => applyEdits(text, edits).split('\n')[0]);
    assert.deepEqual(found(text), ['caption-as-name Bowling', 'caption-as-name Best']);
    assert.deepEqual([fixed, found('Ann 150\nBen 160')], [['# Bowling 101', 'Bowling: 101'], []]);
  });

  it('is not the month of a date', () =>
    assert.deepEqual([gamesOf('March 27 145'), found('March 27 145')], [[[null, null, 145]], ['bad-date March 27']]));

  it('is not the title above a table', () => assert.deepEqual(totalsOf('Club 300\nName,Total\nAnn,150'), [150]));

  it('is read in a league, with absences and substitutes', () => {
    const text =
      '# team: A = Ann, Cy 140\n# team: B = Ben, Di\nA vs B\nAnn: 150\nCy: absent\nBen: 140\nGus for Di: 130';
    assert.deepEqual(scoreLeague(text.replace(/(?<!team):/g, '')), scoreLeague(text));
  });
});
