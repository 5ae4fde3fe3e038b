/** Makes a text safe inside an element or a quoted attribute, in HTML and XML. XML has no way to hold control codes. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

/** Data for a page's script to read. No text in it can close the element. */
export function dataScript(data: unknown): string {
  return `<script type="application/json" id="data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

/** An ink as a colour. */
export function grey(ink = 0): string {
  const level = Math.round(ink * 255).toString(16);
  return `#${level.padStart(2, '0').repeat(3)}`;
}
