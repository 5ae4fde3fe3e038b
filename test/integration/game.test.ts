import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../host/until';
import { inWorkspace, run } from './editor';

describe('formatting a game record', () => {
  const written = '#player1 Zoë Zoë\n#player2 Ben Ben\n>Zoë: EJNOT 8D JETON +40 40\n#rack2 QI\n';
  for (const [encoding, bytes, expected] of [
    ['utf8', 'utf8', `#character-encoding UTF-8\n${written}`],
    ['windows1252', 'latin1', written],
  ] as const) {
    it(`completes it, and names no other encoding than its own: ${encoding}`, async () => {
      const uri = inWorkspace(`${encoding}.gcg`);
      await vscode.workspace.fs.writeFile(
        uri,
        Buffer.from('#player1 Zoë\n#player2 Ben\n#rack2 QI\nZoë: 8D JETON\n', bytes),
      );
      const { document } = await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument(uri, { encoding }),
      );
      await until(async () => {
        await run('editor.action.formatDocument');
        assert.equal(document.getText(), expected);
      });
    });
  }
});
