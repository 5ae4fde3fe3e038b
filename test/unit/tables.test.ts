import assert from 'node:assert/strict';
import { readFileSync, existsSync } from 'node:fs';
import fc from 'fast-check';
import { convertTable } from '../../src/app/tables/conversion';
import { withRole } from '../../src/app/tables/preview';
import { parseGames, parseWordList } from '../../src/engines';
import { readBook } from '../../src/engines/puzzles';
import { innerSpan, readTable } from '../../src/engines/table';
import cases from '../fixtures/tables.json';
import { textbookScore } from '../support/bowling';
import { useFolder, wordlane } from '../support/cli';
import { codes, holds } from '../support/fixtures';

const TYPED = '# case: typed\n';
const tableOf = (text, separator?) => readTable(text, [{ start: 0, end: text.length }], { separator });
const cellsOf = (text, separator?) => tableOf(text, separator).rows.map(({ cells }) => cells.map((cell) => cell.text));
const gamesIn = (text) =>
  parseGames(text).games.map(({ player, total, rolls }) => [player, total ?? textbookScore(rolls)]);
const listOf = (text, choices = {}) => convertTable(text, choices).text.replace(TYPED, '');
const inPlace = (text, choices = {}) => convertTable(text, choices, readBook(text));

describe('the table engine', () => {
  it('gives back the cells of any CSV, each at its place', () => {
    const cell = fc.stringMatching(/^[a-z][a-z,;|"]{0,6}[a-z]$/);
    const rows = fc.array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 1, maxLength: 5 });
    holds(
      fc.property(rows, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n', '\r'), (values, mark, eol) => {
        const quoted = (value) => (/[,;"]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
        const text = values.map((row) => row.map(quoted).join(mark)).join(eol);
        const table = tableOf(text, mark === '\t' ? 'tab' : mark);
        const written = (each) => {
          const { start, end } = innerSpan(text, each);
          return text.slice(start, end).replaceAll('""', '"');
        };
        for (const read of [(each) => each.text, written])
          assert.deepEqual(
            table.rows.map(({ cells }) => cells.map(read)),
            values,
          );
      }),
    );
  });

  for (const [name, text] of Object.entries({
    tabs: 'ox\tpulls, slowly\ncat\tpurrs',
    'a line break in quotes': 'ox,"pulls,\nslowly"\ncat,purrs',
    'bars without the outer ones': 'ox | pulls, slowly\n--|--\ncat | purrs',
    'a mark of its own': 'ox@pulls, slowly\ncat@purrs',
    'arrays in JSON': '{"title": "Farm", "words": [["ox", "pulls, slowly"], ["cat", "purrs"]]}',
  }))
    it(`reads ${name}`, () =>
      assert.deepEqual(cellsOf(text), [
        ['ox', 'pulls, slowly'],
        ['cat', 'purrs'],
      ]));

  it('names the place where JSON breaks', () => {
    const text = '["ox", "cat" "hen"]';
    assert.deepEqual(
      tableOf(text).problems.map(({ code, start }) => [code, text.slice(start)]),
      [['bad-json', '"hen"]']],
    );
  });

  it('converts any text without throwing, with every problem inside it @slow', () => {
    const pieces = fc.constantFrom(
      ...'ox|Name|Score|145|X|,|;|\t|\n|\n|"| |#|## | - |=|[|]|{|}|:|<b>|---'.split('|'),
      '|',
    );
    holds(
      fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
        const text = parts.join('');
        for (const { problems } of [convertTable(text, {}), convertTable(text, { target: 'log' }), inPlace(text)])
          assert.ok(problems.every(({ start, end }) => start <= end && end <= text.length));
      }),
      1000,
    );
  });
});

describe('a table of themes', () => {
  it('has its words under that header, although each list comes three times', () => {
    const lists = ['robin, wren, heron', 'oak, ash, beech'];
    const rows = ['Birds', 'Trees', 'Wings', 'Woods', 'Nests', 'Leaves'].map(
      (theme, row) => `${theme},"${lists[row % 2]}"`,
    );
    assert.deepEqual(convertTable(`Theme,Words\n${rows.join('\n')}`, {}).table.roles, ['theme', 'word']);
  });
});

