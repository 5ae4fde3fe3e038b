import * as vscode from 'vscode';
import type { Host } from '../../app/host';
import { printResources } from '../../app/printing';
import type { PrintOptions, Sheet } from '../../engines/puzzles';
import { lookOf } from '../../export/layout/looks';
import { toTabbed } from '../../export/writers/text';
import { Refusal } from '../shared/commands';
import { t } from '../shared/l10n';
import { setting } from '../shared/settings';

const MESSAGE_MS = 4000;

export async function copyGrid(sheet: Sheet | undefined): Promise<void> {
  if (!sheet) throw new Refusal(t('There is no grid to copy. The panel says what the list still needs.'));
  if (!('cells' in sheet)) throw new Refusal(t('This kind of puzzle has no grid. Use “Copy as Picture” in the panel.'));
  await vscode.env.clipboard.writeText(toTabbed(sheet));
  vscode.window.setStatusBarMessage(t('The grid is on the clipboard.'), MESSAGE_MS);
}

/** The puzzle as it is printed, in SVG. */
export async function pictureSvg(
  sheet: Sheet,
  options: PrintOptions,
  isGridOnly: boolean,
  host: Host,
): Promise<string> {
  const [{ puzzlePicture }, resources] = await Promise.all([
    import('../../export/preview'),
    printResources({ paper: setting('export.paper') }, host, {}, lookOf(options)),
  ]);
  return puzzlePicture(sheet, options, isGridOnly, resources).svg;
}

export function reportPicture(failure: string | undefined): void {
  if (failure)
    throw new Refusal(t('The picture could not be put on the clipboard. Export it as SVG instead. ({0})', failure));
  vscode.window.setStatusBarMessage(t('The picture is on the clipboard.'), MESSAGE_MS);
}
