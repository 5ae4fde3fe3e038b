import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { useFolder, wordlane } from '../support/cli';

describe('wordlane game', function () {
  this.timeout(30_000);
  const folder = useFolder();

  it('prints the board and the score sheet of a record in Latin-1', () => {
    const input = Buffer.from('#player1 zoë Zoë\n#tile-distribution german\n>zoë: BRÄ 8G BÄR +20 20\n', 'latin1');
    const { status, stdout, stderr } = wordlane(['game', '-', '--encoding', 'latin1'], { input });
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^ 8 (\. ){6}B Ä R \./m);
    assert.match(stdout, /^Zoë +BRÄ +8G BÄR +\+20 +20$/m);
  });

  it('names a wrong figure, as `check` does', () => {
    folder.write('slip.gcg', '>ann: 8H CAT +12 12\n');
    for (const command of ['game', 'check']) {
      const { status, stderr } = folder.run(command, 'slip.gcg');
      assert.deepEqual(
        [status, stderr],
        [1, 'slip.gcg:1:14: error wrong-score: This play scores 10, not 12: CAT 10.\n'],
      );
    }
  });

  it('writes the score sheet', () => {
    const { status } = wordlane(['game', 'examples/game.gcg', '-o', folder.path('game.svg')]);
    assert.equal(status, 0);
    assert.match(readFileSync(folder.path('game.svg'), 'utf8'), /A game for two.*Winner: Ann, by 84.*ENVY/s);
  });
});
