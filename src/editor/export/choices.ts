import * as vscode from 'vscode';
import { MAX_COPIES, type Exportable, type ExportOffer, type ExportRequest } from '../../app/exportable';
import { readNumber } from '../../engines/common';
import { fileName } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { changeSetting, setting } from '../shared/settings';

/** Everything that a person is asked, or that a program passes. */
export interface ExportChoices extends Omit<ExportRequest, 'format'> {
  target: vscode.Uri;
}

interface Item extends vscode.QuickPickItem {
  offer?: ExportOffer;
  /** Changes a setting instead of choosing a format. */
  toggle?: () => Promise<void>;
}

/** Asks for the format, and then for the file. */
export async function askChoices(
  source: vscode.Uri | undefined,
  exportable: Exportable,
): Promise<ExportChoices | undefined> {
  const item = await vscode.window.showQuickPick([...exportable.offers.map(offerItem), ...settingItems(exportable)], {
    title: t('Export'),
    placeHolder: t('Choose a format'),
  });
  if (item?.toggle) {
    await item.toggle();
    return askChoices(source, exportable);
  }
  const offer = item?.offer;
  const copies = offer?.isClassSet ? await askCopies() : 1;
  if (!offer || !copies) return undefined;
  const target = await vscode.window.showSaveDialog({
    defaultUri: suggestTarget(source, offer),
    filters: { [offer.format.toUpperCase()]: [offer.format] },
  });
  return target && { target, copies, paper: setting('export.paper'), answerKey: setting('export.answerKey') };
}

function offerItem(offer: ExportOffer): Item {
  const { label, description } = offer;
  return {
    offer,
    label: typeof label === 'string' ? label : localize(label),
    description: description && localize(description),
  };
}

function settingItems({ hasAnswerKey }: Exportable): Item[] {
  const paper = setting('export.paper');
  const other = paper === 'A4' ? 'Letter' : 'A4';
  const hasKey = setting('export.answerKey');
  const answerKey: Item = {
    label: `$(gear) ${hasKey ? t('With the answer key') : t('Without the answer key')}`,
    description: hasKey ? t('choose to leave it out') : t('choose to add it'),
    toggle: () => changeSetting('export.answerKey', () => !hasKey),
  };
  return [
    { label: t('Options'), kind: vscode.QuickPickItemKind.Separator },
    {
      label: `$(gear) ${t('Paper: {0}', paper)}`,
      description: t('choose for {0}', other),
      toggle: () => changeSetting('export.paper', () => other),
    },
    ...(hasAnswerKey ? [answerKey] : []),
  ];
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
  const stem = isSaved ? fileName(source).replace(/(\.words)?\.[^.]*$/, '') : 'wordlane';
  return folder && vscode.Uri.joinPath(folder, `${stem}${suffix}.${format}`);
}
