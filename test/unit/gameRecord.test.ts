import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyEdits, TILE_LANGUAGES } from '../../src/engines/common';
import { completeLines, parseGcg, readRecord, writeTurn } from '../../src/engines/scrabble';
import { lexiconOf } from '../support/boards';
import { codes, holds } from '../support/fixtures';

const HEAD = '#player1 ann Ann Lee\n#player2 ben Ben\n';
const game = (...lines: string[]) => `${HEAD}${lines.join('\n')}\n`;
const JETON = '>ann: AEJNOST 8D JETON +40 40';
const EXAMPLE = readFileSync('examples/game.gcg', 'utf8');
const fixed = (text: string, index = 0) => applyEdits(text, parseGcg(text).problems[index].fixes![0].edits);
const completed = (text: string) => applyEdits(text, completeLines(text, readRecord(text)));

describe('a game record', () => {
  it('scores premiums once, cross words and the bingo', () => {
    const { players, turns, totals, board, problems } = parseGcg(game(JETON, '>ben: ?AEIRST I8 SATIrE +20 20'));
    assert.deepEqual(players[0], { nick: 'ann', name: 'Ann Lee' });
    assert.deepEqual(turns[1].play?.words, [
      { word: 'SATIrE', points: 7, arithmetic: '1 + 1×2 + 1 + 1 + 0 + 1×2' },
      { word: 'JETONS', points: 13, arithmetic: '8 + 1 + 1 + 1 + 1 + 1' },
    ]);
    assert.equal(board[11][8], 'r');
    assert.deepEqual([codes(problems), totals], [[], [40, 20]]);
    // (1 + 1 + 1 + 2 + 1 + 1 + 1×2) × 2 + 50
    assert.equal(parseGcg('Ann: 8F SARDINE').totals[0], 68);
  });

  it('gives one problem for a deleted play', () => {
    const { turns, totals } = parseGcg(EXAMPLE);
    for (const { start, end, points } of turns.slice(1, -3).filter(({ kind }) => kind === 'play')) {
      const read = parseGcg(EXAMPLE.slice(0, start) + EXAMPLE.slice(end));
      assert.deepEqual([codes(read.problems), read.totals], [['missing-turn'], totals]);
      assert.ok(read.problems[0].message.startsWith(`A turn of ${points} points`));
    }
  });

  it('reads every sort of turn', () => {
    const { turns, totals, board, problems } = parseGcg(
      game(
        JETON,
        '>ann: ABCDEFS (challenge) +5 45',
        '>ben: S 8D .....S +13 13',
        '>ben: S --  -13 0',
        '>ann: ABCDEFS -BCF +0 45',
        '>ben: -3 +0 0',
        '>ann:  - +0 45',
        '>ben: S (time) -10 -10',
        '>ann: (foul) +-6 39',
      ),
    );
    assert.deepEqual(problems, []);
    assert.equal(
      turns.map(({ kind }) => kind).join(' '),
      'play challenge play withdrawn exchange exchange pass time other',
    );
    assert.deepEqual([totals, board[7][8]], [[39, -10], null]);
  });

  for (const [line, total] of [
    ['>ben: BDEGIMP 7E BEDIM +28 28 BE, ET, DO, IN', 28],
    ['>ben: IIOUUVW -5 +0 0', 0],
    ['>ben: PASS -2 +0 0', 0],
    ['>ben: _ 7E BEDIM +28 28', 28],
    ['>ben: K E7 K. +6 6\n>ben: UNKNOWN (challenge) +5 11', 11],
  ] as const) {
    it(`reads ${line}`, () => {
      const { totals, problems } = parseGcg(game(JETON, line));
      assert.deepEqual([totals, problems], [[40, total], []]);
    });
  }

  it('reads back every turn that it writes', () => {
    const tiles = (minLength: number) =>
      fc.oneof(
        fc.constantFrom('PASS', 'TIME'),
        fc.string({ unit: fc.constantFrom('A', 'E', 'O', 'S', 'Ñ', '?', '[CH]'), minLength, maxLength: 7 }),
      );
    const { play } = parseGcg('Ann: 8H [CH]Os', { tiles: 'es' }).turns[0];
    const turns = fc.oneof(
      fc.record({ kind: fc.constantFrom('pass', 'withdrawn', 'challenge', 'time') }),
      fc.record({
        kind: fc.constant('exchange'),
        tiles: fc.oneof(tiles(1), fc.integer({ min: 1, max: 7 }).map(String)),
      }),
      fc.record({ kind: fc.constant('end'), tiles: tiles(1) }),
      fc.constant({ kind: 'other', word: 'foul' } as const),
      fc.constant({ kind: 'play', play } as const),
    );
    const figure = fc.integer({ min: -9, max: 9 });
    holds(
      fc.property(turns, tiles(0), figure, figure, (turn, rack, points, total) => {
        const [line] = readRecord(writeTurn('ann', { ...turn, rack, points, total }), 'es').lines;
        assert.deepEqual(
          [line.kind, line.rack?.text ?? '', line.points?.value, line.total?.value, line.isComplete],
          [turn.kind, rack, points, total, true],
        );
        if ('tiles' in turn) assert.equal(line.what.text, turn.tiles);
        if ('play' in turn) assert.deepEqual([line.at?.text, line.what.text], ['8H', '[CH]Os']);
      }),
    );
  });

  it('gives the same game however the file was saved', () => {
    const { totals, board } = parseGcg(EXAMPLE);
    for (const text of [
      `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`,
      EXAMPLE.replaceAll('\n', '\r'),
      EXAMPLE.replaceAll(' ', '\t').replaceAll('\n', ' \n\n  '),
      EXAMPLE.replaceAll(' ', '\u00a0').replaceAll('...', '…'),
      EXAMPLE.replace('\n>', '\n#unheard-of 1\nloose words\n>'),
    ]) {
      const read = parseGcg(text);
      assert.deepEqual([read.totals, read.board, read.problems], [totals, board, []]);
    }
  });

  it('leaves a play that a note quotes in the note', () => {
    const { turns } = parseGcg(game(JETON, '#note Better:', 'ann: 8H JETONS', '>ben: - +0 0'));
    assert.deepEqual(
      turns.map(({ note }) => note),
      ['Better:\nann: 8H JETONS', undefined],
    );
  });

  for (const [line, code, words] of [
    ['>ben: 1A CAT +15 15', 'bad-placement', /touches no tile/],
    ['>ben: 8M CATS +15 15', 'bad-placement', /off the board/],
    ['>ben: 16A CAT +15 15', 'bad-placement', /no square 16A/],
    ['>ben: D7 CAT +5 5', 'bad-placement', /D8 already holds J/],
    ['>ben: D8 ..M +12 12', 'bad-placement', /D9 is empty/],
    ['>ben: 8D JETON +12 12', 'bad-placement', /adds no tile/],
    ['>ben: D8 .OURNEYED +12 12', 'bad-placement', /off the board/],
    ['>ben: F7 S.RAINERS +60 60', 'bad-placement', /takes 8 tiles/],
    ['>ben: S 8I S +13 13', 'partial-word', /JETONS/],
    ['>ben: ABCDEFG 8D .....S +13 13', 'not-on-rack', /lacks S/],
    ['>ben: ABCDEFS 8D .....s +12 12', 'not-on-rack', /blank/],
    ['>ben: ABCDEFG -Z +0 0', 'not-on-rack', /lacks Z/],
    ['>ben: ABCDEFGH - +0 0', 'rack-too-long', /8 tiles/],
    ['>ben: J - +0 0', 'not-in-bag', /2 × J/],
    ['>ben: ??? - +0 0', 'not-in-bag', /3 blanks/],
    ['>ben: Ж - +0 0', 'unknown-tile', /no Ж/],
    ['>ben: -- -40 -40', 'bad-withdrawal', /has none/],
    ['>ben: 8D', 'bad-turn', /cannot be read/],
    ['>ben: - +0 0 0', 'bad-turn', /cannot be read/],
    ['>ben: - +0 0 ann: pass', 'bad-turn', /cannot be read/],
    ['>ben: - +0 0 --', 'bad-turn', /cannot be read/],
    ['>ben: - +0 0 (challenge)', 'bad-turn', /cannot be read/],
    ['>ben: -8 +0 0', 'bad-exchange', /exchange takes 8/],
    ['>benn: - +0 0', 'unknown-player', /counted for ben/],
    ['>ben: S 8D .....S +14 14', 'wrong-score', /scores 13, not 14: JETONS 13/],
    ['>ben: S 8D .....S +13 31', 'wrong-total', /13, not 31/],
    ['>b\ufffdn: \ufffd - +0 0', 'wrong-encoding', /Latin-1/],
    ['>ben: Ã„ 8D .....Ã„ +1 1', 'wrong-encoding', /garbled/],
  ] as const) {
    it(`finds ${code} in ${line}`, () => {
      const text = game(JETON, line);
      const { problems } = parseGcg(text);
      assert.deepEqual(codes(problems), [code]);
      assert.match(problems[0].message, words);
      assert.ok(problems[0].start >= text.lastIndexOf('>'));
    });
  }

  it('reports a turn that lacks its colon, and passes over prose', () => {
    for (const line of ['Ben I8 SAT', 'I8 SAT', 'Ben; AST I8 SAT +17 17', 'ben pass', 'Ann --', 'Ann (time) -100'])
      assert.deepEqual(codes(parseGcg(game(JETON, line)).problems), ['bad-turn'], line);
    for (const line of ['Ben was late', '---', 'Round 3', 'pass', 'Ann'])
      assert.deepEqual(parseGcg(game(JETON, line)).problems, [], line);
  });

  it('hints at a turn that is read as part of a note', () => {
    const hints = (line) => codes(parseGcg(game(JETON, '#note Hm', line, '>ann: - +0 40')).problems);
    assert.deepEqual(['Ben: I8 SAT', 'Ben: I8 SA T', 'Ben I8 SAT', 'Better: a bingo'].map(hints), [
      ['turn-in-note'],
      ['turn-in-note'],
      ['turn-in-note'],
      [],
    ]);
  });

  it('wants the first word on the centre', () => assert.match(parseGcg('Ann: 1A CAT').problems[0].message, /centre/));

  it('hints at a word outside the lexicon, unless it was withdrawn', () => {
    const lexicon = lexiconOf('en', 'jeton');
    const text = game(JETON, '>ben: S 8D .....S +13 13');
    assert.deepEqual(
      parseGcg(text, { lexicon }).problems.map(({ code, severity }) => [code, severity]),
      [['unknown-word', 'info']],
    );
    assert.deepEqual(parseGcg(`${text}>ben: S -- -13 0`, { lexicon }).problems, []);
  });

  it('refuses more than 1,000 turns', () => {
    const passes = (count: number) => codes(parseGcg(HEAD + '>ann: - +0 0\n'.repeat(count)).problems);
    assert.deepEqual([passes(1000), passes(1001)], [[], ['too-large']]);
  });

  it('keeps every problem inside any text', () => {
    const pieces =
      '>ann: |ben:|8H |H8 |A1 |CAT |c.T |[CH] |-- |- |-3 |(AB) |(time) |+5 |-5 |7 |? |\n|\n|#note |#rack1 |Ä'.split(
        '|',
      );
    holds(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
        const text = parts.join('');
        for (const { start, end } of parseGcg(text).problems)
          assert.ok(0 <= start && start <= end && end <= text.length);
      }),
    );
  });
});

