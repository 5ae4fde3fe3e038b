import * as vscode from 'vscode';
import { LOG_OPTIONS, type LoggedGame } from '../../engines/bowling';
import type { Services } from '../services';
import { hintAt, toSpan } from '../shared/documents';
import { t } from '../shared/l10n';
import { registerOptionHelp } from '../shared/optionHelp';
import { onDidChangeSettings } from '../shared/settings';
import { BOWLING_LANGUAGE, logOf } from './logs';

/** What a `.bowling` file has in the editor: diagnostics, option help, and each game's score at the end of its line. */
export function registerLogFeatures({ diagnostics }: Services): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    diagnostics.add((document) =>
      document.languageId === BOWLING_LANGUAGE
        ? logOf(document).problems.map((problem) => ({ problem, fixes: () => problem.fixes ?? [] }))
        : [],
    ),
    registerOptionHelp(BOWLING_LANGUAGE, () => true, LOG_OPTIONS),
    changed,
    onDidChangeSettings(() => changed.fire()),
    vscode.languages.registerInlayHintsProvider(BOWLING_LANGUAGE, {
      onDidChangeInlayHints: changed.event,
      provideInlayHints,
    }),
  );
}

function provideInlayHints(document: vscode.TextDocument, range: vscode.Range): vscode.InlayHint[] {
  const { start, end } = toSpan(document, range);
  return logOf(document)
    .games.filter(({ notation, score }) => start <= notation.end && notation.end <= end && score.total !== undefined)
    .map((game) => hintAt(document, game.notation.end, label(game)));
}

function label({ score: { total = 0, maxPossible = 0, complete } }: LoggedGame): string {
  return complete ? `= ${total}` : t('= {0}, at most {1}', total, maxPossible);
}
