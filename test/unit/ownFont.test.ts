import assert from 'node:assert/strict';
import { readOwnFont } from '../../src/app/ownFont';
import { formatPhrase } from '../../src/engines/common';
import { Fonts } from '../../src/export/layout/fonts';
import { fontFile, printResources } from '../support/printing';

/** The fonts of an export that names one file of a folder. */
async function fontsFrom(folder: Record<string, string>, name: string) {
  const read = (file: string) =>
    file in folder ? Promise.resolve(fontFile(folder[file])) : Promise.reject(new Error('no such file'));
  return new Fonts({ ...printResources.fonts, own: await readOwnFont({ name, read }) });
}

describe('reading a font of the user’s', () => {
  for (const [regular, bold] of [
    ['Lora-Regular.ttf', 'Lora-Bold.ttf'],
    ['Lora.otf', 'Lora-Bold.otf'],
    ['Georgia.ttf', 'Georgia Bold.ttf'],
    ['georgia.ttf', 'georgiab.ttf'],
    ['arial.ttf', 'arialbd.ttf'],
  ])
    it(`finds ${bold} beside ${regular}`, async () => {
      const fonts = await fontsFrom({ [regular]: 'DejaVuSerif', [bold]: 'DejaVuSerif-Bold' }, regular);
      assert.equal(fonts.shape('A', true).glyphs[0].face.font.postscriptName, 'DejaVuSerif-Bold');
    });

  it('says so when the file is not there', async () => {
    const { problem } = await fontsFrom({}, 'Lora.ttf');
    assert.equal(formatPhrase(problem!), 'The font “Lora.ttf” could not be read: no such file');
  });
});
