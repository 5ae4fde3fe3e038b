import * as vscode from 'vscode';
import { giveWay } from '../../engines/common';
import type { Exported, PrintResources } from '../../export/writers/output';
import { pageLanguage } from '../../panel/html';
import { read, type Subject } from '../bowling/subject';
import type { Services } from '../services';
import type { Assets } from '../shared/assets';
import { Refusal, warn } from '../shared/commands';
import { fileName, isSameUri } from '../shared/documents';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { makeBooklet } from './booklet';
import type { ExportChoices, Format } from './choices';
import { stoppedBy } from './refusal';
import { writeWhole } from './writeFile';

/** The share of the progress bar that making the puzzles takes. Writing the pages takes the rest. */
const GENERATING_SHARE = 0.4;

export type Exportable = { list: vscode.TextDocument } | { games: Subject };

export function documentOf(what: Exportable): vscode.TextDocument | undefined {
  return 'list' in what ? what.list : what.games.document;
}

/** Returns whether the file was written, which it is not after Cancel. */
export async function runExport(services: Services, what: Exportable, choices: ExportChoices): Promise<boolean> {
  const { target } = choices;
  if (isSameUri(documentOf(what)?.uri, target))
    throw new Refusal(t('That would overwrite “{0}” itself. Choose another name.', fileName(target)));
  const controller = new AbortController();
  try {
    await withProgress(t('Exporting'), controller, async (report) => {
      const checkpoint = async (done: number): Promise<void> => {
        report(GENERATING_SHARE + done * (1 - GENERATING_SHARE));
        await giveWay();
        controller.signal.throwIfAborted();
      };
      const resources = { ...(await loadResources(services.assets)), paper: choices.paper, checkpoint };
      const exported =
        'list' in what
          ? await exportList(services, what.list, choices, resources, controller.signal, (done) =>
              report(done * GENERATING_SHARE),
            )
          : await exportGames(services, what.games, target, resources);
      if ('refusal' in exported) throw new Refusal(localize(exported.refusal));
      await checkpoint(1);
      await writeWhole(target, exported.bytes);
    });
    return true;
  } catch (error) {
    if (error === controller.signal.reason) return false;
    throw error;
  }
}

async function exportList(
  services: Services,
  list: vscode.TextDocument,
  choices: ExportChoices,
  resources: PrintResources,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<Exported> {
  const format = formatOf(choices.target, ['pdf', 'html', 'svg', 'txt', 'json']);
  const { booklet, warnings } = await makeBooklet(services, list, choices, signal, report);
  if (warnings.length > 0)
    warn(
      t(
        'Check the puzzles before you hand them out. Line {0}: {1}',
        list.positionAt(warnings[0].start).line + 1,
        localize(warnings[0].phrase),
      ),
    );
  return (await services.assets.bundle('export')).exportBooklet(booklet, format, resources);
}

async function exportGames(
  { assets }: Services,
  subject: Subject,
  target: vscode.Uri,
  resources: PrintResources,
): Promise<Exported> {
  const format = formatOf(target, ['pdf', 'csv']);
  const { document } = subject;
  const { log, base } = read(subject);
  const obstacle = log.unreadable.at(0)?.problem ?? (log.games.length === 0 ? log.problems.at(0) : undefined);
  if (obstacle) throw stoppedBy(obstacle, document, base);
  if (log.games.length === 0) throw new Refusal(t('There is no game to export yet.'));
  const isNamed = document && !document.isUntitled && !subject.span;
  return (await assets.bundle('export')).exportGames(
    isNamed ? fileName(document.uri).replace(/\.[^.]*$/, '') : t('Bowling'),
    log.games,
    format,
    resources,
  );
}

function formatOf<F extends Format>(target: vscode.Uri, formats: readonly F[]): F {
  const ending = /\.(\w+)$/.exec(target.path.toLowerCase())?.[1].replace(/^htm$/, 'html');
  const format = formats.find((known) => known === ending);
  if (!format)
    throw new Refusal(
      t('“{0}” needs one of these endings: {1}.', fileName(target), formats.map((known) => `.${known}`).join(', ')),
    );
  return format;
}

async function loadResources(assets: Assets): Promise<Omit<PrintResources, 'paper' | 'checkpoint'>> {
  const [regular, bold, script, style] = await Promise.all([
    assets.bytes('media/fonts/DejaVuSans.ttf'),
    assets.bytes('media/fonts/DejaVuSans-Bold.ttf'),
    assets.text('dist/player.js'),
    assets.text('dist/player.css'),
  ]);
  return {
    fonts: { regular, bold },
    player: { script, style, language: pageLanguage() },
    t,
    translations: vscode.l10n.bundle ?? {},
  };
}
