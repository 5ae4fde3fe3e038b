import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseGames } from '../../src/engines';
import { readLog, toLogText } from '../../src/engines/bowling';
import { translator } from '../../src/engines/common';
import { gameRows } from '../../src/export/sheets/bowling/tables';
import { csvLines } from '../../src/export/writers/csv';
import { readTranslations } from '../../scripts/translations.mjs';
import { gamesOf, gamesSoFar, problemsIn } from '../support/bowling';
import { holds } from '../support/fixtures';

const ROLLS = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];
const BOXES = '10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1'.split(',');
const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index + 1));
const BALLS = [...numbered(10, (frame) => [`f${frame}_t1`, `f${frame}_t2`]).flat(), 'f10_t3'];

/** Each holds a game of 167. */
const LAYOUTS = {
  'a total': [['Score'], ['167']],
  'a total with decimals, beside one with handicap': [
    ['Total', 'Hdcp', 'Scratch'],
    ['197', '30', '167,00'],
  ],
  'a game a column': [
    ['Game 1', 'Game 2', 'Series'],
    ['167', '', '167'],
  ],
  'German games': [
    ['1. Spiel', '2. Spiel', 'Gesamt'],
    ['167', '-', '167'],
  ],
  rolls: [['Würfe'], [ROLLS.join(', ')]],
  'an array': [
    ['rolls', 'total'],
    [JSON.stringify(ROLLS), '167'],
  ],
  marks: [['Rolls'], ['X 7/ 9- X -8 8/ -6 X X X81']],
  'a frame a column': [numbered(10, (n) => `Frame ${n}`), ['X', '7/', '9-0', '10', '-8', '8 2', '06', 'X', 'X', 'X81']],
  'numbered frames': [numbered(10, String), 'X 7/ 9- X -8 8/ -6 X X X81'.split(' ')],
  'running totals': [numbered(10, (n) => `F${n}`), '20 39 48 66 74 84 90 120 148 167'.split(' ')],
  'a ball a column': [BALLS, BOXES],
  'balls with zeros for empty boxes': [BALLS, BOXES.map((box) => `${box || 0}.0`)],
  'numbered balls': [numbered(21, (n) => `Roll ${n}`), ROLLS.map(String)],
  'numbered boxes': [numbered(21, (n) => `Wurf ${n}`), BOXES.map((box) => box || '0')],
};

