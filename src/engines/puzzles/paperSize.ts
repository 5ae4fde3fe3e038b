import type { Size } from '../common';

const POINTS = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4 } as const;

const NAMED_PAPERS: Readonly<Record<string, string>> = {
  A3: '297x420mm',
  A4: '210x297mm',
  A5: '148x210mm',
  B5: '176x250mm',
  Letter: '8.5x11in',
  Legal: '8.5x14in',
};

/** In points: from a pocket book to a poster. */
const MIN_SIDE = 4 * POINTS.in;
const MAX_SIDE = 48 * POINTS.in;

const MEASURES = /^(\d+(?:\.\d+)?)(?:in|mm|cm)?(?:[x×*]|by)(\d+(?:\.\d+)?)(in|mm|cm)?$/;

/** A paper as it is typed, such as `us letter` or `6" × 9"`, in its usual spelling: `Letter`, `6x9in`. */
export function readPaper(value: string): string | undefined {
  const plain = value
    .toLowerCase()
    .replace(/^(din|us)\b|\s/g, '')
    .replace(/inch(es)?|zoll|["″”]/g, 'in')
    .replaceAll(',', '.');
  const name = Object.keys(NAMED_PAPERS).find((known) => known.toLowerCase() === plain);
  const measures = MEASURES.exec(plain);
  if (!measures) return name;
  const [width, height] = [Number(measures[1]), Number(measures[2])];
  // No page is under 10 centimetres wide, or 100 inches. Between the two, a bare number could be either.
  const unit = measures.at(3) ?? (Math.min(width, height) < 10 ? 'in' : width >= 100 ? 'mm' : undefined);
  if (!unit) return undefined;
  const paper = `${width}x${height}${unit}`;
  return Object.values(paperSize(paper)).every((side) => side >= MIN_SIDE && side <= MAX_SIDE) ? paper : undefined;
}

/** In points, of a paper that `readPaper` has spelt. */
export function paperSize(paper: string): Size {
  const measures = NAMED_PAPERS[paper] ?? paper;
  const unit = POINTS[measures.slice(-2) as keyof typeof POINTS];
  const [width, height] = measures.split('x').map((side) => Math.round(parseFloat(side) * unit * 100) / 100);
  return { width, height };
}
