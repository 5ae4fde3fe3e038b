import * as vscode from 'vscode';
import { gameAt } from '../../app/bowling/atOffset';
import { scoreOf, scoreRolls, type GameScore } from '../../engines/bowling';
import { ifCancelled, isError } from '../../engines/common';
import type { BowlingSource } from '../../panel/protocol/bowling';
import type { Services } from '../services';
import { openDocument, targetEditor } from '../shared/documents';
import { t } from '../shared/l10n';
import { BOWLING_LANGUAGE } from '../shared/languages';
import { BowlingPresenter } from './presenter';
import { read, subjectIn, type Subject } from './subject';

export async function restore(services: Services, { uri, span, text = '', cursor }: BowlingSource): Promise<void> {
  await present(services, uri ? { document: await openDocument(vscode.Uri.parse(uri)), span } : { text }, cursor);
}

export async function scoreBowling(services: Services, argument: unknown): Promise<GameScore | undefined> {
  const editor = targetEditor(services.panel);
  const found = typeof argument === 'string' ? ownText(argument) : ((editor && subjectIn(editor)) ?? (await ask()));
  if (!found) return undefined;
  const { subject, cursor } = found;
  const shown = present(services, subject, cursor);
  services.panel.reveal();
  await shown;

  const { log } = await read(subject);
  const { document, span } = subject;
  const isUnread = log.games.length === 0 && log.problems.some(isError);
  if (document && !span && isUnread && (log.isTable || document.languageId !== BOWLING_LANGUAGE))
    await (await import('../table/commands')).showTable(services, document, { choices: { target: 'log' } });
  const game = gameAt(log, cursor);
  if (game) return scoreOf(game);
  return log.problems.length > 0 ? { complete: false, frames: [], problems: log.problems } : scoreRolls([]);
}

async function ask(): Promise<ReturnType<typeof ownText> | undefined> {
  const text = await vscode.window.showInputBox({
    title: t('Bowling score'),
    prompt: t('Type the rolls, or leave this empty to use the pin pad.'),
    placeHolder: 'X 7/ 81   ·   [10, 7, 3, 8, 1]',
  });
  return text === undefined ? undefined : ownText(text);
}

function ownText(text: string): { subject: Subject; cursor: number } {
  return { subject: { text: text.trim() ? text : '[]' }, cursor: 0 };
}

function present(services: Services, subject: Subject, cursor: number): Promise<unknown> {
  const presenter = services.panel.present('bowling', (show) => new BowlingPresenter(services, show, subject, cursor));
  return ifCancelled(presenter.update(), () => undefined);
}
