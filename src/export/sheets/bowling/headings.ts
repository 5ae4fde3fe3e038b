import { stack, type Block } from '../../layout/block';
import { INK, type Measure } from '../../layout/drawing';
import type { ColumnFlow } from '../../layout/flow';
import { shrunkLines, textLines } from '../../layout/typeset';

export function titleBlock(title: string, subtitle: string, width: number, measure: Measure): Block {
  return stack([
    ...shrunkLines(title, { size: 20, bold: true, maxLines: 2, minSize: 11 }, width, measure).slice(0, 3),
    ...(subtitle ? noteOf(subtitle, width, measure, 9.5) : []),
  ]);
}

export function sectionOf(title: string, content: ColumnFlow, width: number, measure: Measure): ColumnFlow {
  return { ...content, heading: stack(textLines(title, { size: 11, bold: true, leading: 1.45 }, width, measure)) };
}

export function noteOf(text: string, width: number, measure: Measure, size = 8): Block[] {
  return textLines(text, { size, ink: INK.soft }, width, measure);
}
