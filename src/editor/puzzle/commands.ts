import * as vscode from 'vscode';
import { publicPuzzle, PuzzleMaker } from '../../app/puzzles/maker';
import { migrateV1Overrides, migrateV2Seed } from '../../app/puzzles/unsavedOptions';
import type { Problem, Puzzle } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import type { Panel } from '../../panel/panel';
import type { StoredSourceOf } from '../../panel/protocol';
import type { PagesSource } from '../../panel/protocol/pages';
import type { Services } from '../services';
import { guard, Refusal } from '../shared/commands';
import { openDocument, showBesidePanel, visibleEditorOf } from '../shared/documents';
import { t } from '../shared/l10n';
import { bookOf } from '../wordList/books';
import { requireDocument } from '../wordList/target';
import { PagesPresenter } from './pagesPresenter';
import { isTable, PuzzlePresenter } from './presenter';

export async function generate(
  services: Services,
  uri: unknown,
): Promise<{ puzzle?: Puzzle | Sheet; problems: Problem[] }> {
  const { panel, lists } = services;
  const document = await requireDocument(panel, uri);
  const editor = visibleEditorOf(document);
  if (!editor) await showBesidePanel(document, panel);
  await lists.remember(document);

  const shown = shownPuzzle(panel);
  const presenter = shown?.document === document ? shown : present(services, document);
  // The puzzle at the cursor, if the command came from there. Otherwise the list stays at its current one.
  const cursor = editor && !panel.hasFocus ? document.offsetAt(editor.selection.active) : -1;
  const page = bookOf(document).lists.findLastIndex(({ section }) => section.start <= cursor);
  if (page >= 0) presenter.state.turnTo(page);
  panel.reveal();
  const { current, ...made } = await presenter.update();
  // The panel shows a table in the place of its puzzle, but a program that calls this still gets one.
  const { sheet, problems } = isTable(current)
    ? await new PuzzleMaker().make(current.book.lists[current.page], services.host, {})
    : made;
  return {
    ...(sheet && { puzzle: publicPuzzle(sheet) }),
    problems: [...current.book.lists[current.page].problems, ...problems],
  };
}

export function copyShownGrid({ panel }: Services): unknown {
  const presenter = shownPuzzle(panel);
  if (!presenter) throw new Refusal(t('There is no grid yet. Run “Generate Word Search” on a word list first.'));
  return presenter.receive({ type: 'copy' });
}

export async function restore(services: Services, source: StoredSourceOf<'puzzle'>): Promise<void> {
  const document = await openDocument(vscode.Uri.parse(source.uri));
  if (source.version === 1)
    await services.unsavedOptions.set(document, migrateV1Overrides(bookOf(document), source.overrides));
  const presenter = present(services, document);
  presenter.state.turnTo(source.page);
  if (source.version === 2) presenter.state.change(migrateV2Seed(presenter.state.read().book.lists.at(source.page)));
  presenter.state.forgetHistory();
  void guard(() => presenter.update());
}

export async function previewPages(services: Services, uri: unknown): Promise<void> {
  const document = await requireDocument(services.panel, uri);
  await services.lists.remember(document);
  const presenter = services.panel.present('pages', (show) => new PagesPresenter(services, show, document));
  services.panel.reveal();
  await presenter.update();
}

export async function restorePages(services: Services, { uri, page }: PagesSource): Promise<void> {
  const document = await openDocument(vscode.Uri.parse(uri));
  const presenter = services.panel.present('pages', (show) => new PagesPresenter(services, show, document, page));
  void guard(() => presenter.update());
}

function present(services: Services, document: vscode.TextDocument): PuzzlePresenter {
  return services.panel.present('puzzle', (show) => new PuzzlePresenter(services, show, document));
}

function shownPuzzle({ presenter }: Panel): PuzzlePresenter | undefined {
  return presenter instanceof PuzzlePresenter ? presenter : undefined;
}
