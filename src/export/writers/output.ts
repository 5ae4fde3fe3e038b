import { phrase, type Phrase, type Translate } from '../../engines/common';
import type { Page, PrintDocument } from '../layout/drawing';
import type { FontFiles, Fonts } from '../layout/fonts';
import type { Paper } from '../layout/paper';
import { toHtml, type Player, type PlayerData } from './html';
import { toPdf, type Checkpoint } from './pdf';
import { toSvg } from './svg';

/** What an export needs from outside. */
export interface PrintResources {
  paper: Paper;
  fonts: FontFiles;
  player: Player;
  t: Translate;
  translations: PlayerData['translations'];
  checkpoint: Checkpoint;
}

/** The file's bytes and what its user should know about them, or why there are none. */
export type Exported = { bytes: Uint8Array; warnings?: Phrase[] } | { refusal: Phrase };

export type DocumentFormat = 'pdf' | 'svg' | 'html';

export interface WriteOptions {
  /** What an HTML page's script is given, besides the translations. Without it, the page shows the printed pages. */
  play?: object;
  /** The format to recommend when the PDF cannot hold a letter. */
  instead?: 'HTML' | 'CSV';
}

/** Writes a document that was laid out with `fonts.measure`. */
export async function writeDocument(
  { title, pages: lazy }: PrintDocument,
  format: DocumentFormat,
  fonts: Fonts,
  resources: PrintResources,
  { play, instead }: WriteOptions = {},
): Promise<Exported> {
  const pages = [...lazy];
  if (format === 'svg') return encoded(toSvg(title, pages));
  if (format === 'html')
    return encoded(toHtml(title, pages, { ...play, translations: resources.translations }, resources.player));
  return pdfUnlessLacking(title, pages, fonts, resources, (letters) =>
    instead === 'CSV'
      ? phrase('The PDF font has no {0}. Export as CSV instead, or spell the name another way.', letters)
      : phrase('The PDF font has no {0}. Export as HTML instead, and print that from a browser.', letters),
  );
}

export async function pdfUnlessLacking(
  title: string,
  pages: readonly Page[],
  fonts: Fonts,
  { checkpoint }: PrintResources,
  refuse: (letters: string) => Phrase,
): Promise<Exported> {
  const missing = fonts.missing(pages).map((character) => `“${character}”`);
  if (missing.length > 0)
    return { refusal: refuse(missing.slice(0, 10).join(', ') + (missing.length > 10 ? ', …' : '')) };
  return { bytes: await toPdf(title, pages, fonts, checkpoint) };
}

export function encoded(text: string): Exported {
  return { bytes: new TextEncoder().encode(text) };
}
