import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { advise } from '../../src/app/game/advice';
import { reviewing } from '../../src/app/game/review';
import { positionAt } from '../../src/app/game/positionAt';
import { applyAction, newGame } from '../../src/app/game/applyAction';
import { nextTurnOf } from '../../src/app/game/nextTurn';
import { solveEndgame } from '../../src/engines';
import { finish, formatPhrase } from '../../src/engines/common';
import { openLexicon } from '../../src/engines/lexicon';
import { ENDGAME_STEPS, isOver, MoveFinder, mustEnd, readRecord, writeTiles } from '../../src/engines/scrabble';
import { lexiconOf, shortWords } from '../support/boards';

const lexicon = shortWords();
const record = readRecord(readFileSync('examples/game.gcg', 'utf8'));

describe('a review', () => {
  const endgameTurns = (review) => review.turns.filter(({ best }) => best?.endgame);

  it('charges a move of the endgame what it loses against the best play to the end', async () => {
    const turns = endgameTurns(finish(reviewing(record, { lexicon })));
    const values: number[] = [];
    for (const { step } of turns) {
      const position = positionAt(record, step, record.turns[step].player, record.turns[step].rack);
      const opponentRack = writeTiles(MoveFinder.of(position, lexicon)!.unseen);
      values.push((await solveEndgame({ ...position, opponentRack }, lexicon)).value);
    }
    // The last player goes out, and the line after that counts the other's tiles.
    const made = turns.map(
      ({ step }, index) => record.turns[step].points - (values.at(index + 1) ?? -record.turns[step + 1].points),
    );
    assert.ok(turns.filter(({ givenUp }) => givenUp > 0).length > 1);
    assert.deepEqual(
      turns.map(({ givenUp }) => givenUp),
      values.map((value, index) => Math.max(0, value - made[index])),
    );
  });

  it('leaves out a pass that follows the last play @slow', () => {
    const text = readFileSync('examples/game.gcg', 'utf8').replace('>Ann:  (J)', '>Ben: J - +0 257\n$&');
    const steps = (each) => finish(reviewing(each, { lexicon })).turns.map(({ step }) => step);
    assert.deepEqual([readRecord(text).turns.length, steps(readRecord(text))], [39, steps(record)]);
  });

  it('leaves out a pass after passes have ended the game, unless the players went on', () => {
    const passes = `>a: ACT 8H CAT +10 10\n${'>b: AEINRST - +0 0\n>a: AEINRST - +0 10\n'.repeat(4)}`;
    const count = (text) => finish(reviewing(readRecord(text.replace('ACT', 'ACTEEEE')), { lexicon })).turns.length;
    assert.deepEqual([passes, `${passes}>b: AEINRST 8H ...S +6 6\n`].map(count), [7, 10]);
  });

  it('charges nobody where the search is cut short', () => {
    const { normal } = ENDGAME_STEPS;
    ENDGAME_STEPS.normal = 1;
    try {
      const [first] = endgameTurns(finish(reviewing(record, { lexicon })));
      assert.deepEqual([first.isCutShort, first.givenUp], [true, 0]);
    } finally {
      ENDGAME_STEPS.normal = normal;
    }
  });

  it('follows the first player’s chance from near even to the result', () => {
    const { chances, turns } = finish(reviewing(record, { lexicon }));
    assert.equal(chances.length, turns.length);
    assert.ok(Math.abs(chances[0].chance - 0.5) < 0.25);
    assert.equal(chances.at(-1)!.chance, Number(record.totals[0] > record.totals[1]));
  });

  it('simulates on request, also a move that is far down the ranking @slow', () => {
    const lexicon = openLexicon(readFileSync('media/lexicons/en.dawg'));
    const { turns, basis } = finish(
      reviewing(readRecord('#player1 a\n#player2 b\n>a: AEINRST 8G AT +4 4\n'), { lexicon }, true),
    );
    assert.equal(basis, 'simulation');
    assert.ok(turns[0].lostChance! > 0.05 && turns[0].givenUp > 20);
  });
});

describe('advice in an endgame', () => {
  it('is not solved from a part of the rack, although few tiles are unseen', () => {
    const adviceWith = (rack) => {
      const text = readFileSync('examples/game.gcg', 'utf8').replace('IIQR A10', `${rack} A10`);
      const { ahead, isPartial } = advise(positionAt(readRecord(text), 32, 0, rack), { lexicon });
      return [ahead, isPartial];
    };
    assert.deepEqual(['IIQR', 'IQR'].map(adviceWith), [
      ['endgame', false],
      [undefined, true],
    ]);
  });
});

describe('the rules of a language', () => {
  const moves = (tiles, lines: string) =>
    readRecord(
      `#player1 a\n#player2 b\n#tile-distribution ${tiles}\n${Array.from(lines, (kind, i) => `>${'ab'[i % 2]}: A ${kind === 'p' ? '-' : '-A'} +0 0\n`).join('')}`,
    );

  it('end a game after their own number of idle turns', () => {
    const ends = (tiles) => ['pppp', 'xxxxxx', 'xxxxxxxxxxxx'].map((lines) => mustEnd(moves(tiles, lines)));
    assert.deepEqual(['en', 'es', 'pl'].map(ends), [
      [false, true, true],
      [true, false, true],
      [true, false, false],
    ]);
  });

  it('still take an ending that the usual rules gave', () => {
    const text = `#player1 a\n#player2 b\n#tile-distribution spanish\n${'>a: AAAAAAA -A +0 0\n>b: EEEEEEE -E +0 0\n'.repeat(3)}`;
    assert.ok(isOver(readRecord(`${text}>a: AAAAAAA (AAAAAAA) -7 -7\n>b: EEEEEEE (EEEEEEE) -7 -7\n`)));
  });

  it('allow three exchanges against the computer in Polish', () => {
    const words = lexiconOf('pl', 'źź');
    let text = newGame(['a', 'b'], 'pl', { level: 'best', seed: 'one' });
    const exchange = () => {
      const { rack } = nextTurnOf(readRecord(text), words);
      return finish(applyAction(text, 0, { type: 'exchange', tiles: rack[0] }, { lexicon: words }));
    };
    for (let made = 0; made < 3; made++) ({ text } = exchange());
    assert.equal(nextTurnOf(readRecord(text), words).canExchange, false);
    assert.equal(formatPhrase(exchange().refusal), 'You have no exchange left in this game.');
  });

  it('count the last tiles for and against in French', () => {
    const french = openLexicon(readFileSync('media/lexicons/fr.dawg'));
    let text = newGame(['a', 'b'], 'fr', { level: 'medium', seed: 'one' });
    while (!isOver(readRecord(text))) {
      const each = readRecord(text);
      const position = positionAt(each, each.turns.length, 0, writeTiles(nextTurnOf(each, french).rack));
      const action = advise(position, { lexicon: french }, 1).suggestions.at(0)?.action ?? { type: 'pass' };
      ({ text } = finish(applyAction(text, 0, action, { lexicon: french })));
    }
    const [loss, gain] = readRecord(text).turns.slice(-2);
    assert.deepEqual([loss.kind, loss.points, readRecord(text).problems], ['end', -gain.points, []]);
  });
});
