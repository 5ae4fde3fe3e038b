import type { PanelRequest } from '../panel/protocol';
import type { Services } from './services';
import { applyToDocument, reopened, showBesidePanel, toRange } from './shared/documents';

/** Does what any view of the panel may ask for. */
export async function answerPanel(services: Services, request: PanelRequest): Promise<void> {
  const { panel } = services;
  if (request.type === 'export') return (await import('./export/command')).exportShown(services);
  const document = panel.presenter?.document && (await reopened(panel.presenter.document));
  if (!document) return;
  if (request.type === 'reveal') await showBesidePanel(document, panel, { selection: toRange(document, request.span) });
  // Edits for an older text would land in the wrong place. The view that they came from is about to be replaced.
  else if (request.version === document.version) await applyToDocument(document, request.edits);
}
