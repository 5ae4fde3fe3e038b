import { Paragraph, Tab, TextRun, type IParagraphOptions } from 'docx';
import { hasRightToLeft, startsFromRight } from '../../layout/direction';
import type { Measure } from '../../layout/drawing';
import type { Look } from '../../layout/looks';
import { halfPoints, twips, type Sizes } from './styles';

/** What holds for all that is on one page. `width` and `height` are inside the margins, in points. */
export interface Setting {
  width: number;
  height: number;
  look: Look;
  sizes: Sizes;
  measure: Measure;
  rightToLeft: boolean;
  language?: string;
}

interface TextOptions extends IParagraphOptions {
  bold?: boolean;
  /** In points, where it is not the style's. */
  size?: number;
  /** Kept free at the side where the sheet's lines end, in points. */
  endGap?: number;
  /** Each tab in the text draws a line up to the next of these places, in points. */
  linesTo?: readonly number[];
}

/** It runs as its first letter does, and stands at the side where the sheet's lists start. */
export function paragraph(
  text: string,
  style: string,
  setting: Setting,
  { bold, size, endGap, linesTo, ...options }: TextOptions = {},
): Paragraph {
  const { rightToLeft, language, look } = setting;
  // A mark such as “1.” or “A.” has no direction of its own.
  const isRtl = linesTo || /^(?:\P{L}*|[A-Z]\.)$/u.test(text) ? rightToLeft : startsFromRight(text);
  const isCentred = style === 'Footer' || (look.heading.isCentred && ['Heading1', 'Instructions'].includes(style));
  const proofing = language === undefined ? undefined : { [rightToLeft ? 'bidirectional' : 'value']: language };
  const runs = (linesTo ? text.split('\t') : [text]).flatMap((part, at) => [
    ...(at > 0 ? [new TextRun({ children: [new Tab()] })] : []),
    ...byDirection(clean(part), isRtl).map(
      (run) => new TextRun({ ...run, bold, size: size && halfPoints(size), language: proofing }),
    ),
  ]);
  return new Paragraph({
    ...options,
    style,
    bidirectional: isRtl || undefined,
    alignment: isRtl === rightToLeft || isCentred ? undefined : 'end',
    indent: endGap ? { [isRtl === rightToLeft ? 'right' : 'left']: twips(endGap) } : undefined,
    tabStops: linesTo?.map((end) => ({ type: 'left', position: twips(end), leader: 'underscore' })),
    children: [...runs, ...(options.children ?? [])],
  });
}

/** XML has no way to hold control codes, and Word would break a scramble at the spaces between its letters. */
export function clean(text: string): string {
  return text
    .replaceAll('\t', ' ')
    .replaceAll('\u2004', '\u00a0')
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '');
}

/** Word orders text by each run's mark. What lies between two letters that run against the paragraph goes with them. */
function byDirection(text: string, isRtl: boolean): { text: string; rightToLeft?: true }[] {
  if (!isRtl && !hasRightToLeft(text)) return [{ text }];
  const sides = text.replace(/\p{L}\p{M}*|[^]/gu, (each) =>
    (!/\p{L}/u.test(each) ? '-' : hasRightToLeft(each) === isRtl ? 'w' : 'a').repeat(each.length),
  );
  return Array.from(sides.matchAll(/a(?:-*a)*|[^a]+/g), ({ 0: run, index }) => ({
    text: text.slice(index, index + run.length),
    rightToLeft: run.startsWith('a') !== isRtl || undefined,
  }));
}
