import * as vscode from 'vscode';
import { reasonOf, Refusal } from '../shared/commands';
import { fileName } from '../shared/documents';
import { t } from '../shared/l10n';

/** Writes beside the target and then renames, so that a failure leaves no partial file and harms no old one. */
export async function writeWhole(target: vscode.Uri, bytes: Uint8Array): Promise<void> {
  const { fs } = vscode.workspace;
  const name = fileName(target);
  const existing = await fs.stat(target).then(undefined, () => undefined);
  // Renaming over a folder would delete all that is in it.
  if (existing && existing.type & vscode.FileType.Directory)
    throw new Refusal(t('“{0}” is a folder. Choose another name.', name));

  const temporary = vscode.Uri.joinPath(target, '..', `.wordlane-${crypto.randomUUID()}.tmp`);
  try {
    await fs.writeFile(temporary, bytes);
    await fs.rename(temporary, target, { overwrite: true });
  } catch (error) {
    await fs.delete(temporary).then(undefined, () => undefined);
    throw new Refusal(t('“{0}” could not be written: {1}', name, reasonOf(error)));
  }
}
