import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../host/until';
import { codes } from '../support/fixtures';
import { faults } from '../support/solver';
import {
  applyFix,
  diagnosticsOf,
  diagnosticsSettle,
  fixesAt,
  hoverAt,
  inWorkspace,
  openFile,
  openUntitled,
  rangeOf,
  run,
  squigglesBecome,
  tabs,
  withSettings,
  writeFile,
} from './editor';

const wordsOf = ({ puzzle }) => puzzle.placements.map(({ word }) => word);
const gone = (uri) => until(() => assert.deepEqual(diagnosticsOf(uri), []), 10_000);

describe('word lists in the editor', () => {
  it('generates from unsaved text, also while the panel has the focus', async () => {
    const editor = await openFile('unsaved.txt', 'cat, dog');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'bird; '));
    const result = await run('wordlane.generateWordSearch');
    assert.deepEqual([wordsOf(result), faults(result.puzzle)], [['bird', 'cat', 'dog'], []]);
    await until(async () => {
      await run('workbench.action.focusSecondEditorGroup');
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab?.label, 'Wordlane');
    });
    assert.deepEqual(await run('wordlane.generateWordSearch'), result);
    await run('wordlane.copyGrid');
    assert.equal(await vscode.env.clipboard.readText(), result.puzzle.cells.map((row) => row.join('\t')).join('\n'));
  });

  it('generates from UTF-16, CSV, Markdown and virtual documents', async () => {
    const provider = vscode.workspace.registerTextDocumentContentProvider('virtual', {
      provideTextDocumentContent: () => 'Bär, Hund',
    });
    const uris = [
      await writeFile('notepad.txt', Buffer.from('\ufeffBär\r\nHund\r\n', 'utf16le')),
      await writeFile('sheet.csv', '"Bär";"Hund";\r\n'),
      await writeFile('notes.md', '# Tiere\n\n- [ ] Bär\n- [x] Hund\n'),
      vscode.Uri.parse('virtual:/list.txt'),
    ];
    for (const uri of uris) assert.deepEqual(wordsOf(await run('wordlane.generateWordSearch', uri)), ['Bär', 'Hund']);
    provider.dispose();
  });

  it('takes defaults from the settings, and lets the file win', () =>
    withSettings({ 'wordSearch.size': '9x7', 'wordSearch.case': 'lower' }, async () => {
      await openUntitled('# case: upper\ncat');
      const { cells } = (await run('wordlane.generateWordSearch')).puzzle;
      assert.match(cells.map((row) => row.join('')).join(), /^([A-Z]{9},){6}[A-Z]{9}$/);
    }));

  it('squiggles while typing, and makes no puzzle while there is an error', async () => {
    const editor = await openFile('typing.words.txt', 'cat, d0g, Cat');
    await squigglesBecome(editor.document, ['not-a-letter d0g', 'duplicate Cat']);
    assert.equal(
      editor.document.getText(diagnosticsOf(editor.document.uri)[1].relatedInformation![0].location.range),
      'cat',
    );
    const { puzzle, problems } = await run('wordlane.generateWordSearch');
    assert.deepEqual([puzzle, codes(problems)], [undefined, ['not-a-letter', 'duplicate']]);
    await editor.edit((edit) => edit.replace(rangeOf(editor.document, 'd0g, Cat'), 'big dog'));
    await squigglesBecome(editor.document, ['space-in-word big dog']);
  });

  it('offers a fix for the whole file, as one undoable edit', async () => {
    const { document } = await openUntitled('cat, a, dog, b, c', 'wordlane-list');
    await applyFix(document, ' a,', 'Remove all single letters');
    assert.equal(document.getText(), 'cat, dog');
    await run('undo');
    await until(() => assert.equal(document.getText(), 'cat, a, dog, b, c'));
  });

  it('reopens a garbled list in the right encoding', async () => {
    const { document } = await openFile('latin1.words', Buffer.from('Käse, Brot', 'latin1'));
    await squigglesBecome(document, ['wrong-encoding K\ufffdse']);
    assert.ok((await vscode.commands.getCommands()).includes((await fixesAt(document, 'se'))[1].command!.command));
    await applyFix(document, 'se', 'Reopen as Windows-1252');
    await squigglesBecome(document, []);
    assert.equal(document.getText(), 'Käse, Brot');
  });

  it('squiggles a word that found no room, and enlarges the grid to fit it', async () => {
    const { document } = await openUntitled('# size: 3x3\ncat, dog, emu, fly', 'wordlane-list');
    const [{ size, start, end }] = (await run('wordlane.generateWordSearch')).problems;
    await applyFix(
      document,
      document.getText().slice(start, end),
      `Enlarge the grid to ${size.width} × ${size.height}`,
    );
    await squigglesBecome(document, []);
    assert.ok((await run('wordlane.generateWordSearch')).puzzle);
  });

  it('leaves an empty list alone until the command is run', async () => {
    const { document } = await openFile('empty.words.txt', '');
    await diagnosticsSettle();
    assert.deepEqual(diagnosticsOf(document.uri), []);
    await run('wordlane.generateWordSearch', document.uri);
    await squigglesBecome(document, ['empty-list ']);
  });

  it('shows 500 problems, and one more that counts the rest', async () => {
    const { document } = await openUntitled('x1\n'.repeat(620), 'wordlane-list');
    await until(() => assert.equal(diagnosticsOf(document.uri).length, 501));
    assert.match(diagnosticsOf(document.uri)[500].message, /120/);
  });

  it('completes and explains options', async () => {
    const { document } = await openUntitled('# shape: \n# ', 'wordlane-list');
    const labels = async (line, character) =>
      (await run('vscode.executeCompletionItemProvider', document.uri, new vscode.Position(line, character))).items.map(
        ({ label }) => label,
      );
    assert.ok((await labels(0, 9)).includes('heart'));
    assert.ok((await labels(1, 2)).includes('directions'));
    assert.match(await hoverAt(document, 'shape'), /outline of the grid[^]*`star`/);
  });

  it('formats a list, also a text file that was generated from', async () => {
    for (const name of ['tidy.words', 'tidy [1].txt']) {
      const { document } = await openFile(name, '# note\n1. cat; dog');
      await run('wordlane.generateWordSearch');
      await until(async () => {
        await run('editor.action.formatDocument');
        assert.equal(document.getText(), '# note\ncat\ndog');
      }, 10_000);
    }
  });

  it('guesses only plain lists, and not when that is switched off', async () => {
    const quiet = [
      await openFile('prose.txt', 'It was 9 o’clock. Nobody came, so we left.'),
      await openFile('requirements.txt', 'numpy\nflask\npandas\nrich\nboto3'),
    ];
    const { document } = await openFile('week.txt', 'cat\ndog\nb1rd\nfish\nhorse');
    await squigglesBecome(document, ['not-a-letter b1rd']);
    assert.deepEqual(
      [document.languageId, quiet.flatMap((editor) => diagnosticsOf(editor.document.uri))],
      ['plaintext', []],
    );
    await withSettings({ 'lists.detect': false }, () => gone(document.uri));
  });

  it('knows a list by a glob, or by having been generated from, until told to forget', async () => {
    const { document } = await openFile('class/short.txt', 'c4t');
    await withSettings({ 'lists.globs': ['class/*.txt'] }, () => squigglesBecome(document, ['not-a-letter c4t']));
    await gone(document.uri);
    await run('wordlane.generateWordSearch');
    await squigglesBecome(document, ['not-a-letter c4t']);
    await run('wordlane.forgetWordList');
    await gone(document.uri);
  });

  for (const [name, leave] of Object.entries({
    'its tab is closed': () => vscode.window.tabGroups.close(tabs()),
    'its language changes': (document) => vscode.languages.setTextDocumentLanguage(document, 'markdown'),
    'it is deleted': (document) => vscode.workspace.fs.delete(document.uri),
    'it is renamed': (document) => vscode.workspace.fs.rename(document.uri, inWorkspace('renamed.js')),
  })) {
    it(`takes its squiggles away when ${name}`, async () => {
      const { document } = await openFile(`${name}.words.txt`, 'c4t');
      await squigglesBecome(document, ['not-a-letter c4t']);
      await leave(document);
      await gone(document.uri);
    });
  }

  it('goes on knowing a renamed text file as a list', async () => {
    const { document } = await openFile('before.txt', 'c4t');
    await run('wordlane.generateWordSearch');
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(document.uri, inWorkspace('after.txt'));
    await vscode.workspace.applyEdit(edit);
    await squigglesBecome(await vscode.workspace.openTextDocument(inWorkspace('after.txt')), ['not-a-letter c4t']);
  });

  it('refuses a document past the limit', async () => {
    await openFile('huge.words.txt', 'cat\n'.repeat(600_000));
    assert.deepEqual(codes((await run('wordlane.generateWordSearch')).problems), ['too-large']);
  });
});
