import type * as vscode from 'vscode';
import type { Problem } from '../../engines/common';
import { BOWLING_LANGUAGE, LIST_LANGUAGE } from '../shared/languages';

/** Whether a table in it is never rewritten. A saved export of Anki is one, although it ends in `.txt`. */
export function isOtherProgramsFile(document: vscode.TextDocument): boolean {
  const { languageId, uri, isUntitled } = document;
  if (languageId === LIST_LANGUAGE) return false;
  if (isUntitled) return languageId === BOWLING_LANGUAGE;
  return (
    languageId !== 'plaintext' || !/\.txt$|\/[^.]*$/i.test(uri.path) || /^#separator:/.test(document.lineAt(0).text)
  );
}

/** Whether a problem's fixes are offered. Those of a table would rewrite it. */
export function mayEdit(document: vscode.TextDocument, { code }: Problem): boolean {
  return code !== 'looks-like-pairs' || !isOtherProgramsFile(document);
}
