import type { IParagraphStyleOptions, ISpacingProperties, IStylesOptions } from 'docx';
import type { Look } from '../../layout/looks';

/** Sizes of type, in points. Those of lists are tried in turn. */
export interface Sizes {
  title: number;
  text: number;
  footer: number;
  lists: readonly number[];
}

export const NORMAL_SIZES: Sizes = { title: 22, text: 11, footer: 9, lists: [14, 12, 11, 10, 9, 8] };
export const LARGE_SIZES: Sizes = { title: 22, text: 14, footer: 12, lists: [16] };

/** In multiples of the size. Lines have exact heights, so that a page holds as much in any font. */
export const LEADING = 1.3;

/** In points: the space after a table, a line to write on, and the size of a picture. */
export const GAP = 12;
export const WRITING_LINE = 24;
export const PICTURE = 36;

export const EMOJI_FAMILY = 'Noto Emoji';

export function twips(points: number): number {
  return Math.round(points * 20);
}

export function halfPoints(points: number): number {
  return Math.max(2, Math.floor(points * 2));
}

export function exactly(line: number, after = 0): ISpacingProperties {
  return { line: twips(line), lineRule: 'exact', after: twips(after) };
}

/** All are based on Normal, so that one change gives the whole file another font. */
export function stylesOf({ family, heading, hasGreys, wordSearch }: Look, sizes: Sizes): IStylesOptions {
  const style = (
    name: string,
    size: number,
    { run, paragraph }: Partial<IParagraphStyleOptions> = {},
  ): IParagraphStyleOptions => ({
    id: name.replaceAll(' ', ''),
    name,
    basedOn: 'Normal',
    quickFormat: true,
    run: { size: halfPoints(size), ...run },
    paragraph: { spacing: exactly(size * LEADING), ...paragraph },
  });
  const alignment = heading.isCentred ? 'center' : undefined;
  const soft = { color: hasGreys && sizes !== LARGE_SIZES ? '595959' : undefined };
  const rule = {
    style: heading.rule.dotStep ? 'dotted' : 'single',
    // Heavy dots run together into dashes.
    size: Math.round((heading.rule.dotStep ? 1 : heading.rule.weight) * 8),
    space: 2,
  } as const;
  const { run, paragraph } = style('Heading 1', sizes.title, {
    run: { bold: true },
    paragraph: {
      alignment,
      outlineLevel: 0,
      spacing: exactly(sizes.title * LEADING, GAP / 2),
      border: { bottom: rule },
    },
  });
  return {
    default: { document: { run: { font: family, size: halfPoints(sizes.text) } }, heading1: { run, paragraph } },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style('Instructions', sizes.text, {
        run: soft,
        paragraph: { alignment, spacing: exactly(sizes.text * LEADING, GAP) },
      }),
      style('Writing Line', sizes.text, { run: soft, paragraph: { spacing: exactly(WRITING_LINE, GAP / 2) } }),
      style('Note', sizes.text, { paragraph: { spacing: exactly(sizes.text * LEADING, GAP / 2) } }),
      style('Grid Letter', sizes.text, {
        run: { bold: wordSearch.isBold, noProof: true },
        paragraph: { alignment: 'center' },
      }),
      style('Grid Number', 6, { paragraph: { indent: { left: twips(1.5) } } }),
      style('Picture', PICTURE, { run: { font: EMOJI_FAMILY } }),
      style('Gap', GAP / LEADING),
      style('Footer', sizes.footer, { run: soft, paragraph: { alignment: 'center' } }),
      ...sizes.lists.flatMap((size) => [
        style(`Clues ${size}`, size),
        style(`Clues Heading ${size}`, size, { run: { bold: true }, paragraph: { keepNext: true } }),
      ]),
    ],
  };
}
