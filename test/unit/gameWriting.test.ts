import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { applyAction, newGame } from '../../src/app/game/applyAction';
import { computerGameOf, dealOf } from '../../src/app/game/deal';
import { applyEdits, finish, formatPhrase } from '../../src/engines/common';
import { openLexicon } from '../../src/engines/lexicon';
import {
  chooseMove,
  completeLines,
  isOver,
  placedBy,
  readRack,
  readRecord,
  without,
  type Turn,
} from '../../src/engines/scrabble';
import stored from '../fixtures/release/0.2.0/games.json';
import { lexiconOf } from '../support/boards';
import { strictProblem } from '../support/strictGcg';

const lexicon = openLexicon(readFileSync('media/lexicons/en.dawg'));
const EXAMPLE = readFileSync('examples/game.gcg', 'utf8');
const HEAD = '#player1 Ann Ann\n#player2 Ben Ben\n';
const JETON = '>Ann: EJNOT 8D JETON +40 40\n';

const completed = (text: string, options = {}, tiles?: string) =>
  applyEdits(text, completeLines(text, readRecord(text, tiles), options));
const entered = (text: string, line: string) => {
  const typed = `${text}${line}\n`;
  return completed(typed, { cursor: typed.length });
};
const after = (text: string, action, player = 0, words = lexicon) => {
  const outcome = finish(applyAction(text, player, action, { lexicon: words }));
  return 'text' in outcome ? outcome.text : assert.fail(formatPhrase(outcome.refusal));
};

/** Plays the human's side to the end. */
function playedOut(text: string, words = lexicon) {
  for (let record = readRecord(text); !isOver(record); record = readRecord(text)) {
    const { board, racks, tiles } = record;
    const choice = chooseMove({ board, rack: racks[0], totals: [0, 0] }, words);
    const action = !choice
      ? { type: 'pass' }
      : 'at' in choice
        ? { type: 'play', placed: placedBy(choice, board, tiles) }
        : { type: 'exchange', tiles: choice.exchange };
    text = after(text, action, 0, words);
  }
  return text;
}

