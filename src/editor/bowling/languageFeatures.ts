import type * as vscode from 'vscode';
import type { LoggedGame } from '../../engines/bowling';
import type { Finding } from '../shared/diagnostics';
import { toSpan } from '../shared/documents';
import { hintAt } from '../shared/inlayHints';
import { t } from '../shared/l10n';
import { logOf } from './logs';

export function check(document: vscode.TextDocument): Finding[] {
  return logOf(document).problems.map((problem) => ({ problem, fixes: () => problem.fixes ?? [] }));
}

/** Each game's score, at the end of its line. */
export function scoreHints(document: vscode.TextDocument, range: vscode.Range): vscode.InlayHint[] {
  const { start, end } = toSpan(document, range);
  return logOf(document)
    .games.filter(({ notation, score }) => start <= notation.end && notation.end <= end && score.total !== undefined)
    .map((game) => hintAt(document, game.notation.end, label(game)));
}

function label({ score: { total = 0, maxPossible = 0, complete } }: LoggedGame): string {
  return complete ? `= ${total}` : t('= {0}, at most {1}', total, maxPossible);
}
