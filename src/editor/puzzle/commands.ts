import * as vscode from 'vscode';
import type { PuzzleResult } from '../../engines/wordSearch';
import type { Services } from '../services';
import { command, Refusal } from '../shared/commands';
import { fileName, isSameUri, showBesidePanel, targetDocument } from '../shared/documents';
import { t } from '../shared/l10n';
import { bookOf, LIST_LANGUAGE } from '../wordList/wordLists';
import { PuzzlePresenter } from './presenter';

export function registerWordSearchCommands(services: Services): vscode.Disposable {
  const { panel, lists } = services;
  return vscode.Disposable.from(
    command('wordlane.generateWordSearch', (uri) => generate(services, uri)),
    command('wordlane.copyGrid', () => {
      if (!(panel.presenter instanceof PuzzlePresenter))
        throw new Refusal(t('There is no grid yet. Run “Generate Word Search” on a word list first.'));
      return panel.presenter.receive({ type: 'copy' });
    }),
    command('wordlane.forgetWordList', async (uri) => {
      const document = await requireDocument(services, uri);
      if (document.languageId === LIST_LANGUAGE) {
        throw new Refusal(
          t('“{0}” is a word list by its language. Rename it, or change its language mode.', fileName(document.uri)),
        );
      }
      await lists.forget(document);
    }),
    panel.onRestore('puzzle', async (source) => {
      const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(source.uri));
      void panel.present((show) => new PuzzlePresenter(services, show, document, source)).update();
    }),
  );
}

export async function requireDocument({ panel }: Services, uri: unknown): Promise<vscode.TextDocument> {
  const document = await targetDocument(uri, panel);
  if (!document) throw new Refusal(t('Open a word list first, or start one with “Wordlane: New Word List”.'));
  return document;
}

/** The panel's presenter, if it is showing this document. */
export function presenterOf(
  { panel: { presenter } }: Services,
  document: vscode.TextDocument,
): PuzzlePresenter | undefined {
  return presenter instanceof PuzzlePresenter &&
    isSameUri(presenter.document.uri, document.uri) &&
    !presenter.document.isClosed
    ? presenter
    : undefined;
}

async function generate(services: Services, uri: unknown): Promise<PuzzleResult> {
  const { panel, lists } = services;
  const document = await requireDocument(services, uri);
  const editor = vscode.window.visibleTextEditors.find((visible) => visible.document === document);
  if (!editor && !document.isClosed) await showBesidePanel(document, panel);
  await lists.remember(document);

  const cursor = editor ? document.offsetAt(editor.selection.active) : 0;
  const page = Math.max(
    0,
    bookOf(document).lists.findLastIndex(({ section }) => section.start <= cursor),
  );
  const presenter =
    presenterOf(services, document) ??
    panel.present((show) => new PuzzlePresenter(services, show, document, { page, overrides: {} }));
  if (!panel.hasFocus) presenter.page = page;
  panel.reveal();
  return presenter.update();
}
