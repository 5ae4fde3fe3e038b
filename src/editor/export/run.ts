import * as vscode from 'vscode';
import { formatOf, type Exportable, type ExportRequest } from '../../app/exportable';
import type { FontSource } from '../../app/ownFont';
import { saveFile, validateTarget, type FileHandle } from '../../app/saving';
import { isError, isPlaced, throwIfCancelled, type Problem } from '../../engines/common';
import type { Services } from '../services';
import { Refusal, warn } from '../shared/commands';
import { fileName, uriOfPath } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { setting } from '../shared/settings';

export interface ExportSubject {
  exportable: Exportable;
  /** Where its problems lie, if it is in a document. */
  document?: vscode.TextDocument;
}

/** Everything that a person is asked, or that a program passes. */
export interface ExportChoices extends Omit<ExportRequest, 'format'> {
  target: vscode.Uri;
}

/** The target is not touched before all of its content is ready, so Cancel leaves it as it was. */
export async function runExport(
  { host, storageUri }: Services,
  { exportable, document }: ExportSubject,
  { target, ...choices }: ExportChoices,
): Promise<void> {
  const file = fileAt(target);
  const invalid = await validateTarget(file, document?.isUntitled === false ? fileAt(document.uri) : undefined);
  if (invalid) throw new Refusal(localize(invalid));
  const format = formatOf(file.name, exportable);
  if (typeof format !== 'string') throw new Refusal(localize(format));

  const { bytes, problems } = await withProgress(t('Exporting'), undefined, async (control) => {
    const rendered = await exportable.render({ ...choices, format, font: chosenFont(document) }, host, control);
    throwIfCancelled(control);
    return rendered;
  });
  if (!bytes) throw exportRefusal(problems.find(isError) ?? problems[0], document);

  const backup = vscode.Uri.joinPath(storageUri, file.name);
  const failure = await saveFile(file, bytes, { ...fileAt(backup), name: backup.fsPath });
  if (failure) throw new Refusal(localize(failure));
  const warnings = problems.filter(({ severity }) => severity === 'warning');
  if (warnings.length > 0) warn(t('Check the file before you hand it out. {0}', describe(warnings, document)));
}

export function exportRefusal(problem: Problem, document: vscode.TextDocument | undefined): Refusal {
  return new Refusal(t('Nothing was exported. {0}', describe([problem], document)));
}

/** The first of some problems, with its line, and how many follow. */
function describe([first, ...rest]: readonly Problem[], document: vscode.TextDocument | undefined): string {
  const text = localize(first.phrase);
  const placed =
    document && isPlaced(first) ? t('Line {0}: {1}', document.positionAt(first.start).line + 1, text) : text;
  return rest.length > 0 ? t('{0} ({1} more)', placed, rest.length) : placed;
}

export function chosenFont(document: vscode.TextDocument | undefined): FontSource | undefined {
  const path = setting('export.font', document).trim();
  if (!path) return undefined;
  const uri = uriOfPath(path);
  return { name: fileName(uri), read: (name) => fileAt(vscode.Uri.joinPath(uri, '..', name)).read() };
}

function fileAt(uri: vscode.Uri): FileHandle {
  const { fs } = vscode.workspace;
  return {
    name: fileName(uri),
    stat: async () =>
      fs.stat(uri).then(
        ({ type, size, mtime }) => ({ isFolder: (type & vscode.FileType.Directory) !== 0, size, modified: mtime }),
        (error: unknown) => {
          if (error instanceof vscode.FileSystemError && error.code === 'FileNotFound') return undefined;
          throw error;
        },
      ),
    read: async () => fs.readFile(uri),
    write: async (bytes) => fs.writeFile(uri, bytes),
    remove: async () => fs.delete(uri),
  };
}