describe('a table in a word list', () => {
  it('gets one problem, whatever its cells hold', () =>
    assert.deepEqual(codes(parseWordList('No,Word,Clue\n1,ox,pulls 2 carts\n2,cat,has 9 lives').problems), [
      'looks-like-pairs',
    ]));

  it('keeps its rows where a columns line can say how to read them', () =>
    assert.equal(
      inPlace('# size: 9\nox\tpulls\ncat\tpurrs\n').text,
      '# size: 9\n# case: typed\n# columns: word, clue\nox\tpulls\ncat\tpurrs\n',
    ));

  it('is rewritten where a columns line would take a line of the list for a row', () =>
    assert.equal(
      inPlace('apple, pear, plum\n\n1,ox,it pulls a cart\n2,cat,it purrs all day\n3,hen,it lays an egg\n').text,
      '# case: typed\napple, pear, plum\n\nox = it pulls a cart\ncat = it purrs all day\nhen = it lays an egg\n',
    ));

  it('is rewritten where a columns line would change the puzzles below it', () =>
    assert.equal(
      inPlace('sun,Sonne\nmoon,Mond\nstar,Stern\n\n## Fruit\napple, pear\nplum, fig, lime\n').text,
      '# case: typed\nsun = Sonne\nmoon = Mond\nstar = Stern\n\n## Fruit\napple, pear\nplum, fig, lime\n',
    ));

  for (const text of [
    '# columns: clue, word, skip\nsun\tSonne\tnoun\nmoon\tMond\tnoun\n',
    '# columns: skip, skip, clue, word\n| 1 | sun | Sonne |\n| 2 | moon | Mond |\n',
  ])
    it(`starts from its “${text.split('\n')[0]}”`, () =>
      assert.deepEqual([inPlace(text).text, listOf(text)], [text, 'Sonne = sun\nMond = moon\n']));

  it('is not looked for in a plain list or an empty text', () =>
    assert.deepEqual(
      ['cow = it moos, loudly\npig', ''].map((text) => inPlace(text).problems[0].message),
      ['This is a word list already. “Generate Word Search” makes its puzzle.', 'There is no table in this text.'],
    ));

  it('says where its JSON breaks', () =>
    assert.match(parseWordList('["ox", "cat" "hen"]').problems[0].message, /not valid JSON from “"hen"/));

  it('is rewritten for themes, and keeps the comments', () =>
    assert.equal(
      inPlace('# for Monday\nFarm\tox\nSea\tcod\nFarm\then\n', { roles: ['theme', 'word'] }).text,
      '# case: typed\n# for Monday\n## Farm\nox\nhen\n\n## Sea\ncod\n',
    ));
});

