import * as vscode from 'vscode';
import { mergeEdits, type Edit, type Fix, type Phrase } from '../../engines/common';
import { toDiagnostic, type Diagnostics, type Finding } from './diagnostics';
import { toSpan, toWorkspaceEdit } from './documents';
import { localize } from './l10n';

/** With more problems than this in a selection, a menu of all their fixes would help nobody. */
const MAX_FINDINGS = 10;

export async function codeActionsAt(
  diagnostics: Diagnostics,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<vscode.CodeAction[]> {
  // The squiggles may be a keystroke behind, so the fixes come from a fresh look.
  const all = await diagnostics.findings(document);
  const { start, end } = toSpan(document, range);
  const here = all.filter(({ problem }) => problem.start <= end && start <= problem.end).slice(0, MAX_FINDINGS);
  const actions = here.flatMap((finding) => actionsFor(document, finding, all));
  return actions.filter(({ title }, index) => actions.findIndex((other) => other.title === title) === index);
}

function actionsFor(document: vscode.TextDocument, finding: Finding, all: readonly Finding[]): vscode.CodeAction[] {
  const action = (title: string, effect: Pick<vscode.CodeAction, 'edit' | 'command'>): vscode.CodeAction =>
    Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), effect, {
      diagnostics: [toDiagnostic(document, finding.problem)],
    });
  const editing = (title: Phrase, edits: readonly Edit[]): vscode.CodeAction =>
    action(localize(title), { edit: toWorkspaceEdit(document, edits) });

  const fixes = finding.fixes();
  const titlesForAll = fixes.filter(isFix).flatMap(({ titleForAll }) => titleForAll ?? []);
  const alike = titlesForAll.length > 0 ? all.filter(({ problem }) => problem.code === finding.problem.code) : [];
  const theirFixes = alike.flatMap((other) => other.fixes().filter(isFix));
  return [
    ...fixes.map((fix) => (isFix(fix) ? editing(fix.title, fix.edits) : action(fix.title, { command: fix }))),
    ...titlesForAll.flatMap((title) => {
      const same = theirFixes.filter(({ titleForAll }) => titleForAll?.template === title.template);
      return same.length > 1 ? editing(title, mergeEdits(same.flatMap(({ edits }) => edits))) : [];
    }),
  ];
}

function isFix(fix: Fix | vscode.Command): fix is Fix {
  return 'edits' in fix;
}
