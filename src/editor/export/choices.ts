import * as vscode from 'vscode';
import { readNumber } from '../../engines/common';
import type { GamesFormat } from '../../export/bowling';
import type { Paper } from '../../export/layout/paper';
import type { PuzzleFormat } from '../../export/puzzles';
import { fileName } from '../shared/documents';
import { t } from '../shared/l10n';
import { changeSetting, setting } from '../shared/settings';

export type Format = PuzzleFormat | GamesFormat;
export const MAX_COPIES = 500;

/** Everything that a person is asked, or that a program passes. */
export interface ExportChoices {
  target: vscode.Uri;
  paper: Paper;
  answerKey: boolean;
  /** More than one makes a class set. */
  copies: number;
}

interface Item extends vscode.QuickPickItem {
  format?: Format;
  isClassSet?: boolean;
  /** Changes a setting instead of choosing a format. */
  toggle?: () => Promise<void>;
}

/** Asks for the format, and then for the file. */
export async function askChoices(
  source: vscode.Uri | undefined,
  isPuzzle: boolean,
): Promise<ExportChoices | undefined> {
  const item = await vscode.window.showQuickPick(
    [...(isPuzzle ? puzzleItems() : gamesItems()), ...settingItems(isPuzzle)],
    { title: t('Export'), placeHolder: t('Choose a format') },
  );
  if (item?.toggle) {
    await item.toggle();
    return askChoices(source, isPuzzle);
  }
  if (!item?.format) return undefined;
  const copies = item.isClassSet ? await askCopies() : 1;
  if (!copies) return undefined;
  const target = await vscode.window.showSaveDialog({
    defaultUri: suggestTarget(source, item.format),
    filters: { [item.format.toUpperCase()]: [item.format] },
  });
  return target && { target, copies, paper: setting('export.paper'), answerKey: setting('export.answerKey') };
}

function puzzleItems(): Item[] {
  return [
    { format: 'pdf', label: 'PDF', description: t('a worksheet to print') },
    { format: 'pdf', isClassSet: true, label: t('PDF class set…'), description: t('a different grid for each pupil') },
    { format: 'html', label: 'HTML', description: t('plays and prints in any browser, offline') },
    { format: 'svg', label: 'SVG', description: t('a picture for other documents') },
    { format: 'txt', label: t('Plain text') },
    { format: 'json', label: 'JSON', description: t('for programs') },
  ];
}

function gamesItems(): Item[] {
  return [
    { format: 'pdf', label: 'PDF', description: t('scorecards to print') },
    { format: 'csv', label: 'CSV', description: t('one row a game, for a spreadsheet') },
  ];
}

function settingItems(isPuzzle: boolean): Item[] {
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
    ...(isPuzzle ? [answerKey] : []),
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
function suggestTarget(source: vscode.Uri | undefined, format: Format): vscode.Uri | undefined {
  const isSaved = source !== undefined && source.scheme !== 'untitled';
  const folder = isSaved ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.at(0)?.uri;
  const stem = isSaved ? fileName(source).replace(/(\.words)?\.[^.]*$/, '') : 'wordlane';
  return folder && vscode.Uri.joinPath(folder, `${stem}${format === 'txt' ? '-puzzle' : ''}.${format}`);
}