describe('a table as a new list', () => {
  const FARM = ['ox', 'cat', 'hen', 'pig', 'cow', 'goat', 'duck', 'horse', 'sheep'];

  it('names a cloze, and takes its gap as the word', () => {
    const { text, problems } = convertTable('#separator:tab\n#html:true\nThe {{c1::ox}} pulls\tOchse\n', {
      roles: ['word', 'clue'],
    });
    assert.deepEqual([text, codes(problems)], [`${TYPED}ox = The ____ pulls; Ochse\n`, ['cloze']]);
  });

  it('counts the rows that it leaves out', () =>
    assert.deepEqual(codes(convertTable('Word,Clue\nox,pulls\n,neighs\ncat,purrs\nhen,clucks\nThe end', {}).problems), [
      'no-word',
      'not-a-row',
    ]));

  it('follows a second header that has the columns in another order', () =>
    assert.equal(listOf('Word|Clue\n-|-\nox|pulls\n\nClue|Word\n-|-\npurrs|cat'), 'ox = pulls\ncat = purrs\n'));

  it('warns of a quote that takes in rows', () =>
    assert.deepEqual(
      codes(convertTable('inch\t"a thumb\nfoot\ta shoe\nyard\ta step"\nmile\ta walk', { hasHeader: false }).problems),
      ['rows-in-quotes'],
    ));

  it('reads JSON below a comment, and in a code fence', () => {
    for (const text of ['// farm\n["ox", "cat"]', '```json\n["ox", "cat"]\n```\n'])
      assert.equal(listOf(text), 'ox\ncat\n');
  });

  it('knows a header that a program wrote', () =>
    assert.equal(listOf('dutch,english,part_of_speech,x1,x2\nos,ox,noun,,\nkat,cat,noun,,'), 'os = ox\nkat = cat\n'));

  it('only prints a noun’s gender', () =>
    assert.equal(listOf('rosa f.;rose\nhortus m. (horti);garden'), 'rosa (f.) = rose\nhortus (m.) (horti) = garden\n'));

  it('makes no words of clues that have no answers', () =>
    assert.deepEqual(codes(convertTable('No,Clue\n1,It pulls a heavy cart\n2,It purrs by the fire', {}).problems), [
      'empty-list',
    ]));

  it('makes no words of a header that has no rows', () =>
    assert.deepEqual(codes(convertTable('Word,Clue', {}).problems), ['empty-list']));

  it('names the row of a word that will need mending', () => {
    const text = 'Word,Clue\nr2d2,robot\ncat,purrs';
    const [{ code, start, end }] = convertTable(text, {}).problems;
    assert.deepEqual([code, text.slice(start, end)], ['errors-in-list', 'r2d2,robot']);
  });

  for (const [name, text, list] of [
    [
      'tables side by side',
      'English,Spanish,English,Spanish\nox,buey,cat,gato\npig,cerdo,,',
      'ox = buey\ncat = gato\npig = cerdo\n',
    ],
    [
      'the forms of verbs',
      'go, went, gone\tgehen\nsee, saw, seen\tsehen',
      'go (went, gone) = gehen\nsee (saw, seen) = sehen\n',
    ],
    [
      'themes in capitals and without',
      'Farm,ox\nfarm,goat\nFarm,cow\nSea,cod\nSea,crab\nsea,seal',
      '## Farm\nox\ngoat\ncow\n\n## Sea\ncod\ncrab\nseal\n',
    ],
    [
      'clues under two keys',
      '[{"word":"ox","clue":"pulls"},{"word":"cat","hint":"purrs"}]',
      'ox = pulls\ncat = purrs\n',
    ],
    ['short lists in JSON', '{"Sea":["cod","crab"],"Farm":["ox","pig"]}', '## Sea\ncod\ncrab\n\n## Farm\nox\npig\n'],
    ['a run of slashes', 'ox/////pulls\ncat/////purrs', 'ox = pulls\ncat = purrs\n'],
    [
      'words that could head a column',
      'aunt\tTante\ngerman\tdeutsch\nox\tOchse',
      'aunt = Tante\ngerman = deutsch\nox = Ochse\n',
    ],
    [
      'a list among many settings',
      JSON.stringify({ ...Object.fromEntries(FARM.slice(1).map((key) => [`${key} size`, 'big'])), words: FARM }),
      FARM.join('\n') + '\n',
    ],
    [
      'many words as keys, one with two clues',
      JSON.stringify({ ...Object.fromEntries(FARM.map((word) => [word, `${word} clue`])), ox: ['pulls', 'lows'] }),
      ['ox = pulls, lows\n', ...FARM.slice(1).map((word) => `${word} = ${word} clue\n`)].join(''),
    ],
    ['a program’s mark for an empty cell', 'Word,Clue\nox,NaN\ncat,purrs', 'ox\ncat = purrs\n'],
  ])
    it(`reads ${name}`, () => assert.equal(listOf(text), list));

  it('changes both columns of a pair with one choice', () =>
    assert.deepEqual(
      ['clue', 'theme', 'puzzle', 'skip'].map((role) => withRole(['skip', 'word', 'clue'], 1, role).join()),
      ['skip,clue,word', 'skip,theme,word', 'skip,puzzle,puzzle', 'skip,skip,clue'],
    ));

  it('finds the words under a header that says otherwise', () =>
    assert.equal(listOf('Score,Word\nox,1\ncat,2\nhen,3'), 'ox\ncat\nhen\n'));
});

