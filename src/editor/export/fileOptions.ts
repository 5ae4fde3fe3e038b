import * as vscode from 'vscode';
import type { FileOption } from '../../app/exportable';
import { Refusal } from '../shared/commands';
import { applyToDocument } from '../shared/documents';
import { localize, t } from '../shared/l10n';

/** Asks for an option's value, and writes that into the document as one edit. */
export async function askFileOption(document: vscode.TextDocument, option: FileOption): Promise<void> {
  const { version } = document;
  const value = option.choices.length > 0 ? await pickValue(option) : await typeValue(option);
  if (value === undefined) return;
  if (document.version !== version)
    throw new Refusal(t('The list was changed in the meantime. Choose the option again.'));
  await setFileOption(document, option, value);
}

export async function setFileOption(document: vscode.TextDocument, option: FileOption, value: string): Promise<void> {
  const edits = option.set(value);
  if (!Array.isArray(edits)) throw new Refusal(localize(edits));
  await applyToDocument(document, edits);
}

/** The file's value, or else the default. */
export function currentChoice({ value, choices }: FileOption): string {
  return value ?? choices.at(0)?.[0] ?? '';
}

/** Each value with its name, the file's own among them. */
export function choicesOf(option: FileOption): (readonly [value: string, label: string])[] {
  const named = option.choices.map(
    ([value, label]) => [value, typeof label === 'string' ? label : localize(label)] as const,
  );
  const own = currentChoice(option);
  return named.some(([value]) => value === own) ? named : [...named, [own, own]];
}

export function shownValue(option: FileOption): string {
  return choicesOf(option).find(([value]) => value === currentChoice(option))?.[1] ?? '';
}

async function pickValue(option: FileOption): Promise<string | undefined> {
  const items: (vscode.QuickPickItem & { value?: string })[] = choicesOf(option).map(([value, label]) => ({
    value,
    label,
    iconPath: new vscode.ThemeIcon(value === currentChoice(option) ? 'check' : 'blank'),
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
