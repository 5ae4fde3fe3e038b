import * as vscode from 'vscode';
import { AT_THE_END } from '../../app/game/snapshot';
import type { Presenter } from '../../panel/presenter';
import type { GameSource } from '../../panel/protocol/game';
import type { PositionSource } from '../../panel/protocol/position';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { openDocument, showBesidePanel, targetDocument, visibleEditorOf } from '../shared/documents';
import { t } from '../shared/l10n';
import { GAME_LANGUAGE, POSITION_LANGUAGE } from '../shared/languages';
import { PositionPresenter } from './positionPresenter';
import { GamePresenter } from './presenter';

export async function showBoard(services: Services, argument: unknown): Promise<void> {
  const document = await targetDocument(argument, services.panel);
  const presenter =
    document?.languageId === POSITION_LANGUAGE ? openPosition(services, document) : openGame(services, document);
  await (await presenter).update();
}

export async function review(services: Services, argument: unknown): Promise<void> {
  const presenter = await openGame(services, await targetDocument(argument, services.panel));
  await presenter.receive({ type: 'review' });
}

export function copyPosition({ panel: { presenter } }: Services): Promise<void> {
  if (!(presenter instanceof GamePresenter || presenter instanceof PositionPresenter))
    throw new Refusal(t('The panel shows no board. Run “Show Scrabble Board” first.'));
  return presenter.receive({ type: 'copyCgp' });
}

export async function restoreGame(services: Services, { uri, cursor }: GameSource): Promise<void> {
  await presentGame(services, await openDocument(vscode.Uri.parse(uri)), cursor).update();
}

export async function restorePosition(services: Services, { uri }: PositionSource): Promise<void> {
  await presentPosition(services, await openDocument(vscode.Uri.parse(uri))).update();
}

async function openGame(services: Services, document: vscode.TextDocument | undefined): Promise<GamePresenter> {
  if (document?.languageId !== GAME_LANGUAGE)
    throw new Refusal(t('Open a .gcg file first, or run “New Scrabble Game”.'));
  const editor = visibleEditorOf(document);
  const cursor = editor ? document.offsetAt(editor.selection.active) : AT_THE_END;
  return open(services, document, GamePresenter, () => presentGame(services, document, cursor));
}

function openPosition(services: Services, document: vscode.TextDocument): Promise<PositionPresenter> {
  return open(services, document, PositionPresenter, () => presentPosition(services, document));
}

/** Brings the document and the panel into view, and keeps a presenter that already shows it. */
async function open<Shown extends Presenter>(
  { panel }: Services,
  document: vscode.TextDocument,
  kind: abstract new (...args: never[]) => Shown,
  present: () => Shown,
): Promise<Shown> {
  if (!visibleEditorOf(document)) await showBesidePanel(document, panel);
  const presenter =
    panel.presenter instanceof kind && panel.presenter.document === document ? panel.presenter : present();
  panel.reveal();
  return presenter;
}

function presentGame(services: Services, document: vscode.TextDocument, cursor: number): GamePresenter {
  return services.panel.present('game', (show) => new GamePresenter(services, show, document, cursor));
}

function presentPosition(services: Services, document: vscode.TextDocument): PositionPresenter {
  return services.panel.present('position', (show) => new PositionPresenter(services, show, document));
}
