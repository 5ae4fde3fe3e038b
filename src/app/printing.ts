import {
  problem,
  throwIfCancelled,
  translator,
  UNPLACED,
  yieldToEventLoop,
  type Problem,
  type PuzzleControl,
} from '../engines/common';
import type { Look } from '../export/layout/looks';
import type { Exported, PrintResources } from '../export/writers/output';
import type { Exportable, ExportOffer, ExportRequest, ExportResult } from './exportable';
import { readFonts } from './fontFiles';
import type { Host } from './host';
import { readOwnFont } from './ownFont';

/** Gathers what the writers need. Their checkpoint reports progress, yields, and throws once the job is cancelled. */
export async function printResources(
  { paper, font }: Pick<ExportRequest, 'paper' | 'font'>,
  host: Host,
  control: PuzzleControl,
  look?: Look,
): Promise<PrintResources> {
  const text = async (path: string): Promise<string> => new TextDecoder().decode(await host.readAsset(path));
  const [builtIn, own, script, style] = await Promise.all([
    readFonts(host, look),
    font && readOwnFont(font),
    text('dist/player.js'),
    text('dist/player.css'),
  ]);
  const { language, translations } = host;
  return {
    paper,
    fonts: { ...builtIn, own },
    player: { script, style, language },
    t: translator(translations),
    translations,
    async checkpoint(done) {
      control.onProgress?.(done);
      await yieldToEventLoop();
      throwIfCancelled(control);
    },
  };
}

/** For a document that is made in one step. It is not printed while it has a blocking problem. */
export function printable(
  offers: readonly ExportOffer[],
  blockingProblem: Problem | undefined,
  print: (format: string, resources: PrintResources) => Promise<Exported>,
  warnings: readonly Problem[] = [],
): Exportable {
  const render: Exportable['render'] = async (request, host, control) =>
    blockingProblem
      ? { problems: [blockingProblem] }
      : toExportResult(await print(request.format, await printResources(request, host, control)), warnings);
  return { offers, hasAnswerKey: false, blockingProblem, render };
}

/** A control for the part of a job that runs from one share of its progress to another. */
export function subControl(control: PuzzleControl, from: number, to: number): PuzzleControl {
  return { signal: control.signal, onProgress: (done) => control.onProgress?.(from + done * (to - from)) };
}

/** A writer's result, after the problems that were found on the way to it. */
export function toExportResult(exported: Exported, problems: readonly Problem[] = []): ExportResult {
  if ('refusal' in exported) return { problems: [problem('error', 'cannot-print', UNPLACED, exported.refusal)] };
  const warnings = (exported.warnings ?? []).map((text) => problem('warning', 'check-print', UNPLACED, text));
  return { bytes: exported.bytes, problems: [...problems, ...warnings] };
}
