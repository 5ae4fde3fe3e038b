import * as fontkit from '@cantoo/fontkit';
import assert from 'node:assert/strict';
import { formatPhrase } from '../../src/engines/common';
import { Fonts } from '../../src/export/layout/fonts';
import { fontFile, printResources } from '../support/printing';

const fonts = new Fonts(printResources.fonts);
const withOwn = (bytes: Uint8Array, name = 'own.ttf') =>
  new Fonts({ ...printResources.fonts, own: { regular: { name, bytes } } });
/** What the glyphs stand for, from the left. */
const seen = (text: string, rtl?: boolean) =>
  fonts
    .shape(text, false, rtl)
    .glyphs.map((glyph) => glyph.text)
    .join('');
const backwards = (text: string) => Array.from(text).reverse().join('');

describe('a line of text', () => {
  for (const [name, text, expected, rtl] of [
    ['a year in Hebrew', 'חיות 2026', `2026 ${backwards('חיות')}`],
    ['a Latin word in Hebrew', 'גן Zoo חיות', `${backwards('חיות')} Zoo ${backwards('גן')}`],
    ['a Hebrew word in English', 'The גן חיות today', `The ${backwards('גן חיות')} today`],
    ['brackets', 'גן (חיות)!', `!(${backwards('חיות')}) ${backwards('גן')}`],
    ['a numbered clue', '12. חתול (4)', `(4) ${backwards('חתול')} .12`],
    ['Arabic digits', 'عام ٢٠٢٦', `٢٠٢٦ ${backwards('عام')}`],
    ['Latin in a right-to-left paragraph', '1. Zoo!', '!Zoo .1', true],
    ['Hebrew in a left-to-right paragraph', '1. גן!', `1. ${backwards('גן')}!`, false],
    ['what is not printed', 'Zoo\u00adlogy\u200b\tpark\ufe0f', 'Zoology park'],
  ] as [string, string, string, boolean?][])
    it(`orders ${name}`, () => assert.equal(seen(text, rtl), expected));

  it('joins Arabic letters, and measures them joined', () => {
    const { glyphs, width } = fonts.shape('سلام بيت', false);
    // Unicode has a character for each joined form. From the left: final teh, medial yeh, initial beh, and so on.
    const font = fontkit.create(fontFile('DejaVuSans')) as fontkit.Font;
    const forms = font.glyphsForString('\ufe96\ufef4\ufe91 \u0645\ufefc\ufeb3');
    assert.deepEqual(
      glyphs.map(({ id }) => id),
      forms.map(({ id }) => id),
    );
    assert.equal(width, forms.reduce((sum, { advanceWidth }) => sum + advanceWidth, 0) / font.unitsPerEm);
    assert.equal(fonts.measure('سلام بيت', false), width);
  });

  it('keeps Persian letters apart at a non-joiner', () => {
    const ids = (text: string) => fonts.shape(text, false).glyphs.map(({ id }) => id);
    assert.deepEqual(ids('می\u200cرود'), [...ids('رود'), ...ids('می')]);
  });

  for (const letter of ['Ẹ̀', 'Ọ́', 'ẹ́', 'ọ̀', 'M̀', 'Ị̀', 'Ė̃', 'Ū́', 'Ы́'])
    it(`sets the accent of ${letter} above the letter`, () => {
      for (const bold of [false, true]) {
        const [base, accent] = fonts.shape(letter, bold).glyphs.map(({ face, id, x, y }) => {
          const { minX, maxX, minY, maxY } = face.byNumber.getGlyph(id)!.bbox;
          const em = face.font.unitsPerEm;
          return { left: x + minX / em, right: x + maxX / em, bottom: y + minY / em, top: y + maxY / em };
        });
        const middle = (accent.left + accent.right) / 2;
        assert.ok(accent.bottom > base.top && accent.bottom < base.top + 0.15, `${accent.bottom - base.top} above`);
        assert.ok(middle > base.left - 0.05 && middle < base.right + 0.05, 'side');
      }
    });

  it('is the same whether its accents are typed apart or not', () => {
    assert.deepEqual(
      fonts.shape('Việt Bär'.normalize('NFD'), false).glyphs.map(({ text }) => text),
      Array.from('Việt Bär'),
    );
  });

  it('names what the font lacks, and what no font would get right', () => {
    assert.deepEqual(fonts.shape('Cat ねこ', false).lacking, ['ね', 'こ']);
    assert.deepEqual(fonts.shape('Cat বিড়াল', false).unsupported, ['বিড়াল'.normalize()]);
  });
});

describe('a font of the user’s', () => {
  it('is used where it has the letters, and the built-in one elsewhere', () => {
    const { glyphs } = withOwn(fontFile('DejaVuSerif')).shape('Zoo גן', false);
    assert.deepEqual(
      glyphs.map(({ face }) => face.font.postscriptName),
      [...Array(4).fill('DejaVuSerif'), 'DejaVuSans', 'DejaVuSans'],
    );
  });

  it('is thickened where it has no bold', () => {
    const own = withOwn(fontFile('DejaVuSerif'));
    assert.deepEqual(
      [false, true].map((bold) => own.shape('A', bold).glyphs[0].face.thickening > 0),
      [false, true],
    );
  });

  /** The font with one 16-bit number of a table changed. */
  function changed(table: string, offset: number, value: number) {
    const bytes = fontFile('DejaVuSerif');
    bytes.writeUInt16BE(value, bytes.readUInt32BE(bytes.indexOf(table) + 8) + offset);
    return bytes;
  }
  function renamed(table: string, name: string) {
    const bytes = fontFile('DejaVuSerif');
    bytes.write(name, bytes.indexOf(table));
    return bytes;
  }

  for (const [name, bytes, message] of [
    ['an empty file', new Uint8Array(), /“own.ttf” is damaged, or is no font/],
    ['a text file', Buffer.from('cat, dog'), /damaged, or is no font/],
    ['half a font', fontFile('DejaVuSerif').subarray(0, 200_000), /damaged/],
    ['a font with a changed byte', changed('GPOS', 400, 0xffff), /damaged/],
    ['a font with no outlines', renamed('glyf', 'glyg'), /damaged/],
    ['a font that forbids embedding', changed('OS/2', 8, 2), /licence of “own.ttf”/],
    ['a colour font', renamed('FFTM', 'COLR'), /colour font/],
  ] as [string, Uint8Array, RegExp][])
    it(`is refused as ${name}`, () => {
      const own = withOwn(bytes);
      assert.match(formatPhrase(own.problem!), message);
      assert.equal(own.measure('Zoo', false), fonts.measure('Zoo', false));
    });

  it('may hold bitmaps for screens', () => {
    const own = withOwn(renamed('FFTM', 'EBLC'));
    assert.deepEqual(
      [own.problem, own.shape('A', false).glyphs[0].face.font.postscriptName],
      [undefined, 'DejaVuSerif'],
    );
  });
});
