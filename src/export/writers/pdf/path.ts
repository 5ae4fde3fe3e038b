import svgpath from 'svgpath';
import { round } from '../../layout/drawing';

/** SVG path data as PDF's operators, which know only straight lines and cubic curves, and count `y` upwards. */
export function pathOperators(path: string, pageHeight: number): string {
  const at = (x: number, y: number): string => `${round(x)} ${round(pageHeight - y)} `;
  let operators = '';
  svgpath(path)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _index, x, y) => {
      if (segment[0] === 'M') operators += `${at(segment[1], segment[2])}m `;
      else if (segment[0] === 'L') operators += `${at(segment[1], segment[2])}l `;
      else if (segment[0] === 'H') operators += `${at(segment[1], y)}l `;
      else if (segment[0] === 'V') operators += `${at(x, segment[1])}l `;
      else if (segment[0] === 'C') {
        const [, x1, y1, x2, y2, x3, y3] = segment;
        operators += `${at(x1, y1)}${at(x2, y2)}${at(x3, y3)}c `;
      } else if (segment[0] === 'Q') {
        const [, x1, y1, x2, y2] = segment;
        const towardsControl = (fromX: number, fromY: number): string => at((fromX + 2 * x1) / 3, (fromY + 2 * y1) / 3);
        operators += `${towardsControl(x, y)}${towardsControl(x2, y2)}${at(x2, y2)}c `;
      } else operators += 'h ';
    });
  return operators;
}
