import * as fontkit from '@cantoo/fontkit';
import * as pdf from '@cantoo/pdf-lib';
import { outlineOf, round, textsOf, type Lines, type Page, type Text } from '../layout/drawing';
import type { Fonts } from '../layout/fonts';

/** Awaited between pages with the share that is done. It lets the editor breathe, and throws to cancel. */
export type Checkpoint = (done: number) => Promise<void>;

/** The same pages give the same bytes: no date or random number goes in. */
export async function toPdf(
  title: string,
  pages: readonly Page[],
  fonts: Fonts,
  checkpoint: Checkpoint,
): Promise<Uint8Array> {
  const document = await pdf.PDFDocument.create({ updateMetadata: false });
  document.registerFontkit(fontkit);
  document.setTitle(title);
  document.setCreator('Wordlane');
  // Without ligatures, each letter is one glyph, as it was measured.
  const embed = (bytes: Uint8Array): Promise<pdf.PDFFont> =>
    document.embedFont(bytes, { subset: true, features: { liga: false } });
  const faces = [await embed(fonts.files.regular), await embed(fonts.files.bold)].map((font) => ({
    font,
    encoded: new Map<string, pdf.PDFHexString>(),
  }));

  for (const [index, { width, height, drawings }] of pages.entries()) {
    await checkpoint(index / pages.length);
    const page = document.addPage([width, height]);
    const names = faces.map(({ font }) => page.node.newFontDictionary(font.name, font.ref));
    // Operators are written directly, since `drawText` shapes its text anew for each of a book's 50,000 letters.
    const write = ({ text, x, y, size, bold = false, anchor, ink = 0 }: Text): pdf.PDFOperator[] => {
      const { font, encoded } = faces[Number(bold)];
      const glyphs = encoded.get(text) ?? font.encodeText(text);
      encoded.set(text, glyphs);
      const left = x - fonts.measure(text, bold) * size * (anchor === 'middle' ? 0.5 : anchor === 'end' ? 1 : 0);
      return [
        pdf.beginText(),
        pdf.setFillingGrayscaleColor(ink),
        pdf.setFontAndSize(names[Number(bold)], Math.floor(size * 100) / 100),
        pdf.moveText(round(left), round(height - y)),
        pdf.showText(glyphs),
        pdf.endText(),
      ];
    };
    page.pushOperators(pdf.setLineCap(pdf.LineCapStyle.Round));
    for (const drawing of drawings) {
      if (drawing.kind === 'path') {
        page.drawSvgPath(drawing.path, {
          x: 0,
          y: height,
          borderWidth: drawing.width,
          borderColor: drawing.width > 0 ? pdf.grayscale(drawing.ink) : undefined,
          color: drawing.fill === undefined ? undefined : pdf.grayscale(drawing.fill),
        });
      } else if (drawing.kind === 'blocks') {
        page.drawSvgPath(outlineOf(drawing), { x: 0, y: height, color: pdf.grayscale(drawing.ink) });
      } else if (drawing.kind === 'letters') {
        page.pushOperators(...textsOf(drawing).flatMap(write));
      } else if (drawing.kind === 'lines') {
        for (const operator of stroke(drawing, height)) page.pushOperators(operator);
      } else if (drawing.text) {
        page.pushOperators(...write(drawing));
      }
    }
  }
  await checkpoint(1);
  return document.save({ objectsPerTick: 20 });
}

function stroke({ segments, width, ink }: Lines, pageHeight: number): pdf.PDFOperator[] {
  if (segments.length === 0) return [];
  const path = segments.flatMap(([x1, y1, x2, y2]) => [
    pdf.moveTo(round(x1), round(pageHeight - y1)),
    pdf.lineTo(round(x2), round(pageHeight - y2)),
  ]);
  return [pdf.setLineWidth(round(width)), pdf.setStrokingGrayscaleColor(ink), ...path, pdf.stroke()];
}
