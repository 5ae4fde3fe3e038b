import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import * as vscode from 'vscode';
import { inWorkspace, readFile, run, writeFile } from './editor';

/** A file system of one file, like the web's. So many of its writes fail, each after cutting the file short. */
function oneFile(failingWrites) {
  const file = { content: 'old' };
  const refuse = () => {
    throw vscode.FileSystemError.NoPermissions();
  };
  const provider = vscode.workspace.registerFileSystemProvider('one', {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => vscode.Disposable.from(),
    stat: ({ path }) => ({
      type: path === '/' ? vscode.FileType.Directory : vscode.FileType.File,
      ctime: 0,
      mtime: 0,
      size: file.content.length,
    }),
    readFile: () => Buffer.from(file.content),
    async writeFile({ path }, bytes) {
      await Promise.resolve();
      if (path !== '/sheet.svg') refuse();
      file.content = failingWrites > 0 ? '' : Buffer.from(bytes).toString();
      if (failingWrites-- > 0) throw new Error('The disk is full.');
    },
    readDirectory: refuse,
    createDirectory: refuse,
    delete: refuse,
    rename: refuse,
  });
  const exported = run('wordlane.export', {
    source: inWorkspace('zoo.words.txt'),
    target: vscode.Uri.parse('one:/sheet.svg'),
  });
  return { file, exported: exported.finally(() => provider.dispose()) };
}

describe('writing an export', () => {
  it('needs nothing but the chosen file', async () => {
    const { file, exported } = oneFile(0);
    await exported;
    assert.match(file.content, /^<svg/);
  });

  it('puts the old bytes back when writing fails', async () => {
    const { file, exported } = oneFile(1);
    await assert.rejects(exported, /could not be written.*disk is full/);
    assert.equal(file.content, 'old');
  });

  it('keeps them in its own folder when that fails too', async () => {
    const message = await oneFile(2).exported.then(String, String);
    assert.equal(String(await readFile(vscode.Uri.file(/kept as (.*)\.$/.exec(message)![1]))), 'old');
  });

  it('knows its list through a linked folder and a “./”', async () => {
    const source = await writeFile('real/list.txt', 'cat, dog');
    symlinkSync(inWorkspace('real').fsPath, inWorkspace('linked').fsPath, 'junction');
    for (const target of [
      inWorkspace('linked/list.txt'),
      source.with({ path: source.path.replace('/list.txt', '/./list.txt') }),
    ])
      await assert.rejects(run('wordlane.export', { source, target }), /overwrite/);
    assert.equal(String(await readFile(source)), 'cat, dog');
  });
});
