import type * as vscode from 'vscode';
import { giveWay, isError, type Problem } from '../../engines/common';
import type { PuzzleList } from '../../engines/puzzles';
import { allProblems } from '../../engines/wordList';
import { toWordSearchSheet, type WordSearchSheet } from '../../engines/wordSearch';
import type { Booklet } from '../../export/sheets/worksheet';
import { presenterOf } from '../puzzle/commands';
import { overriddenBook, PuzzleMaker } from '../puzzle/generation';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { t } from '../shared/l10n';
import type { ExportChoices } from './choices';
import { stoppedBy } from './refusal';

/** How many seeds a class set may try for each grid that it needs. */
const SEEDS_PER_COPY = 3;

/** Throws if an error in the list would stop its export. */
export function requireSoundList(services: Services, document: vscode.TextDocument): void {
  refuseErrors(document, allProblems(overriddenBook(document, presenterOf(services, document)?.overrides ?? {})));
}

/** The puzzles of a document as the panel shows them, or a class set of the one that it shows. */
export async function makeBooklet(
  services: Services,
  document: vscode.TextDocument,
  { copies, answerKey }: ExportChoices,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<{ booklet: Booklet; warnings: Problem[] }> {
  const presenter = presenterOf(services, document);
  const book = overriddenBook(document, presenter?.overrides ?? {});
  refuseErrors(document, allProblems(book));
  const maker = presenter?.maker ?? new PuzzleMaker(services.assets);
  const wanted = copies > 1 ? copies : book.lists.length;
  const sheets: WordSearchSheet[] = [];
  const warnings: Problem[] = [];

  /** Only a required puzzle's failure is an error. */
  const add = async (list: PuzzleList, isRequired: boolean): Promise<void> => {
    await giveWay();
    const { puzzle, problems } = await maker.make(list, {
      signal,
      onProgress: (done) => report((sheets.length + done) / wanted),
    });
    signal.throwIfAborted();
    if (isRequired) refuseErrors(document, problems);
    if (
      !puzzle ||
      (!isRequired && sheets.some(({ placements }) => JSON.stringify(placements) === JSON.stringify(puzzle.placements)))
    )
      return;
    sheets.push({ ...toWordSearchSheet(puzzle, list.options), number: wanted > 1 ? sheets.length + 1 : undefined });
    warnings.push(...problems);
  };

  if (copies > 1) {
    const list = book.lists.at(presenter?.page ?? 0) ?? book.lists[0];
    await add(list, true);
    for (let variant = 2; sheets.length < copies; variant++) {
      if (variant > copies * SEEDS_PER_COPY)
        throw new Refusal(
          t('Only {0} different grids were found. Make the grid larger, or the class set smaller.', sheets.length),
        );
      await add({ ...list, options: { ...list.options, seed: `${sheets[0].seed}-${variant}` } }, false);
    }
  } else {
    for (const list of book.lists) await add(list, true);
  }
  return { booklet: { title: book.title, sheets, answerKey }, warnings };
}

function refuseErrors(document: vscode.TextDocument, problems: readonly Problem[]): void {
  const error = problems.find(isError);
  if (error) throw stoppedBy(error, document);
}
