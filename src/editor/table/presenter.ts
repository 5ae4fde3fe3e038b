import * as vscode from 'vscode';
import { convertTable, MAX_TABLE_LENGTH, ROLES, type Choices, type Conversion } from '../../app/tables/conversion';
import { firstResults, firstRows, resultCount, tableControls, withControl, withRole } from '../../app/tables/preview';
import { insert, isError, MAX_TEXT_LENGTH } from '../../engines/common';
import { isTableProblem } from '../../engines/wordList';
import type { Show } from '../../panel/presenter';
import type { TableMessage, TableView } from '../../panel/protocol/table';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { guard } from '../shared/commands';
import { exists, fileName, fileStem, readText, showBesidePanel, wholeRange } from '../shared/documents';
import { editDocument, revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { BOWLING_LANGUAGE, LIST_LANGUAGE } from '../shared/languages';
import { toControl, toNotice } from '../shared/viewParts';
import { bookOf } from '../wordList/books';
import { isOtherProgramsFile } from './ownership';

const MAX_NOTICES = 5;
const RESULTS = {
  list: { ending: '.words.txt', language: LIST_LANGUAGE, command: 'wordlane.generateWordSearch' },
  log: { ending: '.bowling', language: BOWLING_LANGUAGE, command: 'wordlane.scoreBowling' },
};

/** What was last accepted in each list, to start from when that is undone. */
const accepted = new WeakMap<vscode.TextDocument, { text: string; choices: Choices }>();

/** Shows how a document is read as a table, and writes the list or the log when that is accepted. */
export class TablePresenter extends BasePresenter<'table', Conversion> {
  /** The columns for which the choices were made. */
  private chosenFor?: { version: number; names: string };
  /** The roles before the menu in use was first changed. Arrow keys choose each role that they pass. */
  private menu?: { column: number; roles: readonly string[] };

  constructor(
    services: Services,
    show: Show<'table'>,
    document: vscode.TextDocument,
    private choices: Choices,
    private readonly isForPuzzle?: boolean,
  ) {
    super(services, show, document);
    const last = isForPuzzle ? accepted.get(document) : undefined;
    if (last && last.text === document.getText()) this.choices = last.choices;
  }

  isShowing(document: vscode.TextDocument, section?: number): boolean {
    return this.document === document && (this.choices.section ?? 0) === (section ?? 0);
  }

  protected compute(): Promise<Conversion> {
    const { document, choices } = this;
    const text = readText(document, wholeRange(document), MAX_TABLE_LENGTH);
    const isList = !isOtherProgramsFile(document) && text.length <= MAX_TEXT_LENGTH;
    const conversion = convertTable(text, choices, isList ? bookOf(document) : undefined);
    const before = this.chosenFor;
    const { version } = document;
    const names = conversion.table.columns.map(({ name }) => name).join('\t');
    this.chosenFor = { version, names };
    if (!choices.roles || !before || before.version === version || before.names === names)
      return Promise.resolve(conversion);
    // An edit has made other columns.
    this.choices = { separator: choices.separator, section: choices.section };
    this.menu = undefined;
    return this.compute();
  }

  protected draw(conversion: Conversion): void {
    const { document, choices, isForPuzzle } = this;
    if (isForPuzzle && !bookOf(document).lists.some(({ problems }) => problems.some(isTableProblem))) {
      void guard(() => vscode.commands.executeCommand(RESULTS.list.command, document.uri));
      return;
    }
    const { target, table, problems } = conversion;
    const { head, rows } = firstResults(conversion);
    const notices = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a))).slice(0, MAX_NOTICES);
    const view: TableView = {
      fileName: fileName(document.uri),
      controls: tableControls(conversion, choices).map(toControl),
      roles: Object.entries(ROLES[target]).map(([role, label]) => [role, localize(label)]),
      columns: table.columns.map(({ name }, index) => ({ name, role: table.roles[index] })),
      rows: firstRows(conversion),
      rowCount: table.rows.length,
      result: { title: localize(resultCount(conversion)), head: head.map(localize), rows },
      notices: notices.map((found) => toNotice(document, { ...found, fixes: [] })),
      action: { ...actionOf(conversion), isEnabled: !problems.some(isError) },
    };
    this.show(view, { version: 1, uri: document.uri.toString(), choices, isForPuzzle });
  }

  protected async handle(message: TableMessage): Promise<void> {
    // A second press, after the first has handed the panel on.
    if (this.lifetime.aborted) return;
    if (message.type === 'accept') return this.accept();
    const { target, table } = await this.compute();
    // What is shown stays, although the next change might have led to another proposal.
    const shown = { ...this.choices, target };
    if (message.type === 'option') {
      this.menu = undefined;
      this.choices = withControl(shown, message.name, message.value);
    } else {
      const { column, role } = message;
      if (this.menu?.column !== column) this.menu = { column, roles: table.roles };
      this.choices = { ...shown, roles: withRole(this.menu.roles, column, role) };
    }
    this.requestUpdate(0);
  }

  private async accept(): Promise<void> {
    const { panel } = this.services;
    const revision = revisionOf(this.document);
    const { target, text, change, problems } = await this.compute();
    if (problems.some(isError)) return;
    if (change) accepted.set(revision.document, { text: revision.document.getText(), choices: this.choices });
    const { ending, language, command } = RESULTS[target];
    const document = change ? revision.document : await emptyBeside(revision.document, ending, language);
    await editDocument(panel, change ? revision : revisionOf(document), change?.edits ?? [insert(0, text)]);
    await showBesidePanel(document, panel, change ? {} : { selection: new vscode.Range(0, 0, 0, 0) });
    await vscode.commands.executeCommand(command, document.uri);
  }
}

function actionOf({ target, change }: Conversion): { label: string; effect: string } {
  if (target === 'log') return { label: t('Open as a log'), effect: t('Opens a new log. This file stays as it is.') };
  if (!change) return { label: t('Open as a list'), effect: t('Opens a new list. This file stays as it is.') };
  return {
    label: t('Use this reading'),
    effect: change.isRewritten
      ? t('Rewrites the table as a list, without the skipped columns. Undo brings it back.')
      : t('Keeps the table, with a line that says how to read it.'),
  };
}

/** An unsaved document that Save puts beside the table, under a name that nothing else has. */
async function emptyBeside(table: vscode.TextDocument, ending: string, language: string): Promise<vscode.TextDocument> {
  const { fs, textDocuments } = vscode.workspace;
  if (table.isUntitled || !fs.isWritableFileSystem(table.uri.scheme))
    return vscode.workspace.openTextDocument({ language });
  for (let number = 1; ; number++) {
    const file = vscode.Uri.joinPath(
      table.uri,
      '..',
      `${fileStem(table.uri)}${number > 1 ? `-${number}` : ''}${ending}`,
    );
    const unsaved = file.with({ scheme: 'untitled' });
    if (!(await exists(file)) && !textDocuments.some(({ uri }) => uri.scheme === 'untitled' && uri.path === file.path))
      return vscode.workspace.openTextDocument(unsaved);
  }
}