describe('the strict reader', () => {
  for (const [text, reason] of [
    [`${HEAD}>Ann:  - +0 0`, /no known form/],
    [`${HEAD}>Ann: AB -3 +0 0`, /off the rack/],
    ['#player1 Ann\n#player2 Ben Ben', /full name/],
    [`${HEAD}#rack2 QI\n${JETON}`, /below #rack/],
    [`${HEAD}#title Zoë`, /encoding/],
    [EXAMPLE.replace('IQ J1', 'Q J1'), /after the end/],
  ] as const)
    it(`refuses a record for “${reason.source}”`, () => assert.match(strictProblem(text) ?? '', reason));
});

describe('a whole game opens in other programs', function () {
  this.timeout(60_000);
  const computerGame = (seed: string, words = lexicon) =>
    playedOut(newGame(['Zoë', 'Computer'], 'en', { level: 'medium', seed }), words);
  let games: string[];
  before(() => (games = [EXAMPLE, ...['one', 'two'].map((seed) => computerGame(seed))]));

  const names = ['Zoë', 'Ben'];
  const typedLine = ({ player, kind, at, word, tiles }: Turn) =>
    `${names[player]}: ${kind === 'play' ? `${at} ${word}` : kind === 'end' ? `(${tiles})` : `-${tiles ?? ''}`}`;
  /** The same game, with no tile on a rack that the player did not hold. */
  const assertOpens = (text: string, original: string) => {
    const [record, { turns, totals }] = [readRecord(text), readRecord(original)];
    assert.deepEqual([strictProblem(text), record.problems, record.totals], [undefined, [], totals]);
    for (const [index, { rack }] of record.turns.entries())
      assert.deepEqual(without(readRack(rack), readRack(turns[index].rack)), []);
    assert.equal(completed(text), text);
  };

  it('against the computer, played out or passed out', () => {
    for (const text of [...games, computerGame('one', lexiconOf('en', 'zzz'))])
      assert.equal(strictProblem(text), undefined);
  });

  it('typed without racks, and formatted or entered line by line', () => {
    for (const original of games) {
      const lines = readRecord(original).turns.map(typedLine);
      assertOpens(completed(lines.join('\n')), original);
      assertOpens(lines.reduce(entered, ''), original);
    }
  });

  it('laid on the board without racks', () => {
    for (const original of games) {
      let text = newGame(names, 'en');
      for (const { kind, player, play, tiles } of readRecord(original).turns)
        text = after(text, { type: kind === 'end' ? 'resume' : kind, placed: play?.placed, tiles }, player);
      assertOpens(text, original);
    }
  });

  it('begun with 0.2.0, whose deal goes on', () => {
    const [{ text, dealt }] = stored;
    const ended = playedOut(text);
    const record = readRecord(ended);
    const { turns } = dealOf(record, computerGameOf(record)!);
    assert.deepEqual(
      [strictProblem(ended), turns.slice(0, dealt.length).map(({ rack }) => rack.join(''))],
      [undefined, dealt],
    );
  });
});

describe('completing a record', () => {
  for (const [name, typed, written] of [
    ['gives a pass the tiles that are played next', 'Ann: pass\nAnn: 8D JETON', `>Ann: EJNOT - +0 0\n${JETON}`],
    [
      'gives a pass the tiles that were kept',
      'Ann: JETONAS 8D JETON\nAnn: -',
      '>Ann: JETONAS 8D JETON +40 40\n>Ann: AS - +0 40\n',
    ],
    ['proves nothing across a draw', 'Ann: -3\nAnn: 8D JETON', `>Ann: _ -3 +0 0\n${JETON}`],
    [
      'gives a challenge the next rack',
      `${JETON}Ann: (challenge)\nAnn: -QV`,
      `${JETON}>Ann: QV (challenge) +5 45\n>Ann: QV -QV +0 45\n`,
    ],
    ['keeps the cross words', '>Ann: 8D JETON +40 40 JETON, ET', '>Ann: EJNOT 8D JETON +40 40 JETON, ET\n'],
    ['mends a pass of 0.2.0', `>Ann:  - +0 0\n${JETON.trim()}`, `>Ann: EJNOT - +0 0\n${JETON}`],
    [
      'moves a rack that is still held below the turn and its note',
      '#rack2 QI\nAnn: 8D JETON\n#note Hm',
      `${JETON}#note Hm\n#rack2 QI\n`,
    ],
    ['uses that rack up', `#rack2 QI\n${JETON}Ben: pass`, `${JETON}>Ben: QI - +0 0\n`],
    ['leaves complete lines alone where one is wrong', '>Ann: 8D JETON +41 41', '>Ann: 8D JETON +41 41\n'],
  ])
    it(name, () => assert.equal(completed(`${HEAD}${typed}\n`), HEAD + written));

  it('gives each player a full name', () =>
    assert.equal(completed('#player1 Ann\n#player2 Ben\nAnn: 8D JETON\n'), HEAD + JETON));

  it('names the encoding first, where it is UTF-8 and matters', () => {
    const written = '#player1 Zoë Zoë\n>Zoë: EJNOT 8D JETON +40 40';
    assert.deepEqual(
      [true, false].map((isUtf8) => completed('Zoë: 8D JETON', { isUtf8 })),
      [`#character-encoding UTF-8\n${written}`, written],
    );
  });

  it('names tiles that only the setting gave', () =>
    assert.match(completed(`${HEAD}Ann: 8H ZU`, {}, 'de'), /Ben\n#tile-distribution german\n>Ann: UZ 8H ZU \+8 8$/));

  it('changes nothing on Enter without a typed turn, and nothing below the cursor', () => {
    const above = '#player1 Ann\n#player2 Ben\n#rack2 QI\n>Ann: 8D JETON +40 40\n';
    assert.equal(completed(`${above}Ben: pass`, { cursor: above.length }), `${above}Ben: pass`);
    const typed = `${HEAD}#rack2 QI\nAnn: 8D JETON\n`;
    assert.equal(completed(`${typed}Ben: pass`, { cursor: typed.length }), `${HEAD}#rack2 QI\n${JETON}Ben: pass`);
  });

  it('is undone by Take back, where a pass had its rack from that play', () => {
    const passed = entered(entered(HEAD, 'Ann: pass'), 'Ben: pass');
    assert.equal(after(entered(passed, 'Ann: 8D JETON'), { type: 'takeBack' }), passed);
  });
});

describe('a record whose players are declared with a gap', () => {
  for (const head of ['#player2 Ben Ben\n', '#player1\n#player2 Ben Ben\n']) {
    it(`gives the free number to the other player, once: ${JSON.stringify(head)}`, () => {
      const once = completed(head + JETON);
      assert.deepEqual([once, completed(once)], [`${head}#player1 Ann Ann\n${JETON}`, once]);
      for (const text of [head + JETON, once]) assert.deepEqual(readRecord(text).totals, [40, 0]);
    });
  }
});
