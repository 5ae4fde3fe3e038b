// Steps that the tests inside the extension host share.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { until } from '../host/until';

/** What a command returns is checked by the test, not by the compiler. */
type Untyped = ReturnType<typeof JSON.parse>;

export const run = (command, ...args) => Promise.resolve(vscode.commands.executeCommand<Untyped>(command, ...args));
export const wordlane = () => vscode.extensions.getExtension('wordlane.wordlane')!;
export const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
export const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export async function writeFile(name, content) {
  await vscode.workspace.fs.writeFile(inWorkspace(name), Buffer.from(content));
  return inWorkspace(name);
}

export async function readFile(uri) {
  return Buffer.from(await vscode.workspace.fs.readFile(uri));
}

export async function openFile(name, content) {
  await wordlane().activate();
  return vscode.window.showTextDocument(await writeFile(name, content), {
    preview: false,
    viewColumn: vscode.ViewColumn.One,
  });
}

export async function openUntitled(content, language = 'plaintext') {
  await wordlane().activate();
  return vscode.window.showTextDocument(
    await vscode.workspace.openTextDocument({ content, language }),
    vscode.ViewColumn.One,
  );
}

export function rangeOf(document: vscode.TextDocument, text) {
  const start = document.getText().indexOf(text);
  assert.ok(start >= 0, `“${text}” is not in the document`);
  return new vscode.Selection(document.positionAt(start), document.positionAt(start + text.length));
}

export function select(editor: vscode.TextEditor, ...texts) {
  editor.selections = texts.map((text) => rangeOf(editor.document, text));
}

export function putCursor(editor: vscode.TextEditor, before) {
  const { start } = rangeOf(editor.document, before);
  editor.selection = new vscode.Selection(start, start);
}

export function diagnosticsOf(uri: vscode.Uri) {
  return vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'Wordlane');
}

/** Waits until the squiggles are these, each as its code and its text. */
export function squigglesBecome(document: vscode.TextDocument, expected: string[]) {
  return until(
    () =>
      assert.deepEqual(
        diagnosticsOf(document.uri).map(({ code, range }) => `${code as string} ${document.getText(range)}`),
        expected,
      ),
    10_000,
  );
}

/** Waits until Wordlane has looked at every open tab, by giving it one more that must get a squiggle. */
export async function diagnosticsSettle() {
  await squigglesBecome((await openUntitled('cat, d0g', 'wordlane-list')).document, ['not-a-letter d0g']);
}

export async function fixesAt(document, text) {
  const actions: vscode.CodeAction[] = await run(
    'vscode.executeCodeActionProvider',
    document.uri,
    rangeOf(document, text),
    'quickfix',
  );
  return actions;
}

export async function applyFix(document, text, title) {
  const action = await until(
    async () =>
      (await fixesAt(document, text)).find((each) => each.title === title) ?? assert.fail(`No fix “${title}”`),
    10_000,
  );
  if (action.edit) await vscode.workspace.applyEdit(action.edit);
  if (action.command) await run(action.command.command, ...(action.command.arguments ?? []));
}

export async function hoverAt(document, text) {
  const hovers: vscode.Hover[] = await run(
    'vscode.executeHoverProvider',
    document.uri,
    rangeOf(document, text).start.translate(0, 1),
  );
  return hovers
    .flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value.replaceAll('&nbsp;', '')))
    .join('\n');
}

export async function inlayHintsOf(document: vscode.TextDocument) {
  const hints: vscode.InlayHint[] = await run(
    'vscode.executeInlayHintProvider',
    document.uri,
    new vscode.Range(0, 0, document.lineCount, 0),
  );
  return hints.map(({ label }) => label);
}

/** Runs a test's steps with settings changed, and changes them back. */
export async function withSettings(settings, steps: () => Promise<unknown>, languageId?) {
  const update = async (valueOf) => {
    for (const key of Object.keys(settings)) {
      await vscode.workspace
        .getConfiguration('wordlane', languageId && { languageId })
        .update(key, valueOf(key), true, Boolean(languageId));
    }
  };
  await update((key) => settings[key]);
  await steps().finally(() => update(() => undefined));
}

export async function resetEditor() {
  await run('workbench.action.closeQuickOpen');
  const hadUntitled = vscode.workspace.textDocuments.some(({ isUntitled }) => isUntitled);
  await closeTabs();
  // For a moment after Untitled-1 is closed, VS Code gives its text to the next document of that name.
  if (hadUntitled)
    await until(async () => {
      const { document } = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument());
      const text = document.getText();
      await closeTabs();
      assert.equal(text, '');
    });
}

async function closeTabs() {
  await until(async () => {
    await run(
      tabs().some(({ isDirty }) => isDirty)
        ? 'workbench.action.revertAndCloseActiveEditor'
        : 'workbench.action.closeAllEditors',
    );
    assert.equal(tabs().length, 0);
  });
}

/** The warnings that some steps bring up. They are still shown, and only noted on their way. */
export async function warningsDuring(steps: () => Promise<unknown>) {
  const warnings: string[] = [];
  const show = vscode.window.showWarningMessage;
  const showWarningMessage = (message, ...rest) => {
    warnings.push(message);
    return show(message, ...rest);
  };
  Object.assign(vscode.window, { showWarningMessage });
  await steps().finally(() => Object.assign(vscode.window, { showWarningMessage: show }));
  return warnings;
}

/** Runs steps that show menus, and chooses the item with the next of these labels in each real one. */
export async function choosing(labels: RegExp[], steps: () => Promise<unknown>, beforeEach?: () => unknown) {
  const show = vscode.window.showQuickPick;
  const left = [...labels];
  const showQuickPick = (items, options) => {
    const label = left.shift();
    const onDidSelectItem = async (item) => {
      if (label?.test(item.label)) await beforeEach?.();
      const step = label?.test(item.label) ? 'acceptSelectedQuickOpenItem' : 'quickOpenSelectNext';
      await run(`workbench.action.${label ? step : 'closeQuickOpen'}`);
    };
    return show(items, { ...options, onDidSelectItem });
  };
  Object.assign(vscode.window, { showQuickPick });
  await steps().finally(() => Object.assign(vscode.window, { showQuickPick: show }));
}
