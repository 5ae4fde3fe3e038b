import type { Phrase, Translate } from '../../engines/common';
import type { Page } from '../layout/drawing';
import type { FontFiles, Fonts } from '../layout/fonts';
import type { Paper } from '../layout/paper';
import type { Player, PlayerData } from './html';
import { toPdf, type Checkpoint } from './pdf';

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
