import { toBase64 } from '@exodus/bytes/base64.js';
import type { FontFiles } from '../export/layout/fonts';
import type { Look } from '../export/layout/looks';
import type { Host } from './host';

/** What the second part of a web font holds: the Latin letters of other languages than those of Western Europe. */
const EXTENDED_LATIN = 'U+0100-02FF,U+1E00-1EFF';
const HAS_EXTENDED_LATIN = /[\u0100-\u02ff\u1e00-\u1eff]/;

/** The built-in fonts of a look, or of a scorecard, which has none. A file is parsed only when a letter needs it. */
export async function readFonts(host: Host, look?: Look): Promise<FontFiles> {
  const read = (name: string): Promise<Uint8Array> => host.readAsset(`media/fonts/${name}.ttf`);
  const [regular, bold, emoji, pair] = await Promise.all([
    read('DejaVuSans'),
    read('DejaVuSans-Bold'),
    read('NotoEmoji'),
    look && Promise.all([read(`${look.file}-Regular`), read(`${look.file}-Bold`)]),
  ]);
  return { regular, bold, emoji, look: pair && { regular: pair[0], bold: pair[1] } };
}

/** CSS that gives an exported page the look's typeface, with the letters that `text` needs. */
export async function typefaceStyle(host: Host, { family, file }: Look, text: string): Promise<string> {
  const parts = HAS_EXTENDED_LATIN.test(text) ? ['latin', 'latin-ext'] : ['latin'];
  const faces = Object.entries({ Regular: 400, Bold: 700 }).flatMap(([name, weight]) =>
    parts.map(async (part) => {
      const data = toBase64(await host.readAsset(`media/fonts/${file}-${name}-${part}.woff2`));
      const range = part === 'latin' ? '' : `unicode-range:${EXTENDED_LATIN};`;
      return `@font-face{font-family:"${family}";font-weight:${weight};${range}src:url(data:font/woff2;base64,${data})}`;
    }),
  );
  return [
    ...(await Promise.all(faces)),
    `:root{--vscode-font-family:"${family}",system-ui,sans-serif}`,
    '.paper svg{font-family:var(--vscode-font-family)}',
  ].join('\n');
}
