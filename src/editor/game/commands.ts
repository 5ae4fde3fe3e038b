import * as vscode from 'vscode';
import { AT_THE_END } from '../../app/game/snapshot';
import type { GameSource } from '../../panel/protocol/game';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { openDocument, showBesidePanel, targetDocument, visibleEditorOf } from '../shared/documents';
import { t } from '../shared/l10n';
import { GAME_LANGUAGE } from '../shared/languages';
import { GamePresenter } from './presenter';

export async function showBoard(services: Services, argument: unknown): Promise<void> {
  await (await open(services, argument)).update();
}

export async function review(services: Services, argument: unknown): Promise<void> {
  await (await open(services, argument)).receive({ type: 'review' });
}

export async function restore(services: Services, { uri, cursor }: GameSource): Promise<void> {
  await present(services, await openDocument(vscode.Uri.parse(uri)), cursor).update();
}

async function open(services: Services, argument: unknown): Promise<GamePresenter> {
  const { panel } = services;
  const document = await targetDocument(argument, panel);
  if (document?.languageId !== GAME_LANGUAGE)
    throw new Refusal(t('Open a .gcg file first, or run “New Scrabble Game”.'));
  const editor = visibleEditorOf(document);
  if (!editor) await showBesidePanel(document, panel);
  const presenter =
    panel.presenter instanceof GamePresenter && panel.presenter.document === document
      ? panel.presenter
      : present(services, document, editor ? document.offsetAt(editor.selection.active) : AT_THE_END);
  panel.reveal();
  return presenter;
}

function present(services: Services, document: vscode.TextDocument, cursor: number): GamePresenter {
  return services.panel.present('game', (show) => new GamePresenter(services, show, document, cursor));
}
