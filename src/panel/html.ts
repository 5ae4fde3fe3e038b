import * as vscode from 'vscode';
import { dataScript, escapeMarkup } from '../export/writers/markup';
import type { PageData } from './protocol';

/** The page holds no text of the user's. That arrives in messages, and the script only ever sets it as text. */
export function panelHtml(webview: vscode.Webview, dist: vscode.Uri): string {
  const asset = (name: string): string =>
    escapeMarkup(webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString());
  const nonce = crypto.randomUUID();
  const data: PageData = { translations: vscode.l10n.bundle ?? {} };
  return `<!DOCTYPE html>
<html lang="${pageLanguage()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wordlane</title>
<link rel="stylesheet" href="${asset('panel.css')}">
</head>
<body>
<main></main>
${dataScript(data)}
<script type="module" nonce="${nonce}" src="${asset('panel.js')}"></script>
</body>
</html>`;
}

/** The language that Wordlane's own words are in: the editor's where there is a translation, and otherwise English. */
export function pageLanguage(): string {
  return vscode.l10n.bundle ? escapeMarkup(vscode.env.language) : 'en';
}
