import * as vscode from 'vscode';
import { MAX_COPIES } from '../../app/exportable';
import { exportablePuzzles } from '../../app/puzzles/export';
import { ifCancelled } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { PuzzleState } from '../puzzle/state';
import type { Services } from '../services';
import { asNotification, explainingRefusals, guard, Refusal } from '../shared/commands';
import { fileName, openDocument, targetDocument } from '../shared/documents';
import { t } from '../shared/l10n';
import { BOWLING_LANGUAGE, GAME_LANGUAGE, LIST_SELECTOR } from '../shared/languages';
import { setting } from '../shared/settings';
import { askChoices } from './menu';
import { exportRefusal, runExport, type ExportChoices, type ExportSubject } from './run';

/** What a program passes to export with no dialog. */
interface ProgramRequest extends Partial<ExportChoices> {
  source: vscode.Uri;
  target: vscode.Uri;
}

/** A program learns of a failure from its promise, and a person from a message. */
export function exportCommand(services: Services, argument: unknown): Promise<void> {
  return isRequest(argument)
    ? exportAsAsked(services, argument)
    : explainingRefusals(async () => exportWithDialogs(services, await findSubject(services, argument)));
}

/** What the panel's own button does. */
export async function exportShown(services: Services): Promise<void> {
  await exportWithDialogs(services, await shownSubject(services.panel));
}

function isRequest(argument: unknown): argument is ProgramRequest {
  const { source, target } = (argument ?? {}) as Partial<ProgramRequest>;
  return source instanceof vscode.Uri && target instanceof vscode.Uri;
}

async function exportAsAsked(services: Services, request: ProgramRequest): Promise<void> {
  const {
    source,
    target,
    paper = setting('export.paper'),
    answerKey = setting('export.answerKey'),
    copies = 1,
    gridOnly,
  } = request;
  if (!['A4', 'Letter'].includes(paper) || !Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES) {
    throw new Refusal(t('“paper” is A4 or Letter, and “copies” is a number from 1 to {0}.', MAX_COPIES));
  }
  const document = await openDocument(source);
  // A program may export any text as a word list.
  const subject = (await subjectOf(services, document)) ?? asList(services, document);
  await ifCancelled(runExport(services, subject, { target, paper, answerKey, copies, gridOnly }), () => {
    throw new vscode.CancellationError();
  });
}

async function exportWithDialogs(services: Services, subject: ExportSubject | undefined): Promise<void> {
  if (!subject) throw new Refusal(t('Open a word list, a bowling log or a Scrabble game first, then export it.'));
  const { exportable, document } = subject;
  if (exportable.blockingProblem) throw exportRefusal(exportable.blockingProblem, document);
  const asked = await askChoices(
    services.panel,
    subject,
    async () => (document && (await subjectOf(services, document))) ?? subject,
  );
  if (!asked) return;
  await runExport(services, asked.subject, asked.choices);
  void guard(() => offerToOpen(asked.choices.target));
}

async function findSubject(services: Services, argument: unknown): Promise<ExportSubject | undefined> {
  const { panel } = services;
  const isNamed = argument instanceof vscode.Uri;
  const shown = !isNamed && panel.hasFocus ? await shownSubject(panel) : undefined;
  if (shown) return shown;
  const document = await targetDocument(argument, panel);
  const whole = document && (await subjectOf(services, document));
  return whole ?? (!isNamed && panel.presenter?.document === document ? shownSubject(panel) : undefined);
}

/** A whole document: as the panel has it where it shows that, and otherwise as its kind of file is exported. */
async function subjectOf(services: Services, document: vscode.TextDocument): Promise<ExportSubject | undefined> {
  const { panel } = services;
  if (panel.presenter?.document === document && !panel.presenter.span) return shownSubject(panel);
  const { languageId } = document;
  if (languageId === GAME_LANGUAGE)
    return { document, exportable: (await import('../game/records')).exportableOf(document) };
  if (languageId === BOWLING_LANGUAGE)
    return { document, exportable: await (await import('../bowling/subject')).exportableOf({ document }) };
  return LIST_SELECTOR.includes(languageId) ? asList(services, document) : undefined;
}

/** As the panel would show it. */
function asList({ unsavedOptions }: Services, document: vscode.TextDocument): ExportSubject {
  const { book, page } = new PuzzleState({ document }, unsavedOptions).read();
  return { document, exportable: exportablePuzzles(book, page) };
}

async function shownSubject({ presenter }: Panel): Promise<ExportSubject | undefined> {
  const exportable = await presenter?.exportable();
  return exportable && { document: presenter?.document, exportable };
}

/** Only a desktop can hand a file to another program, and even there it can fail, so the file can be revealed too. */
async function offerToOpen(target: vscode.Uri): Promise<void> {
  const isOnDesktop = vscode.env.uiKind === vscode.UIKind.Desktop && !vscode.env.remoteName && target.scheme === 'file';
  // VS Code hands Windows the path with percent escapes, and Windows reads back only those of ASCII.
  const canOpen = !(isOnDesktop && /^([a-z]:|\\\\).*[^ -~]/i.test(target.fsPath));
  const [open, reveal] = [t('Open'), t('Reveal')];
  const choice = await vscode.window.showInformationMessage(
    asNotification(t('Exported “{0}”.', fileName(target))),
    ...(canOpen ? [open, reveal] : [reveal]),
  );
  if (choice === reveal)
    await vscode.commands.executeCommand(isOnDesktop ? 'revealFileInOS' : 'revealInExplorer', target);
  else if (choice === open)
    await (isOnDesktop ? vscode.env.openExternal(target) : vscode.commands.executeCommand('vscode.open', target));
}
