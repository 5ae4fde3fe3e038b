import * as vscode from 'vscode';
import { gameAt } from '../../app/bowling/day';
import { convertGame, pinsOf, scoreRolls, type GameScore } from '../../engines/bowling';
import type { BowlingSource } from '../../panel/protocol/bowling';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { applyToDocument, openDocument, targetEditor } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { BowlingPresenter } from './presenter';
import { read, subjectIn, type Subject } from './subject';

export async function restore(services: Services, { uri, span, text = '', cursor }: BowlingSource): Promise<void> {
  present(services, uri ? { document: await openDocument(vscode.Uri.parse(uri)), span } : { text }, cursor);
}

export async function scoreBowling(services: Services, argument: unknown): Promise<GameScore | undefined> {
  const editor = targetEditor(services.panel);
  const found = typeof argument === 'string' ? ownText(argument) : ((editor && subjectIn(editor)) ?? (await ask()));
  if (!found) return undefined;
  const { subject, cursor } = found;
  present(services, subject, cursor);
  services.panel.reveal();

  const { log } = read(subject);
  const game = gameAt(log, cursor);
  if (game) return scoreRolls(pinsOf(game), game.rules);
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

function present({ panel }: Services, subject: Subject, cursor: number): void {
  panel.present('bowling', (show) => new BowlingPresenter(panel, show, subject, cursor)).update();
}

/** Converts the game at the cursor, or every game in the selection. */
export async function convert({ panel }: Services): Promise<void> {
  const editor = targetEditor(panel);
  const found = editor && subjectIn(editor);
  const { log, base } = read(found?.subject ?? { text: '' });
  const isMeant = ({ start, end }: { start: number; end: number }): boolean =>
    !!found && (!!found.subject.span || (start <= found.cursor && found.cursor <= end));
  const games = log.games.filter(isMeant);
  const obstacle = log.unreadable.find(isMeant)?.problem ?? games.flatMap(({ score }) => score.problems).at(0);
  if (obstacle) throw new Refusal(t('Mend this first: {0}', localize(obstacle.phrase)));
  if (!editor || games.length === 0)
    throw new Refusal(t('Put the cursor on a bowling game, or select one, and try again.'));

  await applyToDocument(
    editor.document,
    games.map(convertGame).map(({ start, end, text }) => ({ start: base + start, end: base + end, text })),
  );
  if (
    games.some(({ notation }) => notation.style === 'marks' && notation.rolls.some(({ split, foul }) => split ?? foul))
  ) {
    void vscode.window.showInformationMessage(
      t('An array has no place for splits and fouls, so those notes are gone. Undo brings them back.'),
    );
  }
}
