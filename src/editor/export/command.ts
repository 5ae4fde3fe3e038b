import * as vscode from 'vscode';
import { BOWLING_LANGUAGE } from '../bowling/logs';
import { BowlingPresenter } from '../bowling/presenter';
import { presenterOf } from '../puzzle/commands';
import type { Services } from '../services';
import { asNotification, explainingRefusals, Refusal } from '../shared/commands';
import { fileName, openDocument, targetDocument } from '../shared/documents';
import { t } from '../shared/l10n';
import { setting } from '../shared/settings';
import { LIST_SELECTOR } from '../wordList/wordLists';
import { requireSoundList } from './booklet';
import { askChoices, MAX_COPIES, type ExportChoices } from './choices';
import { documentOf, runExport, type Exportable } from './run';

/** What a program passes to export with no dialog. */
interface Request extends Partial<ExportChoices> {
  source: vscode.Uri;
  target: vscode.Uri;
}

export function registerExport(services: Services): vscode.Disposable {
  // A program learns of a failure from its promise, and a person from a message.
  return vscode.commands.registerCommand('wordlane.export', (argument: unknown) =>
    isRequest(argument)
      ? exportAsAsked(services, argument)
      : explainingRefusals(() => exportWithDialogs(services, argument)),
  );
}

function isRequest(argument: unknown): argument is Request {
  const { source, target } = (argument ?? {}) as Partial<Request>;
  return source instanceof vscode.Uri && target instanceof vscode.Uri;
}

async function exportAsAsked(services: Services, request: Request): Promise<void> {
  const {
    source,
    target,
    paper = setting('export.paper'),
    answerKey = setting('export.answerKey'),
    copies = 1,
  } = request;
  if (!['A4', 'Letter'].includes(paper) || !Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES) {
    throw new Refusal(t('“paper” is A4 or Letter, and “copies” is a number from 1 to {0}.', MAX_COPIES));
  }
  const document = await openDocument(source);
  const what = document.languageId === BOWLING_LANGUAGE ? { games: { document } } : { list: document };
  if (!(await runExport(services, what, { target, paper, answerKey, copies }))) throw new vscode.CancellationError();
}

async function exportWithDialogs(services: Services, argument: unknown): Promise<void> {
  const what = await findExportable(services, argument);
  if ('list' in what) requireSoundList(services, what.list);
  const choices = await askChoices(documentOf(what)?.uri, 'list' in what);
  if (choices && (await runExport(services, what, choices))) void offerToOpen(choices.target);
}

/** The bowling view passes its presenter, since what it shows may be part of a document or in none. */
async function findExportable(services: Services, argument: unknown): Promise<Exportable> {
  const { panel } = services;
  if (argument instanceof BowlingPresenter) return { games: argument.subject };
  const document = await targetDocument(argument, panel);
  if (document?.languageId === BOWLING_LANGUAGE) return { games: { document } };
  const isShown = !(argument instanceof vscode.Uri) && (panel.hasFocus || panel.presenter?.document === document);
  if (panel.presenter instanceof BowlingPresenter && isShown) return { games: panel.presenter.subject };
  if (document && (LIST_SELECTOR.includes(document.languageId) || presenterOf(services, document)))
    return { list: document };
  throw new Refusal(t('Open a word list or a bowling log first, then export it.'));
}

/** Only a desktop can hand a file to another program, and even there it can fail, so the file can be revealed too. */
async function offerToOpen(target: vscode.Uri): Promise<void> {
  const isOnDesktop = vscode.env.uiKind === vscode.UIKind.Desktop && !vscode.env.remoteName && target.scheme === 'file';
  const [open, reveal] = [t('Open'), t('Reveal')];
  const choice = await vscode.window.showInformationMessage(
    asNotification(t('Exported “{0}”.', fileName(target))),
    open,
    reveal,
  );
  if (choice === reveal)
    await vscode.commands.executeCommand(isOnDesktop ? 'revealFileInOS' : 'revealInExplorer', target);
  else if (choice === open)
    await (isOnDesktop ? vscode.env.openExternal(target) : vscode.commands.executeCommand('vscode.open', target));
}