describe('one slip in a record', () => {
  const { lines, totals } = readRecord(EXAMPLE);
  const changed = (span, text: string, source = EXAMPLE) => applyEdits(source, [{ ...span, text }]);
  /** A miscount as a scorekeeper makes it: every later total of that player carries it. */
  const miscounted = (source: string, index: number, by: number) => {
    const all = readRecord(source).lines;
    const own = all.slice(index).filter(({ nick }) => nick.text === all[index].nick.text);
    return applyEdits(source, [
      { ...all[index].points!, text: `+${all[index].points!.value + by}` },
      ...own.map(({ total }) => ({ ...total!, text: String(total!.value + by) })),
    ]);
  };

  it('is one problem with one fix, whether later totals carry it or not', () => {
    for (const index of [0, 5, 16, lines.length - 1]) {
      for (const text of [
        miscounted(EXAMPLE, index, 3),
        changed(lines[index].points, '+199'),
        changed(lines[index].total, '999'),
      ]) {
        const read = parseGcg(text);
        assert.deepEqual([read.problems.length, read.totals], [1, totals]);
        assert.equal(fixed(text), EXAMPLE);
      }
    }
  });

  it('does not hide a second, and the two are fixed in either order', () => {
    const text = miscounted(miscounted(EXAMPLE, 2, 3), 8, 4);
    assert.equal(parseGcg(text).problems.length, 2);
    assert.deepEqual([fixed(fixed(text)), fixed(fixed(text, 1))], [EXAMPLE, EXAMPLE]);
  });

  it('is one problem with the withdrawal of its play', () => {
    const text = game('>ann: 8D JETON +42 42', '>ann: -- -42 0');
    assert.equal(fixed(text), game('>ann: 8D JETON +40 40', '>ann: -- -40 0'));
  });

  it('in a square, a letter or a whole line does not spoil the plays that build on it', () => {
    for (const { at, what } of lines.slice(1, 9)) {
      const turned = changed(at, at!.text.replace(/^(\d+)(\w)$|^(\D)(\d+)$/, '$2$1$4$3'));
      for (const text of [turned, changed(what, what.text.replace(/[A-Z]/, 'Q')), changed(what, '$ %')])
        assert.equal(parseGcg(text).problems.length, 1, text);
    }
    assert.equal(fixed(changed(lines[1].at, '1A')), EXAMPLE);
  });
});

