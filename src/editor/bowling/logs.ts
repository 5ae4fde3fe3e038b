import type * as vscode from 'vscode';
import { readLog, type Log, type LogOptions } from '../../engines/bowling';
import { perDocument } from '../shared/documentCache';
import { readText } from '../shared/documents';
import { setting } from '../shared/settings';

export const logOf = perDocument<Log>((document, earlier) =>
  readLog(readText(document), bowlingDefaults(document), earlier),
);

export function bowlingDefaults(document?: vscode.TextDocument): LogOptions {
  const noTap = setting('bowling.noTap', document);
  return {
    strict: setting('bowling.strict', document),
    scoring: setting('bowling.scoring', document),
    noTap: noTap === 8 || noTap === 9 ? noTap : undefined,
    base: setting('bowling.handicapBase', document),
    percentage: setting('bowling.handicapPercentage', document),
  };
}