describe('wordlane convert', () => {
  const { path, write, run } = useFolder();
  const convert = ({ text, flags = '' }) => {
    const { status, stdout, stderr } = wordlane(['convert', '-', ...flags.split(' ').filter(Boolean)], { input: text });
    assert.equal(status, 0, stderr);
    assert.match(stderr, /read with --to /);
    return stdout;
  };

  for (const { kind, words, clues, puzzles, ...table } of cases.lists)
    it(`makes a list of ${kind}`, () => {
      const lines = puzzles
        ? puzzles.flatMap((puzzle) => [`## ${puzzle.title}`, ...puzzle.words])
        : words.map((word, index) => `${word} = ${clues[index]}`);
      assert.deepEqual(convert(table).replace(TYPED, '').split('\n').filter(Boolean), lines);
    });

  for (const { kind, games, ...table } of cases.logs)
    it(`makes a log of ${kind}`, () => assert.deepEqual(gamesIn(convert(table)), games));

  it('writes a file, but neither over the table nor after an error', () => {
    write('farm.csv', 'Word,Clue\nox,pulls');
    assert.equal(run('convert', 'farm.csv', '-o', 'farm.words').status, 0);
    assert.equal(readFileSync(path('farm.words'), 'utf8'), `${TYPED}ox = pulls\n`);
    assert.equal(run('convert', 'farm.csv', '-o', 'farm.csv').status, 2);
    assert.equal(run('convert', 'farm.csv', '-o', 'farm.bowling').status, 1);
    assert.equal(existsSync(path('farm.bowling')), false);
  });

  it('refuses roles that it does not know, or has no columns for', () => {
    write('two.csv', 'ox,pulls\ncat,purrs');
    assert.match(run('convert', 'two.csv', '--columns', 'word,bowler').stderr, /--columns takes/);
    assert.match(run('convert', 'two.csv', '--columns', 'word,skip,clue').stderr, /names 3 columns/);
  });
});

describe('a table as a log', () => {
  for (const [name, text, totals, problems] of [
    [
      'totals under the games’ numbers',
      'Date,Game,Score\n2026-01-05,1,145\n2026-01-05,2,127\n2026-01-05,Total,272',
      [145, 127],
      [],
    ],
    [
      'rows of summaries',
      'Name|G1|G2\n-|-|-\nAnn|145|167\n**Avg**|145|167\nHigh game|145|167\nw/ hdcp|175|197',
      [145, 167],
      [],
    ],
    ['a row without a name', 'Name,G1,G2\nAnn,145,167\n,150,160', [145, 167, 150, 160], ['no-bowler']],
    ['a week not bowled', 'Name,Week 1,Week 2\nAnn,145,167\nBen,180,DNB', [145, 167, 180], []],
    ['a name that ends like an id', 'Date,Ann,David\n2026-01-05,145,120', [145, 120], []],
    ['a name that may be a maximum', 'Date,Ann,Max,Tom\n2026-01-05,145,120,165', [145, 165], ['unknown-columns']],
    [
      'gaps in JSON',
      '[{"name":"Ann","scores":[145,167,0]},{"name":"Ben","scores":[180,null,190]}]',
      [145, 167, 180, 190],
      ['zero-score'],
    ],
  ] as const)
    it(`is right or named with ${name}`, () => {
      const log = convertTable(text, {});
      assert.deepEqual([gamesIn(log.text).map(([, total]) => total), codes(log.problems)], [totals, problems]);
    });

  it('keeps bowlers apart who have only ids', () =>
    assert.deepEqual(gamesIn(listOf('BowlerID,Game,Score\n7,1,145\n7,2,160\n9,1,120')), [
      ['7', 145],
      ['7', 160],
      ['9', 120],
    ]));
});

describe('a table of scores, unasked', () => {
  for (const { kind, text, games, quiet } of cases.unasked)
    it(`is right or named with ${kind}`, () => {
      const said = parseGames(text).problems.filter(({ severity }) => severity !== 'info');
      assert.deepEqual(gamesIn(text), games ?? []);
      if (!games) assert.match(said[0].message, /Total Pins/);
      if (quiet) assert.deepEqual(said, []);
    });

  it('points at the first row with a 0', () => {
    const text = 'Name,Game 1,Game 2\nAnn,145,160\nBen,150,0';
    const [{ code, start, end }] = parseGames(text).problems;
    assert.deepEqual([code, text.slice(start, end)], ['zero-score', 'Ben,150,0']);
  });

  it('has a game under each day', () =>
    assert.deepEqual(gamesIn('Name,1/5,1/12\nAnn,145,160'), [
      ['Ann', 145],
      ['Ann', 160],
    ]));

  it('gets one problem if it is JSON', () =>
    assert.deepEqual(
      parseGames('[{"name":"Ann","score":145},\n{"name":"Ben","score":150}]').problems.map(({ message }) => message),
      ['This is a table in JSON. Make a log of it with “Read Table…” or “wordlane convert”.'],
    ));

  it('is not made a list of names because its scores are of no use', () =>
    assert.match(convertTable('Name,Games,Pins\nAnn,3,450\nBen,3,480', {}).problems[0].message, /several games/));

  it('names a column of numbers that it passes over', () =>
    assert.match(
      parseGames('Name,Score,Practice\nAnn,145,160\nBen,150,171').problems[0].message,
      /not counted: “Practice”/,
    ));
});
