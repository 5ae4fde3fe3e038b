import * as vscode from 'vscode';
import { clip, fixesForAll, normalizeText, type Fix, type Problem } from '../../engines/common';
import { tilesAt } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { toRange, toSpan, toTextEdits } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { toDiagnostic } from '../shared/toDiagnostic';
import { mayEdit } from '../table/ownership';
import { encodingFixes } from './encoding';

/** With more problems than this in a selection, a menu of all their fixes would help nobody. */
const MAX_PROBLEMS = 10;

export async function codeActionsAt(
  services: Services,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<vscode.CodeAction[]> {
  // The diagnostics may be a keystroke behind, so the document is checked again.
  const all = await services.diagnostics.problemsOf(document);
  const { start, end } = toSpan(document, range);
  const actions = new Map<string, vscode.CodeAction>();
  for (const found of all.filter((each) => each.start <= end && start <= each.end).slice(0, MAX_PROBLEMS)) {
    const add = (title: string, effect: Pick<vscode.CodeAction, 'edit' | 'command'>): void => {
      const diagnostics = [toDiagnostic(document, found)];
      if (!actions.has(title))
        actions.set(
          title,
          Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), effect, { diagnostics }),
        );
    };
    for (const { title, edits } of mayEdit(document, found) ? fixesOf(found, all) : []) {
      const edit = new vscode.WorkspaceEdit();
      edit.set(document.uri, toTextEdits(document, edits));
      add(localize(title), { edit });
    }
    for (const command of await commandFixes(services, document, found)) add(command.title, { command });
  }
  return [...actions.values()];
}

/** A problem's own fixes, and then the same ones for the whole file. */
function fixesOf({ code, fixes = [] }: Problem, all: readonly Problem[]): Fix[] {
  const titles = fixes.flatMap(({ titleForAll }) => (titleForAll ? localize(titleForAll) : []));
  const forAll = titles.length > 0 ? fixesForAll(all.filter((other) => other.code === code)) : [];
  return [...fixes, ...forAll.filter(({ title }) => titles.includes(localize(title)))];
}

/** The fixes that change the editor or its settings, and not the text. */
async function commandFixes(
  services: Services,
  document: vscode.TextDocument,
  found: Problem,
): Promise<vscode.Command[]> {
  const range = toRange(document, found);
  if (found.code === 'wrong-encoding') return encodingFixes(document, document.getText(range));
  if (['looks-like-pairs', 'unknown-columns', 'cloze'].includes(found.code))
    return [{ title: t('Choose the columns…'), command: 'wordlane.readTable', arguments: [document.uri] }];
  if (found.code !== 'not-in-lexicon') return [];
  const word = normalizeText(document.getText(range));
  const language = await tilesAt(services, document, range.start);
  return [
    { title: t('Add “{0}” to my words', clip(word)), command: 'wordlane.addToMyWords', arguments: [word, language] },
  ];
}