describe('the tile set of a record', () => {
  it('scores in each of the eight', () =>
    assert.deepEqual(
      TILE_LANGUAGES.map((tiles) => parseGcg('Ann: 8H MAZE', { tiles }).totals[0]),
      [30, 16, 28, 30, 26, 18, 10, 22],
    ));

  it('reads a Spanish digraph as one tile, with brackets or without', () => {
    for (const line of [
      '[CH]OO[RR] 8H [CH]O[RR]O',
      'CHOORR 8H CHORRO',
      'ACHEOORRS 8H CHORRO',
      '|CH|OO|RR| 8H |CH|O|RR|O',
    ]) {
      const { board, problems } = parseGcg(game('#tile-distribution spanish', `>ann: ${line} +30 30`));
      assert.deepEqual([board[7].slice(7, 12), problems], [['CH', 'O', 'RR', 'O', null], []]);
    }
  });

  it('tells from the turn which letters of a Spanish rack are one tile', () => {
    for (const [line, rack] of [
      ['ALLORRST 8H LA +4 4', 'ALLO[RR]ST'],
      ['ACHEORST -CH +0 0', 'A[CH]EORST'],
      ['ACHEORS -CH +0 0', 'ACHEORS'],
      ['CH (CH) -5 -5', '[CH]'],
      ['CH (CH) -7 -7', 'CH'],
    ]) {
      const { turns, problems } = parseGcg(game(`>ann: ${line}`), { tiles: 'es' });
      assert.deepEqual([turns[0].rack, codes(problems)], [rack, line.includes('(') ? ['bad-ending'] : []]);
    }
  });

  it('is offered where its letters show it', () => {
    const text = game('>ann: 8H ŻÓŁW +28 28');
    const { tiles, totals, problems } = parseGcg(text);
    assert.deepEqual([tiles, totals[0], codes(problems)], ['pl', 28, ['unnamed-tile-set']]);
    assert.equal(parseGcg(text.replace('+28', '+26')).tiles, 'pl');
    assert.equal(fixed(text), game('#tile-distribution polish', '>ann: 8H ŻÓŁW +28 28'));
  });

  it('is offered where only its scores show it', () => {
    const { tiles, problems } = parseGcg(EXAMPLE.replace(/#tile.*/, ''), { tiles: 'fr' });
    assert.deepEqual([tiles, codes(problems)], ['en', ['unnamed-tile-set']]);
  });

  it('is one problem where Wordlane lacks it', () =>
    assert.deepEqual(codes(parseGcg(game('#tile-distribution norwegian', '>ann: ÅS 8H ÅS +10 10')).problems), [
      'unknown-tile-set',
    ]));
});

describe('a typed turn', () => {
  it('is completed to GCG, with the players', () =>
    assert.equal(
      completed('Ann: 8D JETON\r\nBen: 8d jetons\r\nCy: pass\r\nDee Dee: -abc\r\nann: D8 JaM\r\nAnn: --\r\n'),
      [
        ...['#player1 Ann Ann', '#player2 Ben Ben', '#player3 Cy Cy', '#player4 Dee_Dee Dee Dee'],
        ...['>Ann: EJNOT 8D JETON +40 40', '>Ben: S 8D .....S +13 13', '>Cy: _ - +0 0', '>Dee_Dee: ABC -ABC +0 0'],
        ...['>Ann: ?M D8 .aM +11 51', '>Ann: ?M -- -11 40', ''],
      ].join('\r\n'),
    ));

  for (const [typed, word] of [
    ['8H Ox', 'OX'],
    ['8H ox', 'OX'],
    ['8H oX', 'oX'],
    ['?OX 8H Ox', 'OX'],
    ['?O 8H Ox', 'Ox'],
    ['8H Ox 2', 'Ox'],
    ['8H Ox 18', 'OX'],
    ['??C 8H Cat', 'Cat'],
  ]) {
    it(`has the word ${word} in ${typed}`, () => {
      const { turns, problems } = parseGcg(game(`Ann: ${typed}`));
      assert.deepEqual([turns[0].word, codes(problems)], [word, ['incomplete-turn']]);
    });
  }

  it('has a blank where the rack that was given for it fits no other way', () =>
    assert.deepEqual(
      ['?EGMRUU', '?AGMRUU', 'EGMRUU'].map(
        (rack) => parseGcg(game(JETON, `#rack2 ${rack}`, 'Ben: D8 Ja')).turns[1].word,
      ),
      ['Ja', 'JA', 'JA'],
    ));

  it('has no blanks for a bracket round its capital', () =>
    assert.equal(parseGcg(game(JETON, 'Ben: D8 (J)am')).turns[1].word, 'JAM'));

  it('takes the rack that was given for it', () =>
    assert.equal(completed(game('#rack1 AEJNOST', 'Ann: 8D JETON')), game(JETON)));

  it('withdraws a play with its rack', () =>
    assert.equal(completed(game(JETON, 'Ann: --')), game(JETON, '>ann: AEJNOST -- -40 0')));

  it('counts before that, by nick or by name, also under a note', () => {
    const { totals, problems } = parseGcg(game('#note Hello', 'Ann Lee: 8D JETON'));
    assert.deepEqual([totals, codes(problems)], [[40, 0], ['incomplete-turn']]);
  });

  it('stays as it is when it is wrong, and so do those after it', () => {
    for (const line of ['Ann: 1A JETON', 'Ann: 8D JETON 38', 'Anne: 8D JETON', 'Ann: 8D']) {
      const text = game(line, 'Ben: pass');
      assert.equal(completed(text), text);
    }
  });
});
