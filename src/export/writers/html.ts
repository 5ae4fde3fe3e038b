import type { PageWriter, PrintDocument } from '../layout/drawing';
import { ByteBuilder } from './bytes';
import { dataScript, escapeMarkup } from './markup';
import type { Outlines } from './outlines';
import { pageToSvg } from './svg';

/** The built play code and its styles. */
export interface PlayerCode {
  script: string;
  style: string;
  language: string;
}

/** For a page with nothing to play. Each sheet is slightly shorter than the paper, or rounding adds blank pages. */
const SHEETS_ONLY = `body { margin: 0; }
.paper svg { display: block; max-width: 100%; height: auto; margin: 0 auto; }
@media print { .paper svg { width: 100%; height: 99.5vh; break-inside: avoid; } }`;

/** One file that needs no other. On paper it is the laid-out pages; on screen, the player shows its `data` instead. */
export function htmlWriter(
  { title, author, language }: Pick<PrintDocument, 'title' | 'author' | 'language'>,
  player: PlayerCode,
  data: object | undefined,
  outlines: Outlines,
): PageWriter {
  const bytes = new ByteBuilder();
  let paper: string | undefined;
  return {
    add(page) {
      paper ??= `${page.width}pt ${page.height}pt`;
      bytes.add(pageToSvg(title, page, outlines));
    },
    finish() {
      bytes.add('</div>\n');
      const definitions = outlines.definitions();
      if (definitions) bytes.add(`<svg style="display: none">${definitions}</svg>\n`);
      if (data) bytes.add(`${dataScript(data)}\n<script>${player.script}</script>\n`);
      bytes.add('</body>\n</html>\n');
      return bytes.join(`<!DOCTYPE html>
<html lang="${escapeMarkup(player.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:">
${author ? `<meta name="author" content="${escapeMarkup(author)}">\n` : ''}<title>${escapeMarkup(title)}</title>
<style>@page { size: ${paper ?? 'auto'}; margin: 0; }
${data ? player.style : SHEETS_ONLY}</style>
</head>
<body>
${data ? '<main></main>\n' : ''}<div class="paper" lang="${escapeMarkup(language ?? player.language)}">`);
    },
  };
}
