import * as vscode from 'vscode';
import { MAX_COPIES, type ExportOffer, type FileOption } from '../../app/exportable';
import { readNumber } from '../../engines/common';
import type { Panel } from '../../panel/panel';
import { fileName, fileStem } from '../shared/documents';
import { revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { changeSetting, setting } from '../shared/settings';
import { askFileOption, shownValue } from './fileOptions';
import type { ExportChoices, ExportSubject } from './run';

interface Item extends vscode.QuickPickItem {
  offer?: ExportOffer;
  /** Changes a setting or the file instead of choosing a format. The menu then opens again. */
  change?: () => Promise<void>;
  opensPreview?: boolean;
}

/** Asks for the format, and then for the file. `reopen` gives the subject anew, after an option was written into it. */
export async function askChoices(
  panel: Panel,
  subject: ExportSubject,
  reopen: () => Promise<ExportSubject>,
): Promise<{ subject: ExportSubject; choices: ExportChoices } | undefined> {
  const { exportable, document } = subject;
  const item = await vscode.window.showQuickPick(
    [...exportable.offers.map(offerItem), ...optionItems(panel, subject, reopen)],
    {
      title: t('Export'),
      placeHolder: t('Choose a format'),
    },
  );
  if (item?.change) {
    await item.change();
    return askChoices(panel, exportable.fileOptions ? await reopen() : subject, reopen);
  }
  if (item?.opensPreview) await vscode.commands.executeCommand('wordlane.previewPages', document?.uri);
  const offer = item?.offer;
  const copies = offer?.isClassSet ? await askCopies() : 1;
  if (!offer || !copies) return undefined;
  const target = await vscode.window.showSaveDialog({
    defaultUri: suggestTarget(document?.uri, offer),
    filters: { [offer.format.toUpperCase()]: [offer.format] },
  });
  if (!target) return undefined;
  return {
    subject,
    choices: {
      target,
      copies,
      gridOnly: offer.isGridOnly,
      paper: setting('export.paper'),
      answerKey: setting('export.answerKey'),
    },
  };
}

function offerItem(offer: ExportOffer): Item {
  const { label, description } = offer;
  return {
    offer,
    label: localize(label),
    description: description && localize(description),
  };
}

/** The paper and the key are settings, unless the file sets them. */
function optionItems(
  panel: Panel,
  { exportable, document }: ExportSubject,
  reopen: () => Promise<ExportSubject>,
): Item[] {
  const options = document ? exportable.fileOptions : undefined;
  const revision = document && revisionOf(document);
  const inFile = (option: FileOption | undefined, label: string): Item | undefined =>
    revision &&
    option && {
      label: `$(gear) ${label}`,
      description: t('as the list says'),
      change: () => askFileOption(panel, revision, option),
    };
  const ownPaper = options?.find(({ name, value }) => name === 'paper' && value);
  const noKeys = options?.find(({ name, value }) => name === 'keys' && value === '0');
  const more: Item[] = [
    { label: `$(book) ${t('Book, large print and more…')}`, change: () => askFileOptions(panel, reopen) },
    { label: `$(eye) ${t('Print preview')}`, opensPreview: true },
  ];
  return [
    { label: t('Options'), kind: vscode.QuickPickItemKind.Separator },
    inFile(ownPaper, t('Paper: {0}', ownPaper?.value ?? '')) ?? paperItem(),
    ...(exportable.hasAnswerKey ? [inFile(noKeys, t('Without the answer key')) ?? answerKeyItem()] : []),
    ...(options ? more : []),
  ];
}

function paperItem(): Item {
  const paper = setting('export.paper');
  const other = paper === 'A4' ? 'Letter' : 'A4';
  return {
    label: `$(gear) ${t('Paper: {0}', paper)}`,
    description: t('choose for {0}', other),
    change: () => changeSetting('export.paper', () => other),
  };
}

function answerKeyItem(): Item {
  const hasKey = setting('export.answerKey');
  return {
    label: `$(gear) ${hasKey ? t('With the answer key') : t('Without the answer key')}`,
    description: hasKey ? t('choose to leave it out') : t('choose to add it'),
    change: () => changeSetting('export.answerKey', () => !hasKey),
  };
}

/** Lists the file's options with their values, until the person goes back. */
async function askFileOptions(panel: Panel, reopen: () => Promise<ExportSubject>): Promise<void> {
  const { exportable, document } = await reopen();
  const revision = document && revisionOf(document);
  const items = (exportable.fileOptions ?? []).map((option) => ({
    option,
    label: localize(option.label),
    description: shownValue(option),
  }));
  const item = await vscode.window.showQuickPick<vscode.QuickPickItem & { option?: FileOption }>(
    [{ label: `$(arrow-left) ${t('Back to the formats')}` }, ...items],
    { title: t('Book, large print and more…'), placeHolder: t('What you choose here is written into the list.') },
  );
  if (!item?.option || !revision) return;
  await askFileOption(panel, revision, item.option);
  await askFileOptions(panel, reopen);
}

async function askCopies(): Promise<number | undefined> {
  const read = (value = ''): number | undefined => readNumber(value.trim(), 2, MAX_COPIES);
  const validateInput = (value: string): string | undefined =>
    read(value) ? undefined : t('Type a number from 2 to {0}.', MAX_COPIES);
  return read(
    await vscode.window.showInputBox({
      title: t('Class set'),
      prompt: t('How many different grids?'),
      value: '25',
      validateInput,
    }),
  );
}

/** Beside the source and named after it, but never the source itself. */
function suggestTarget(source: vscode.Uri | undefined, { format, suffix = '' }: ExportOffer): vscode.Uri | undefined {
  const isSaved = source !== undefined && source.scheme !== 'untitled';
  const folder = isSaved ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.at(0)?.uri;
  // A new game is unsaved, but has a name such as `Ann-Ben.gcg`.
  const stem = source && (isSaved || fileName(source).includes('.')) ? fileStem(source) : 'wordlane';
  return folder && vscode.Uri.joinPath(folder, `${stem}${suffix}.${format}`);
}
