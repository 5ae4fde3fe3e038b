import * as vscode from 'vscode';
import type { PagesSource } from '../../panel/protocol/pages';
import type { Services } from '../services';
import { guard } from '../shared/commands';
import { openDocument } from '../shared/documents';
import { requireDocument } from '../wordList/target';
import { PagesPresenter } from './presenter';

export async function previewPages(services: Services, uri: unknown): Promise<void> {
  const document = await requireDocument(services.panel, uri);
  await services.lists.remember(document);
  const presenter = present(services, document, 0);
  services.panel.reveal();
  await presenter.update();
}

export async function restore(services: Services, { uri, page }: PagesSource): Promise<void> {
  const presenter = present(services, await openDocument(vscode.Uri.parse(uri)), page);
  void guard(() => presenter.update());
}

function present(services: Services, document: vscode.TextDocument, page: number): PagesPresenter {
  return services.panel.present('pages', (show) => new PagesPresenter(services, show, document, page));
}
