import assert from 'node:assert/strict';
import { parseGames } from '../../src/engines';
import { applyEdits } from '../../src/engines/common';
import { problemsIn as found } from '../support/bowling';

const mended = (text) => applyEdits(text, parseGames(text).problems[0].fixes![0].edits);

describe('a misspelt bowler in a plain log', () => {
  const nights = (...names) => names.map((name, week) => `2026-09-${10 + week} ${name}: 15${week}\n`).join('');

  it('is the rarer of two like names that never meet, and is mended on all its lines', () => {
    const text = nights('Anan', 'Anna', 'Anna', 'Anan', 'Anna');
    assert.deepEqual([found(text), mended(text)], [['similar-name Anan'], text.replaceAll('Anan', 'Anna')]);
  });

  it('is found in a table', () =>
    assert.deepEqual(found('Date,Name,Total\n2026-09-01,Anna,150\n2026-09-08,Ana,160'), ['similar-name Ana']));

  for (const [name, text] of [
    ['two who bowl on one night', `${nights('Tim', 'Tom')}Tim: 170`],
    ['a log without dates', 'Tim: 150\nTom: 160'],
    ['initials and numbers', nights('Ann B.', 'Ann K.', 'JB', 'JD', 'Player 1', 'Player 2')],
    ['a name that is listed', `# substitutes: Tom\n${nights('Tim', 'Tim', 'Tom')}`],
  ]) {
    it(`is not seen in ${name}`, () => assert.deepEqual(found(text), []));
  }
});

describe('a night that stands twice', () => {
  const night = '2026-09-08\nAnn: 150 160 171\nBen: 120 133 141\n';
  const other = '2026-09-15\nAnn: 140 150 161\n';
  const dated = '2026-09-08 Ann: 150\r\n2026-09-08 Ben: 120\r\n';
  const rows = '2026-09-08,Ann,150,\n2026-09-08,Ben,120,\n';
  const matches = 'A vs B\nAnn: 100\nBen: 110\nC vs D\nCy: 120\nDi: 130\n';
  for (const [name, text, expected] of [
    ['after another', `${night}\n${other}\n${night}`, `${night}\n${other}`],
    ['below itself', `${night}\n${night}\n${other}`, `${night}\n${other}`],
    ['with a date on each line', dated + dated, dated],
    ['with one game', `2026-09-08 Ann: 150\n${other}2026-09-08 Ann: 150`, `2026-09-08 Ann: 150\n${other.trim()}`],
    ['above a further game', `${night}${other}${night}Cy: 100`, `${night}${other}2026-09-08\nCy: 100`],
    [
      'with the date that a further game needs',
      `${dated}${other}${dated}Cy: 100`,
      `${dated}${other}2026-09-08\r\nCy: 100`,
    ],
    ['in a table', `Date,Name,Total,Lane\n${rows}${rows}`, `Date,Name,Total,Lane\n${rows}`],
    ['with all its matches', `2026-09-08\n${matches}`.repeat(2), `2026-09-08\n${matches}`],
  ]) {
    it(`is named once, and removed, ${name}`, () =>
      assert.deepEqual(
        [parseGames(text).problems.map(({ code }) => code), mended(text)],
        [['entered-twice'], expected],
      ));
  }

  for (const text of [
    '2026-09-08 Ann: 150\n2026-09-08 Ann: 150',
    '2026-09-08 Ann: 150 160 150 160',
    '2026-09-08\nAnn:\nBen:\nAnn:\nBen:',
    night + night.replace('141', '142'),
    night + night.replace('09-08', '09-15'),
  ]) {
    it(`is not seen in ${JSON.stringify(text)}`, () => assert.deepEqual(found(text), []));
  }
});

describe('a year that is out of line', () => {
  const logOf = (dates) =>
    dates
      .split(' ')
      .map((date, week) => `${date} Ann: ${150 + week}\n`)
      .join('');

  for (const [dates, meant] of [
    ['2026-12-18 2026-12-25 2026-01-01', '2026-12-18 2026-12-25 2027-01-01'],
    ['2026-12-18 2026-12-25 2026-01-01 2026-01-08', '2026-12-18 2026-12-25 2027-01-01 2027-01-08'],
    ['2026-09-01 2062-09-09 2026-09-15', '2026-09-01 2026-09-09 2026-09-15'],
    ['2025-09-01 2026-09-08 2026-09-15', '2026-09-01 2026-09-08 2026-09-15'],
    ['2026-01-08 2026-12-25 2026-12-18', '2027-01-08 2026-12-25 2026-12-18'],
    ['1.9.2026 8.9.2026 15.9.2025 15.9.2025', '1.9.2026 8.9.2026 15.9.2026 15.9.2026'],
  ]) {
    it(`is mended in ${dates}`, () => {
      const edits = parseGames(logOf(dates)).problems.flatMap(({ fixes }) => fixes![0].edits);
      assert.deepEqual([applyEdits(logOf(dates), edits), found(logOf(meant))], [logOf(meant), []]);
    });
  }

  for (const [name, dates] of [
    ['a log kept newest first', '2027-01-08 2026-12-25 2026-12-18 2026-04-07 2026-03-31'],
    ['nights out of order', '2026-09-08 2026-09-01 2027-02-02 2026-09-15'],
    ['a summer’s break', '2026-03-31 2026-04-07 2026-09-01'],
    ['a year’s break', '2025-09-02 2025-09-09 2026-09-15'],
    ['a yearly tournament', '2024-06-08 2025-06-07 2026-06-06'],
    ['two bowlers’ years', '2026-01-06 2026-04-07 2026-07-07 2026-10-06 2026-12-29 2026-01-06'],
  ]) {
    it(`is not seen in ${name}`, () => assert.deepEqual(found(logOf(dates)), []));
  }
});

describe('a plain log', () => {
  it('may hold notes in the shape of options', () => assert.deepEqual(found('# ballWeight: 15\nAnn: 150'), []));

  it('is read to its end past a very long run of quotes in a header', () =>
    assert.deepEqual(found(`Name${'"'.repeat(500_000)}s,Total\nAnn,150`), []));
});
