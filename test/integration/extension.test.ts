import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import * as engines from '../../src/engines';
import { until } from '../host/until';
import { run, tabs, warningsDuring, wordlane } from './editor';
import { listenersLeftAfter } from './listeners';

describe('the extension', () => {
  it('returns the engines’ functions from activate()', async () => {
    const api = await wordlane().activate();
    assert.deepEqual(Object.keys(api).sort(), Object.keys(engines).sort());
    assert.deepEqual(await api.generatePuzzle(['cat', 'dog']), await engines.generatePuzzle(['cat', 'dog']));
  });

  it('has a handler for every command of the manifest', async () => {
    await wordlane().activate();
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      wordlane().packageJSON.contributes.commands.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });

  for (const [game, language] of Object.entries({
    wordSearch: 'wordlane-list',
    scrabble: 'plaintext',
    bowling: 'wordlane-bowling',
    pack: 'wordlane-list',
    game: 'wordlane-gcg',
    league: 'wordlane-bowling',
  })) {
    it(`opens the ${game} sample as an untitled document, beside its result`, async () => {
      await run('wordlane.openSample', game);
      const { isUntitled, languageId } = vscode.window.activeTextEditor!.document;
      assert.deepEqual([isUntitled, languageId], [true, language]);
      await until(() => assert.ok(tabs().some(({ label }) => label === 'Wordlane')));
    });
  }

  for (const [command, reason] of Object.entries({
    generateWordSearch: /^Open a word list first/,
    export: /then export it/,
    copyGrid: /^There is no .* yet/,
    sortByScore: /^Open a word list first/,
    convertBowling: /^Put the cursor on a bowling game/,
  })) {
    it(`says why ${command} cannot run, and settles without waiting for that to be dismissed`, async () => {
      const warnings = await warningsDuring(async () => assert.equal(await run(`wordlane.${command}`), undefined));
      assert.equal(warnings.length, 1);
      assert.match(warnings[0], reason);
    });
  }

  it('leaves no listener behind', async () => {
    const count = await listenersLeftAfter(10);
    assert.ok(count.added >= 30);
    await until(() => assert.equal(count.left, 0), 5000);
  });
});
