import { Parser } from 'htmlparser2';
import { visibleText } from '../common';

const BREAKS = /^(br|hr|div|p|li|tr|td)$/;
/** Elements whose text is not read as part of the line: `rt` is the reading over a Japanese word. */
const UNREAD = /^(style|script|rt|rp)$/;

/** Whether a text is surely HTML. A lone `<div>` may be what a clue is about. */
export function hasMarkup(text: string): boolean {
  return /<\/\w+>|<br ?\/?>|<img |&(?:#\d+|#x[\da-f]+|\w{2,8});|\[sound:/i.test(text);
}

/** A field's text, without its HTML and Anki's sounds. */
export function plainText(html: string): string {
  if (!/[<&[]/.test(html)) return html;
  let [text, unread] = ['', 0];
  const onTag = (name: string, step: number): void => {
    if (BREAKS.test(name)) text += ' ';
    if (UNREAD.test(name)) unread += step;
  };
  new Parser({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext: (part) => (text += unread > 0 ? '' : part),
  }).end(html.replace(/\[sound:[^\]]{0,300}\]/g, ''));
  return visibleText(text);
}
