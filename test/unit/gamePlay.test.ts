import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyAction, newGame, variation } from '../../src/app/game/applyAction';
import { computerGameOf, dealOf } from '../../src/app/game/deal';
import { dropAt, moveCaret, NO_DRAFT, recallTile, typeLetter, type DraftPlay } from '../../src/app/game/draft';
import { tilesInHand } from '../../src/app/game/pendingMove';
import { editBetween } from '../../src/app/game/recordEditor';
import { reviewing } from '../../src/app/game/review';
import { AT_THE_END, snapshotAt, stepAt } from '../../src/app/game/snapshot';
import { applyEdits, CancelledError, finish, formatPhrase, run, tileSet } from '../../src/engines/common';
import { openLexicon } from '../../src/engines/lexicon';
import { chooseMove, isOver, placedBy, readRack, readRecord, readStart } from '../../src/engines/scrabble';
import { boardWith, lexiconOf, shortWords } from '../support/boards';

const lexicon = openLexicon(readFileSync('media/lexicons/en.dawg'));
const EXAMPLE = readFileSync('examples/game.gcg', 'utf8');

/** The new text, or the refusal. */
const said = (change) => {
  const outcome = finish(change);
  return ('text' in outcome ? outcome.text : formatPhrase(outcome.refusal)) as string;
};
const reviewGame = (record, words, rudeWords, control = {}) =>
  run(reviewing(record, { lexicon: words, rudeWords }), control);
const after = (text: string, action, player = 0, words = lexicon) =>
  said(applyAction(text, player, action, { lexicon: words }));
const play = (text: string, at: string, word: string) => {
  const { board, tiles } = readRecord(text);
  return { type: 'play', placed: placedBy({ at, word, points: 0, leave: '' }, board, tiles) } as const;
};
const endOf = (text: string, options = {}) => {
  const record = readRecord(text);
  return snapshotAt(record, stepAt(record, AT_THE_END), { lexicon, ...options });
};

describe('keeping score at a table', () => {
  const START = newGame(['Ann', 'Ben Lee', 'Cy'], 'en');
  const opened = after(START, play(START, '8D', 'JETON'));

  it('writes each turn, and hands the move on', () => {
    assert.equal(opened, `${START}>Ann: EJNOT 8D JETON +40 40\n`);
    const text = after(after(opened, { type: 'exchange', tiles: '3' }, 1), { type: 'pass' }, 2);
    assert.equal(text, `${opened}>Ben_Lee: _ -3 +0 0\n>Cy: _ - +0 0\n`);
    assert.deepEqual(
      [opened, text].map((each) => endOf(each).nextTurn?.player),
      [1, 0],
    );
  });

  it('uses a rack that was entered, and keeps the others', () => {
    const racked = after(after(START, { type: 'rack', rack: 'jetonas' }), { type: 'rack', rack: 'QI' }, 1);
    assert.equal(after(racked, play(START, '8D', 'JETON')), `${START}>Ann: AEJNOST 8D JETON +40 40\n#rack2 QI\n`);
    assert.equal(after(racked, play(START, '8H', 'CAT')), 'The rack AEJNOST lacks C.');
  });

  it('refuses tiles that the bag no longer has', () => {
    assert.match(after(opened, play(opened, 'E7', 'JET'), 1), /^That makes 2 × J/);
    assert.match(after(opened, { type: 'rack', rack: 'J' }, 1), /not left to draw: J/);
  });

  it('writes both outcomes of a challenge', () =>
    assert.deepEqual(
      ['withdraw', 'uphold'].map((type) => readRecord(after(opened, { type })).totals[0]),
      [0, 45],
    ));

  it('takes a turn back with its note, and keeps lines that it does not know', () =>
    assert.equal(
      after(`${opened}#note Good\nvery good\n#clock 12:00\n`, { type: 'takeBack' }),
      `${START}#clock 12:00\n`,
    ));

  it('takes back no turn above a mistyped one that its note has swallowed', () =>
    assert.match(
      after(`${opened}#note Good\nBen Lee: I8 SA T`, { type: 'takeBack' }),
      /“Ben Lee: I8 SA T” cannot be read/,
    ));

  it('takes back no turn above a line that it cannot read', () => {
    for (const line of ['Cy: 8D', '>Cy: 8D', 'Bne: 8D'])
      assert.equal(
        after(`${opened}${line}\n`, { type: 'takeBack' }),
        `“${line}” cannot be read as a turn. Mend or delete that line first.`,
      );
    assert.equal(after(`${opened}Cy: 1A CAT\n`, { type: 'takeBack' }), opened);
  });

  it('counts the last tiles from what the board leaves', () => {
    const text = EXAMPLE.slice(0, EXAMPLE.lastIndexOf('>'));
    assert.equal(endOf(text).nextTurn?.awaits, 'count');
    assert.equal(after(text, { type: 'resume' }), EXAMPLE);
  });

  it('does not write into a garbled file, or on a board that lacks a play', () => {
    assert.match(after(`${START}#note \ufffd`, { type: 'pass' }), /own encoding/);
    assert.match(after(`${START}Ann: 1A CAT`, { type: 'pass' }), /not complete/);
  });

  it('changes no more of a document than it must', () => {
    for (const [before, next] of [
      ['a\r\nb\r\n', 'a\r\nc\r\nb\r\n'],
      ['aa', 'aaa'],
      ['a\r\nb\r\n', 'a\r\n'],
    ])
      assert.equal(applyEdits(before, [editBetween(before, next)]), next);
    assert.deepEqual(editBetween(START, opened), {
      start: START.length,
      end: START.length,
      text: opened.slice(START.length),
    });
  });
});

