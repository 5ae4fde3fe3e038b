import * as vscode from 'vscode';
import type { FileOption } from '../../app/exportable';
import type { Panel } from '../../panel/panel';
import { Refusal } from '../shared/commands';
import { editDocument, type Revision } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { toControl } from '../shared/viewParts';

/** Asks for an option's value, and writes that into the document as one edit. */
export async function askFileOption(panel: Panel, revision: Revision, option: FileOption): Promise<void> {
  const value = option.choices.length > 0 ? await pickValue(option) : await typeValue(option);
  if (value !== undefined) await setFileOption(panel, revision, option, value);
}

export async function setFileOption(
  panel: Panel,
  revision: Revision,
  option: FileOption,
  value: string,
): Promise<void> {
  const edits = option.set(value);
  if (!Array.isArray(edits)) throw new Refusal(localize(edits));
  await editDocument(panel, revision, edits);
}

export function shownValue(option: FileOption): string {
  return toControl(option).choices.find(([value]) => value === option.value)?.[1] ?? option.value;
}

async function pickValue(option: FileOption): Promise<string | undefined> {
  const items: (vscode.QuickPickItem & { value?: string })[] = toControl(option).choices.map(([value, label]) => ({
    value,
    label,
    iconPath: new vscode.ThemeIcon(value === option.value ? 'check' : 'blank'),
  }));
  if (option.isTyped) items.push({ label: t('Another…'), iconPath: new vscode.ThemeIcon('edit') });
  const item = await vscode.window.showQuickPick(items, {
    title: localize(option.label),
    placeHolder: localize(option.help),
  });
  return item && (item.value ?? typeValue(option));
}

async function typeValue(option: FileOption): Promise<string | undefined> {
  return vscode.window.showInputBox({
    title: localize(option.label),
    prompt: localize(option.help),
    value: option.value,
    validateInput(value) {
      const edits = option.set(value);
      return Array.isArray(edits) ? undefined : localize(edits);
    },
  });
}
