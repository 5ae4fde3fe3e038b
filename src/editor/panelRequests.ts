import * as vscode from 'vscode';
import type { PanelRequest } from '../panel/protocol';
import type { Services } from './services';
import { guard } from './shared/commands';
import { reopened, showBesidePanel, toRange } from './shared/documents';

/** Does what any view of the panel may ask for. */
export function registerPanelRequests(services: Services): vscode.Disposable {
  return services.panel.onRequest((request) => guard(() => answer(services, request)));
}

async function answer(services: Services, request: PanelRequest): Promise<void> {
  const { panel } = services;
  if (request.type === 'export') return (await import('./export/command')).exportShown(services);
  const document = panel.presenter?.document && (await reopened(panel.presenter.document));
  if (!document) return;
  if (request.type === 'save') await vscode.workspace.save(document.uri);
  else await showBesidePanel(document, panel, { selection: toRange(document, request.span) });
}
