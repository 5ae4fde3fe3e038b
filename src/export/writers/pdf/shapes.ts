import { sideOf, type Blocks, type Capsule, type Lines, type Polygons } from '../../layout/drawing';
import type { ContentStream } from './content';

/** How far along its tangents a curve's control points lie, in radii, for it to be a quarter of a circle. */
const KAPPA = 0.5523;

/** Draws what is not text. PDF counts `y` upwards, so it needs the `height` of the page. */
export function drawShape(content: ContentStream, shape: Lines | Blocks | Capsule | Polygons, height: number): void {
  if (shape.kind === 'lines') drawLines(content, shape, height);
  else if (shape.kind === 'blocks') drawBlocks(content, shape, height);
  else if (shape.kind === 'polygons') drawPolygons(content, shape, height);
  else drawCapsule(content, shape, height);
}

function drawLines(content: ContentStream, { segments, width, ink }: Lines, height: number): void {
  if (segments.length === 0) return;
  content.set('w', width).set('G', ink);
  const at = (x: number, y: number): ContentStream => content.number(x).number(height - y);
  segments.forEach(([x1, y1, x2, y2], index) => {
    const goesOn = index > 0 && segments[index - 1][2] === x1 && segments[index - 1][3] === y1;
    if (!goesOn) at(x1, y1).write('m ');
    at(x2, y2).write('l ');
  });
  content.write('S\n');
}

function drawBlocks(content: ContentStream, { boxes, ink }: Blocks, height: number): void {
  if (boxes.length === 0) return;
  content.set('g', ink);
  for (const box of boxes)
    content
      .number(box.x)
      .number(height - box.y - box.height)
      .number(box.width)
      .number(box.height)
      .write('re ');
  content.write('f\n');
}

function drawPolygons(content: ContentStream, { rings, width, ink, fill }: Polygons, height: number): void {
  content.set('w', width).set('G', ink);
  if (fill !== undefined) content.set('g', fill);
  for (const ring of rings) {
    ring.forEach(([x, y], index) =>
      content
        .number(x)
        .number(height - y)
        .write(index === 0 ? 'm ' : 'l '),
    );
    content.write('h ');
  }
  content.write(fill === undefined ? 'S\n' : 'B*\n');
}

function drawCapsule(content: ContentStream, capsule: Capsule, height: number): void {
  const { ends, width, ink, fill } = capsule;
  const [dx, dy] = sideOf(capsule);
  /** Writes the point that lies `side` radii to the side of an end, and `onwards` radii along the capsule. */
  const at = (end: 0 | 2, side: number, onwards: number): ContentStream =>
    content.number(ends[end] + side * dx + onwards * dy).number(height - (ends[end + 1] + side * dy - onwards * dx));
  const cap = (end: 0 | 2, sign: number): void => {
    at(end, sign, sign * KAPPA);
    at(end, sign * KAPPA, sign);
    at(end, 0, sign).write('c ');
    at(end, -sign * KAPPA, sign);
    at(end, -sign, sign * KAPPA);
    at(end, -sign, 0).write('c ');
  };
  content.set('w', width).set('G', ink);
  if (fill !== undefined) content.set('g', fill);
  at(2, 1, 0).write('m ');
  cap(2, 1);
  at(0, -1, 0).write('l ');
  cap(0, -1);
  content.write(fill === undefined ? 's\n' : 'b\n');
}
