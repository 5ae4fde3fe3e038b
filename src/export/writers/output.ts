import { phrase, type Phrase, type Translate } from '../../engines/common';
import type { Misfit } from '../booklet/booklet';
import type { PrintDocument } from '../layout/drawing';
import type { FontFiles, Fonts } from '../layout/fonts';
import type { Paper } from '../layout/paper';
import { ByteBuilder } from './bytes';
import { htmlWriter, type PlayerCode } from './html';
import { Outlines } from './outlines';
import { pdfWriter } from './pdf';
import { Painter } from './pdf/painter';
import { svgWriter } from './svg';

/** Awaited between pages with the share that is done. It yields to the event loop, and throws to cancel. */
type Checkpoint = (done: number) => Promise<void>;

/** What an export needs from outside. */
export interface PrintResources {
  paper: Paper;
  fonts: FontFiles;
  player: PlayerCode;
  t: Translate;
  translations: Readonly<Record<string, string>>;
  checkpoint: Checkpoint;
}

/** The file's bytes and what its user should know about them, or why there are none. */
export type Exported = ({ bytes: Uint8Array; warnings?: Phrase[] } | { refusal: Phrase }) & { misfits?: Misfit[] };

export type DocumentFormat = 'pdf' | 'svg' | 'html';

interface WriteOptions {
  /** What an HTML page's script is given, besides the translations. Without it, the page shows the printed pages. */
  play?: object;
  /** The format to recommend when the PDF cannot hold a letter: HTML by default for what can be played. */
  instead?: 'HTML';
}

const MAX_NAMED = 10;

/** Writes a document that was laid out with `fonts.measure`. */
export async function writeDocument(
  document: PrintDocument,
  format: DocumentFormat,
  fonts: Fonts,
  { checkpoint, player, translations }: PrintResources,
  { play, instead = play && 'HTML' }: WriteOptions = {},
): Promise<Exported> {
  if (fonts.problem) return { refusal: fonts.problem };
  const painter = new Painter(fonts);
  const outlines = new Outlines(fonts, format === 'html');
  const writer =
    format === 'pdf'
      ? pdfWriter(document, painter)
      : format === 'svg'
        ? svgWriter(document.title, outlines)
        : htmlWriter(document, player, play && { ...play, translations }, outlines);

  let written = 0;
  for (const page of document.pages) {
    await checkpoint(Math.min(1, written++ / Math.max(1, document.pageCount)));
    writer.add(page);
    const refusal = unprintable(painter, instead);
    if (refusal) return { refusal };
  }
  await checkpoint(1);
  return { bytes: writer.finish() };
}

/** Writes a file of text. `count` only measures progress. */
export async function writePieces(
  pieces: Iterable<string>,
  count: number,
  { checkpoint }: PrintResources,
  piecesPerCheckpoint = 1,
): Promise<Exported> {
  const bytes = new ByteBuilder();
  let written = 0;
  for (const piece of pieces) {
    if ((written + 1) % piecesPerCheckpoint === 0) await checkpoint(Math.min(1, written / count));
    bytes.add(piece);
    written++;
  }
  return { bytes: bytes.join() };
}

/** Only a PDF is ever refused, since a browser draws the other formats with the fonts that it has. */
function unprintable({ lacking, unsupported }: Painter, instead: WriteOptions['instead']): Phrase | undefined {
  if (unsupported.size > 0)
    return instead
      ? phrase('The script of {0} would come out wrong in a PDF. Export as {1} instead.', quoted(unsupported), instead)
      : phrase('The script of {0} would come out wrong in a PDF. Write it in other letters.', quoted(unsupported));
  if (lacking.size === 0) return undefined;
  return instead
    ? phrase(
        'The PDF font has no {0}. Export as {1} instead, or name another font in the setting wordlane.export.font or after --font.',
        quoted(lacking),
        instead,
      )
    : phrase(
        'The PDF font has no {0}. Name another font in the setting wordlane.export.font or after --font.',
        quoted(lacking),
      );
}

function quoted(texts: ReadonlySet<string>): string {
  const named = [...texts].slice(0, MAX_NAMED).map((text) => `“${text}”`);
  return named.join(', ') + (texts.size > MAX_NAMED ? ', …' : '');
}
