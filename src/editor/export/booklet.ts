import type * as vscode from 'vscode';
import { isError, type Problem } from '../../engines/common/problem';
import { giveWay } from '../../engines/wordSearch/generator/work';
import { allProblems, type SourceList } from '../../engines/wordSearch/list/parse';
import { toSheet, type Sheet } from '../../engines/wordSearch/sheet';
import type { Booklet } from '../../export/worksheet';
import type { Services } from '../services';
import { Refusal } from '../shared/commands';
import { t } from '../shared/l10n';
import { presenterOf } from '../wordSearch/commands';
import { overriddenBook, PuzzleMaker } from '../wordSearch/generation';
import type { Choices } from './choices';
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
  { copies, answerKey }: Choices,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<{ booklet: Booklet; warnings: Problem[] }> {
  const presenter = presenterOf(services, document);
  const book = overriddenBook(document, presenter?.overrides ?? {});
  refuseErrors(document, allProblems(book));
  const maker = presenter?.maker ?? new PuzzleMaker(services.assets);
  const wanted = copies > 1 ? copies : book.lists.length;
  const sheets: Sheet[] = [];
  const warnings: Problem[] = [];

  /** Only a required puzzle's failure is an error. */
  const add = async (list: SourceList, isRequired: boolean): Promise<void> => {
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
    sheets.push({ ...toSheet(puzzle, list.options), number: wanted > 1 ? sheets.length + 1 : undefined });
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
