import type * as vscode from 'vscode';
import type { LoggedGame } from '../../engines/bowling';
import type { Problem } from '../../engines/common';
import { toSpan } from '../shared/documents';
import { hintAt } from '../shared/inlayHints';
import { t } from '../shared/l10n';
import { scoreDocument } from './logs';

export async function check(document: vscode.TextDocument): Promise<readonly Problem[]> {
  return (await scoreDocument(document)).problems;
}

/** Each game's score, after its rolls. */
export async function scoreHints(document: vscode.TextDocument, range: vscode.Range): Promise<vscode.InlayHint[]> {
  const { log } = await scoreDocument(document);
  const { start, end } = toSpan(document, range);
  return log.games
    .filter((game) => start <= game.end && game.start <= end && !log.isTable && needsHint(game))
    .map((game) => hintAt(document, game.origin + game.outcome.end, label(game)));
}

/** A name under a match may as well be waiting for totals. */
function needsHint({ match, outcome: { style, score, rolls, isTotalGiven } }: LoggedGame): boolean {
  return score.total !== undefined && style !== 'total' && !isTotalGiven && (!match || rolls.length > 0);
}

function label({ outcome }: LoggedGame): string {
  const { total = 0, maxPossible = 0, complete } = outcome.score;
  return complete ? `= ${total}` : t('= {0}, at most {1}', total, maxPossible);
}