describe('a game against the computer', () => {
  const start = (level, seed = 'one') => newGame(['You', 'Computer'], 'en', { level, seed });
  const next = (text: string, words = lexicon) => {
    const { board, racks } = readRecord(text);
    const choice = chooseMove({ board, rack: racks[0], totals: [0, 0] }, words, { level: 'medium' });
    const action = !choice
      ? { type: 'pass' }
      : 'at' in choice
        ? play(text, choice.at, choice.word)
        : { type: 'exchange', tiles: choice.exchange };
    return after(text, action, 0, words);
  };

  it('deals as it did when a stored game was begun', () => assert.equal(readRecord(start('easy')).racks[0], 'EGMNRTU'));

  for (const level of ['easy', 'medium', 'best']) {
    it(`is a valid record after every turn, and hides the computer's rack until the end (${level})${level === 'easy' ? '' : ' @slow'}`, function () {
      this.timeout(30_000);
      let text = start(level);
      for (let record = readRecord(text); !isOver(record); record = readRecord((text = next(text)))) {
        assert.deepEqual([record.problems, record.racks[1]], [[], '']);
        for (const { rack, play } of record.turns.filter(({ player }) => player === 1))
          assert.equal(readRack(rack).length, play?.placed.length ?? 0);
      }
      const { turns, problems } = readRecord(text);
      assert.deepEqual(problems, []);
      assert.ok(turns.every(({ kind, rack, held }) => kind === 'end' || readRack(rack).length === held));
    });
  }

  it('finds the same tiles again after an exchange that does not name them', () => {
    const few = lexiconOf('en', 'zzz');
    const text = after(start('medium'), { type: 'pass' }, 0, few);
    assert.match(text, />Computer: _ -\d \+0 0\n#note Rack places [\d ]+\n#rack1/);
    const racksOf = (each: string) => dealOf(readRecord(each), computerGameOf(readRecord(each))!).racks;
    const ended = next(next(text, few), few);
    assert.notDeepEqual(racksOf(text)[1], racksOf(start('medium'))[1]);
    assert.doesNotMatch(ended, /Rack places|-\d \+0/);
    const record = readRecord(ended);
    assert.deepEqual(
      [isOver(record), record.problems, dealOf(record, computerGameOf(record)!).invalidTurn],
      [true, [], undefined],
    );
  });

  it('takes back both moves, and deals the same tiles again', () => {
    const first = next(start('medium'));
    const second = next(first);
    assert.equal(after(second, { type: 'takeBack' }), first);
    assert.equal(next(first), second);
  });

  it('refuses a word outside the lexicon, and tiles that were not dealt', () => {
    const text = start('easy');
    assert.match(after(text, play(text, '8B', readRecord(text).racks[0].replace('?', 'q'))), /^Not in the lexicon/);
    const forged = `${text}You: 8H JAZz\n`;
    assert.match(after(forged, { type: 'resume' }), /^Turn 1 does not fit/);
    assert.equal(after(forged, { type: 'takeBack' }), text);
  });

  it('gives a hint only on request', () => {
    assert.equal(endOf(start('easy')).advice, undefined);
    assert.ok('suggestions' in endOf(start('easy'), { wantsHint: true }).advice!);
  });
});

describe('looking back at a game', () => {
  const words = lexiconOf('en', 'at cat cats');
  const TEXT = '#player1 a\n#player2 b\n>a: ACIIITU 8H AT +4 4\n#note Hm\n>b: C 8G C.. +5 5\n';

  it('shows the board after the turn at the cursor, and the best plays before it', () => {
    const record = readRecord(TEXT);
    assert.deepEqual(
      [0, TEXT.indexOf('Hm'), TEXT.length - 1, TEXT.length].map((at) => stepAt(record, at)),
      [2, 0, 1, 2],
    );
    const { board, players, unseen, advice, nextTurn: entry } = snapshotAt(record, 0, { lexicon: words });
    assert.deepEqual(
      [board, players.map(({ total }) => total), unseen.length, entry],
      [boardWith({ '8H': 'AT' }), [4, 0], 93, undefined],
    );
    assert.ok(
      advice &&
        'suggestions' in advice &&
        advice.suggestions.some(({ move, points }) => move?.['word'] === 'CAT' && points === 10),
    );
  });

  it('plays another move in a copy', () =>
    assert.equal(
      said(variation(TEXT, 0, play('', '8H', 'CAT'), {})),
      '#player1 a a\n#player2 b b\n>a: ACIIITU 8H CAT +10 10\n',
    ));

  it('reviews the turns whose rack is known', async () => {
    const review = await reviewGame(readRecord(TEXT, 'it'), lexiconOf('it', 'at cat'), false);
    assert.deepEqual(
      [review.skipped, review.basis, review.turns.map(({ best, givenUp }) => [best.move.word, givenUp])],
      [1, 'points', [['CAT', 4]]],
    );
  });

  it('gives up nothing with the best move, from the opening to the endgame @slow', async () => {
    const lexicon = shortWords();
    const turns = (await reviewGame(readRecord(EXAMPLE), lexicon, false)).turns.filter(({ best }) => best);
    for (const { step, best } of [turns[0], turns[15], turns.at(-4)!, turns.at(-1)!]) {
      const text = said(variation(EXAMPLE, step, best!.action, { lexicon }));
      const review = await reviewGame(readRecord(text), lexicon, false);
      assert.ok(review.turns.at(-1)!.givenUp < 1e-3, `step ${step}`);
    }
  });

  it('stops a review when it is cancelled', () =>
    assert.rejects(reviewGame(readRecord(EXAMPLE), lexicon, false, { signal: AbortSignal.abort() }), CancelledError));
});

describe('laying a word', () => {
  const board = boardWith({ '8H': 'T' });
  const draftOf = (keys: string, at: string, rack?: string, language = 'en') =>
    Array.from(keys).reduce<DraftPlay>(
      (draft, key) =>
        typeLetter(draft, key, { board, set: tileSet(language), rack: rack ? readRack(rack) : undefined }),
      { placed: [], caret: readStart(at) },
    );
  const typed = (...args: Parameters<typeof draftOf>) =>
    draftOf(...args)
      .placed.map(({ column, tile }) => `${column}${tile}`)
      .join(' ');

  it('takes the tiles of the board typed or left out', () =>
    assert.deepEqual([typed('cats', '8F'), typed('cas', '8F')], ['5C 6A 8S', '5C 6A 8S']));

  it('uses a blank when asked, or when the rack has no such tile', () =>
    assert.deepEqual([typed('?ca', '8F'), typed('ca', '8F', 'A?'), typed('ca', '8F', 'A')], ['5c 6A', '5c 6A', '']));

  it('says why a letter is not laid, past the edge or off the rack', () => {
    assert.deepEqual([typed('ab', '8O'), typed('ß', '8O')], ['14A', '']);
    assert.deepEqual(
      [draftOf('ab', '8O'), draftOf('ab', '8A', 'A'), draftOf('ba', '8A', 'A')].map(
        ({ refusal }) => refusal && formatPhrase(refusal),
      ),
      [
        'B does not fit: the word runs off the board. Press Backspace.',
        'B cannot be laid there from this rack. Press Backspace.',
        'B cannot be laid there from this rack. Press Backspace.',
      ],
    );
  });

  it('lays no letter after a refused one', () => assert.equal(typed('gaum', '8A', 'GMU'), '0G'));

  it('leaves the other tiles in hand as they were arranged', () =>
    assert.deepEqual(
      [[], [3, 2, 1, 0], [6, 1]].map((order) =>
        tilesInHand({ mode: 'lay', draft: draftOf('a', '8A') }, readRack('AABC'), order),
      ),
      [
        [1, 2, 3],
        [3, 2, 0],
        [0, 2, 3],
      ],
    ));

  it('makes one tile of a digraph', () => {
    for (const rack of [undefined, '[CH]A', 'C[CH]A']) assert.equal(typed('cha', '8F', rack, 'es'), '5CH 6A');
    assert.equal(typed('cha', '8F', 'C?A', 'es'), '5ch 6A');
  });

  it('turns on a second click, and drops and lifts tiles', () => {
    const spot = { row: 6, column: 7 };
    assert.equal(moveCaret(moveCaret(NO_DRAFT, spot), spot).caret?.down, true);
    assert.equal(dropAt(NO_DRAFT, 'A', { row: 7, column: 7 }, board), undefined);
    assert.deepEqual(recallTile(dropAt(NO_DRAFT, 'A', spot, board)!), moveCaret(NO_DRAFT, spot));
  });
});
