import { Document, Footer, PageNumber, Paragraph, TextRun, type IPropertiesOptions } from 'docx';
import { isPicture, clip, phrase } from '../../../engines/common';
import type { Sheet } from '../../../engines/puzzles';
import { documentTitle, hasKeys, hasNameLine, labelsOf, type Booklet } from '../../booklet/booklet';
import { instructionsOf, sheetTitle } from '../../labels';
import { lookOf } from '../../layout/looks';
import { contentBox, looseSheets, type PageFormat } from '../../layout/paper';
import { printerOf, puzzleContent } from '../../sheets/printers';
import type { Exported, PrintResources } from '../output';
import { widestMeasure } from './measure';
import { packer } from './pack';
import { pageOf, type PageText } from './page';
import { clean, paragraph, type Setting } from './paragraphs';
import { EMOJI_FAMILY, exactly, LARGE_SIZES, NORMAL_SIZES, stylesOf, twips } from './styles';

/** Word's limits: the columns of a table, and a side of the paper in inches. */
const MAX_COLUMNS = 63;
const MAX_INCHES = 22;

/** A Word file that can be edited: each puzzle, then each key, on a page of its own. */
export async function toDocx(booklet: Booklet, resources: PrintResources): Promise<Exported> {
  const { sheets, options = {} } = booklet;
  const { fonts, player } = resources;
  const format = looseSheets(options.paper ?? resources.paper);
  if (Math.max(format.width, format.height) > MAX_INCHES * 72)
    return {
      refusal: phrase(
        'Word takes paper of up to {0} inches a side. Choose a smaller one, or export as PDF.',
        MAX_INCHES,
      ),
    };
  const [look, sizes] = [lookOf(options), options.print === 'large' ? LARGE_SIZES : NORMAL_SIZES];
  const measure = widestMeasure(fonts);
  const settingOf = ({ rightToLeft, language }: Sheet): Setting => ({
    ...contentBox(format),
    look,
    sizes,
    measure,
    rightToLeft,
    language,
  });

  const pages = (hasKeys(booklet) ? [false, true] : [false]).flatMap((isKey) =>
    sheets.map((sheet) => ({ sheet, isKey })),
  );
  const file = await packer(frameOf(booklet, format, settingOf(sheets[0]), resources));
  let firstCramped: string | undefined;
  for (const [index, { sheet, isKey }] of pages.entries()) {
    await resources.checkpoint(index / pages.length);
    const page = pageText(sheet, isKey, booklet, player.language);
    if (page.grid && page.grid[0].length > MAX_COLUMNS)
      return {
        refusal: phrase(
          '“{0}” is {1} cells wide, and a table in Word takes {2}. Make the grid smaller, or export as PDF.',
          clip(page.title),
          page.grid[0].length,
          MAX_COLUMNS,
        ),
      };
    const { children, isCramped } = pageOf(page, index === 0, settingOf(sheet));
    if (isCramped && !isKey) firstCramped ??= clip(page.title);
    await file.add(children);
  }

  await resources.checkpoint(1);
  const isRearranged = options.layout === 'book' || (options.perPage ?? 1) > 1;
  return {
    bytes: file.finish(),
    warnings: [
      ...(isRearranged ? [phrase('The Word file has only the puzzles and their keys, one a page.')] : []),
      ...(firstCramped === undefined
        ? []
        : [
            phrase(
              'In Word, “{0}” is too large for one page at its size of type. A PDF fits more on a page.',
              firstCramped,
            ),
          ]),
    ],
  };
}

function pageText(sheet: Sheet, isKey: boolean, { options = {} }: Booklet, language: string): PageText {
  const labels = labelsOf(sheet, { language });
  const content = isKey
    ? printerOf(sheet).key(sheet, labels, { ...options, isBrief: false })
    : puzzleContent(sheet, labels, options);
  return {
    ...content,
    nameLine: !isKey && hasNameLine(options) ? labels : undefined,
    title: sheetTitle(sheet, labels),
    instructions: isKey ? labels.answerKey : instructionsOf(sheet, labels),
    grid: content.grid?.asTable(),
  };
}

/** All but the pages: the paper, styles, fonts, footer and properties. */
function frameOf(booklet: Booklet, format: PageFormat, setting: Setting, { fonts, player }: PrintResources): Document {
  const { sheets, options = {} } = booklet;
  const { top, bottom, inside } = format.margins;
  const margin = {
    top: twips(top),
    bottom: twips(bottom),
    left: twips(inside),
    right: twips(inside),
    footer: twips(bottom / 2),
  };
  const size = { width: twips(format.width), height: twips(format.height) };
  const author = clean(options.author ?? 'Wordlane');
  // A document cannot end with a table. This paragraph is too low to start a page.
  const children = [new Paragraph({ spacing: exactly(1) })];
  const hasPictures = sheets.some(({ words }) => words.some(({ clue = '' }) => isPicture(clue)));
  const embedded = [
    ...(fonts.look ? [{ name: setting.look.family, data: fonts.look.regular, bold: fonts.look.bold }] : []),
    ...(fonts.emoji && hasPictures ? [{ name: EMOJI_FAMILY, data: fonts.emoji }] : []),
  ];
  return new Document({
    title: clean(documentTitle(booklet, player.language)),
    creator: author,
    lastModifiedBy: author,
    styles: stylesOf(setting.look, setting.sizes),
    // The library asks for Node's buffers, but uses only what any array of bytes has.
    fonts: embedded as unknown as IPropertiesOptions['fonts'],
    sections: [
      {
        properties: { page: { size, margin } },
        footers: { default: footerOf(booklet, setting) },
        children,
      },
    ],
  });
}

/** The author. A pack has its title and the page's number too. */
function footerOf({ title, sheets, options }: Booklet, setting: Setting): Footer {
  const isPack = sheets.length > 1;
  const text = [isPack && title, options?.author].filter(Boolean).join(' · ');
  const children = isPack ? [new TextRun({ children: [text && ' · ', PageNumber.CURRENT] })] : [];
  return new Footer({ children: [paragraph(text, 'Footer', setting, { children })] });
}