describe('a table of bowling games', () => {
  const saved = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    above: fc.constantFrom('', '\ufeff', 'Tuesday league\n\n', 'Report, 2026\nExported by: Jo\n', 'sep=;\n'),
    date: fc.constantFrom(
      '2026-03-17',
      '17.03.2026',
      '3/17/26',
      '17-Mar-26',
      '46098',
      'March 17, 2026',
      '2026-03-17T19:30:00Z',
    ),
    name: fc.constantFrom('Bowler', 'Spieler/in', 'player_name', ' NAME '),
    quotesAll: fc.boolean(),
    order: fc.array(fc.nat(), { minLength: 25, maxLength: 25 }),
  });

  for (const [layout, [headers, cells]] of Object.entries(LAYOUTS)) {
    it(`is read with ${layout}, however it was saved`, () => {
      holds(
        fc.property(saved, ({ delimiter, newline, above, date, name, quotesAll, order }) => {
          const columns = [
            [name, 'Lee, "Jo"'],
            ['Datum', date],
            ['Notes', 'a;b\nc'],
            ...headers.map((header, index) => [header, cells[index] ?? '']),
          ];
          const shuffled =
            layout === 'numbered frames'
              ? columns
              : columns.toSorted((a, b) => order[columns.indexOf(a)] - order[columns.indexOf(b)]);
          const quoted = (cell) =>
            quotesAll || /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell;
          const [head, row] = [0, 1].map((index) => shuffled.map((column) => quoted(column[index])).join(delimiter));
          const text = `${above}${head}\n${delimiter}${delimiter}\n${row}\n\n${row}`.replaceAll('\n', newline);
          const game = ['2026-03-17', 'Lee, "Jo"', 167];
          assert.deepEqual([gamesOf(text), problemsIn(text)], [[game, game], []], text);
        }),
        40,
      );
    });
  }

  for (const [name, text, games, ...problems] of [
    [
      'rolls with commas and no quotes',
      'name,rolls\nAnn,10,7,3,8,1\nBen,X 7/',
      [
        [null, 'Ann', 47],
        [null, 'Ben', 30],
      ],
    ],
    ['a total where the balls are missing', 'name,score,f1_t1,f1_t2\nAnn,97,,', [[null, 'Ann', 97]]],
    ['two names and a footer', 'First name;Last name;Pins\nAnn;Lee;81\nAverage;;81', [[null, 'Ann Lee', 81]]],
    [
      'dates that one of them settles',
      'date,score\n2/6/2026,90\n2/22/2026,91',
      [
        ['2026-02-06', null, 90],
        ['2026-02-22', null, 91],
      ],
    ],
    ['a date that nothing settles', 'date,score\n2/6/2026,90', [[null, null, 90]], 'ambiguous-date 2/6/2026'],
    [
      'a score that differs from the rolls',
      'name,"score",rolls\n"A ""B""", 48 ,X 7/ 81',
      [[null, 'A "B"', 47]],
      'wrong-total 48',
    ],
    [
      'a quote that is never closed',
      'name,score\nAnn,90\n"Ben,91\nCy,92',
      [
        [null, 'Ann', 90],
        [null, 'Cy', 92],
      ],
      'unreadable "',
    ],
    ['a ball a row', 'Frame,Pins\n1,7\n1,3\n2,10', [7, 3, 10].map((pins) => [null, null, pins]), 'one-roll-a-line 1,7'],
    ['numbers in other forms', 'G1;G2\n2,00E+02;１４５', [200, 145].map((pins) => [null, null, pins])],
    ['a bad cell', 'name,Game 1,Game 2\nAnn,301,150', [[null, 'Ann', 150]], 'bad-total 301'],
    ['a Markdown table', '| Name | Score |\n|---|---|\n| Ann | 81 |', [[null, 'Ann', 81]]],
    ['columns that cannot be told', 'Who,Lane,Shoes\nAnn,7,38\nBen,8,44', [], 'unknown-columns Who,Lane,Shoes'],
  ] as const) {
    it(`is read with ${name}`, () => assert.deepEqual([gamesOf(text), problemsIn(text)], [games, problems]));
  }

  it('names the columns found and those needed', () =>
    assert.match(parseGames('Who,Lane\nAnn,7').problems[0].message, /“Who”, “Lane”.*Total.*Rolls.*Game 1/));

  it('reads the CSV of version 0.1, which does not give the rules', () => {
    const frames = numbered(10, (n) => `Frame ${n}`).join();
    const text = `\ufeffDate,Player,Total,Status,Rolls,${frames}\r\n2026-03-10,'=1,5,unfinished,'-5,5\r\n,B,300,complete,9 9 9 9 9 9 9 9 9 999\r\n,C,0,unfinished,\r\n`;
    assert.deepEqual(parseGames(text), {
      games: [
        { date: '2026-03-10', player: '=1', rolls: [0, 5], rules: {} },
        { player: 'B', rolls: Array(12).fill(9), rules: { noTap: 9 } },
        { player: 'C', rolls: [], rules: {} },
      ],
      problems: [],
    });
  });

  it('reads its own CSV back, in English and German, and converts it to a log of the same games', () => {
    const german = translator(Object.fromEntries(readTranslations('de')));
    const line = fc.tuple(
      fc.constantFrom('A: ', '2026-03-10 Jürgen Groß: ', '=1+1: ', 'Lee, "Jo"; Jr: ', 'Total: '),
      fc.oneof(
        gamesSoFar.map((rolls) => JSON.stringify(rolls)),
        fc.nat(300).map((total) => `= ${total}`),
        fc.constant('(8)F 78'),
      ),
    );
    const lines = fc.array(
      fc.oneof(
        line.map((parts) => parts.join('')),
        fc.constant('# noTap: 9\nN: 9 9 81\n# noTap: no'),
      ),
      { minLength: 1 },
    );
    holds(
      fc.property(lines, fc.constantFrom('en', 'de'), (written, language) => {
        const text = written.join('\n');
        const rows = gameRows(readLog(text).games, language === 'de' ? german : translator());
        const csv = [...csvLines(rows, language)].join('');
        assert.ok(csv.startsWith(language === 'de' ? '\ufeffDatum;Name;' : '\ufeffDate,Player,'));
        assert.deepEqual(parseGames(csv).games, parseGames(text).games);
        assert.deepEqual(parseGames(toLogText(readLog(csv))).games, parseGames(text).games);
      }),
      80,
    );
  });

  it('passes over a team’s sums and handicaps', () => {
    const rows = ['Ann,145', 'Team Total,145', 'Handicap,40', 'Total with handicap,185'].map(
      (row) => `2026-03-10,${row}`,
    );
    assert.deepEqual(gamesOf(['Date,Name,Score', ...rows].join('\n')), [['2026-03-10', 'Ann', 145]]);
  });

  it('takes bare numbers above totals for a header', () =>
    assert.deepEqual(gamesOf('Name,1,2\nAnn,145,98'), [
      [null, 'Ann', 145],
      [null, 'Ann', 98],
    ]));

  it('warns of two tables side by side', () =>
    assert.deepEqual(problemsIn('Name,Score,Name,Score\nAnn,145,Ben,167'), ['unknown-columns Name,Score,Name,Score']));

  it('says so where the names stand under a header that it does not know', () => {
    const { games, problems } = parseGames('Kegler;Ergebnis\nAnn;150\nBen;160');
    assert.deepEqual([games.length, problems.map(({ severity }) => severity)], [2, ['info']]);
    assert.match(problems[0].message, /If “Kegler” does/);
  });
});
