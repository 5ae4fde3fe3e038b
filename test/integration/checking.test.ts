import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../host/until';
import { diagnosticsOf, hoverAt, inWorkspace, openFile, run, select, wordlane } from './editor';

describe('the editor and the command', () => {
  for (const [name, text, code] of [
    ['paper.words', '## A\ncat, dog\n## B\n# paper: A5\nowl, hen', 'stray-option'],
    ['typos.words', '# sise: 9\n# case: big\ntiger, girafe, zebra, d0g, Tiger', 'not-in-lexicon'],
    ['flood.words', 'x\n'.repeat(600), 'more-problems'],
    ['cramped.words', '# size: 3\ncat, dog, emu, fly', 'no-room'],
    ['typos.gcg', '#player1 a A\n#player2 b B\n>a: 8H CAT +12 12\nb: I7 ZAQ\n', 'unknown-word'],
    ['typos.bowling', '# team: A = Anna\n# team: B = Ben\n2026-09-01 A vs B\nAna: 100\nBen: X ?\n', 'unknown-bowler'],
    ['flood.bowling', 'A: X ?\n'.repeat(600), 'more-problems'],
  ]) {
    it(`report the same problems in ${name}`, async () => {
      const { uri } = (await openFile(name, text)).document;
      // The editor searches for a grid only to show it.
      if (code === 'no-room') await run('wordlane.generateWordSearch');
      const command = join(wordlane().extensionPath, 'dist/cli/wordlane.js');
      const { stderr } = spawnSync(process.execPath, [command, 'check', name], {
        cwd: inWorkspace('').fsPath,
        encoding: 'utf8',
      });
      assert.ok(stderr.includes(` ${code}: `), stderr);
      const asLine = ({ range: { start }, severity, code, message }: vscode.Diagnostic) =>
        `${name}:${start.line + 1}:${start.character + 1}: ${['error', 'warning', 'info'][severity]} ${code as string}: ${message}`;
      await until(
        () => assert.deepEqual(diagnosticsOf(uri).map(asLine).sort(), stderr.trimEnd().split('\n').sort()),
        10_000,
      );
    });
  }
});

describe('the log', () => {
  async function logGets(expected: RegExp) {
    const show = await until(
      async () =>
        (await vscode.commands.getCommands()).find((id) => /output\.show.*wordlane/i.test(id)) ?? assert.fail('No log'),
    );
    await run(show);
    const texts = () =>
      vscode.workspace.textDocuments.filter(({ uri }) => uri.scheme === 'output').map((each) => each.getText());
    await until(() => assert.match(texts().join(), expected));
    await run('workbench.action.closePanel');
  }

  it('has the failure of an export that a program asked for', async () => {
    const request = { source: inWorkspace('zoo.words.txt'), target: inWorkspace('zoo.unknown') };
    await assert.rejects(run('wordlane.export', request));
    await logGets(/zoo\.unknown” needs one of these endings/);
  });

  it('has the fault of each hover', async () => {
    const editor = await openFile('fault.txt', 'X 7/ 81');
    select(editor, 'X 7/ 81');
    const { getConfiguration } = vscode.workspace;
    let faults = 0;
    Object.assign(vscode.workspace, {
      getConfiguration: (...args: []) => {
        const real = getConfiguration(...args);
        return {
          ...real,
          get: (key) => (key === 'hover.enabled' ? assert.fail(`hover fault ${++faults}`) : real.get(key)),
        };
      },
    });
    await hoverAt(editor.document, 'X').finally(() => Object.assign(vscode.workspace, { getConfiguration }));
    await logGets(/hover fault 1[^]*hover fault 2|hover fault 2[^]*hover fault 1/);
  });
});
