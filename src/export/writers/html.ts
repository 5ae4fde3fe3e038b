import type { WordSearchSheet } from '../../engines/wordSearch';
import type { Page } from '../layout/drawing';
import { dataScript, escapeMarkup } from './markup';
import { toSvg } from './svg';

/** What the exported page's script is given. */
export interface PlayerData {
  sheets: readonly WordSearchSheet[];
  answerKey: boolean;
  translations: Readonly<Record<string, string>>;
}

/** The built play code and its styles. */
export interface Player {
  script: string;
  style: string;
  language: string;
}

/** One file that needs no other: on screen the puzzles can be played, and on paper they are the laid-out pages. */
export function toHtml(title: string, pages: readonly Page[], data: object, player: Player): string {
  return `<!DOCTYPE html>
<html lang="${escapeMarkup(player.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>@page { size: ${pages[0].width}pt ${pages[0].height}pt; margin: 0; }
${player.style}</style>
</head>
<body>
<main></main>
<div class="paper">${pages.map((page) => toSvg(title, [page])).join('')}</div>
${dataScript('data', data)}
<script>${player.script}</script>
</body>
</html>
`;
}
