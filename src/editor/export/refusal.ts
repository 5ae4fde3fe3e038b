import type * as vscode from 'vscode';
import type { Problem } from '../../engines/common';
import { Refusal } from '../shared/commands';
import { localize, t } from '../shared/l10n';

/** Why nothing was exported. `base` is where the text that has the problem starts in its document. */
export function stoppedBy({ start, phrase }: Problem, document: vscode.TextDocument | undefined, base = 0): Refusal {
  const line = (document?.positionAt(base + start).line ?? 0) + 1;
  return new Refusal(t('Nothing was exported. Line {0}: {1}', line, localize(phrase)));
}
