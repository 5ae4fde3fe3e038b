import type { Shape } from '../../engines/wordSearch';
import type { Control, PuzzleView } from '../../panel/protocol';
import { button, h, select, type Child } from '../dom';
import { post } from '../host';
import { t } from '../l10n';

const SIDES = [6, 8, 10, 12, 14, 15, 16, 18, 20, 25, 30, 40, 50, 75, 100];

export function puzzleControls({ controls, sheet, isOverridden }: PuzzleView): Child {
  const control = (name: Control, label: string, options: [string, string][]): HTMLElement => {
    const value = controls[name] ?? '';
    // The list may say something that the menu does not offer.
    const all = options.some(([each]) => each === value)
      ? options
      : [[value, value.replace('x', ' × ')] as const, ...options];
    return select(name, label, all, value, (chosen) => post({ type: 'control', control: name, value: chosen }));
  };
  const fitted =
    sheet && controls.size === 'auto' ? t('Auto ({0} × {1})', sheet.cells[0].length, sheet.cells.length) : t('Auto');
  const shapes: Record<Shape, string> = {
    rectangle: t('Rectangle'),
    circle: t('Circle'),
    heart: t('Heart'),
    star: t('Star'),
    diamond: t('Diamond'),
    triangle: t('Triangle'),
  };
  const shuffle = (): void =>
    post({ type: 'control', control: 'seed', value: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) });
  return [
    h(
      'div',
      { class: 'toolbar fields', role: 'group', 'aria-label': t('Options') },
      control('size', t('Size'), [
        ['auto', fitted],
        ...SIDES.map((side): [string, string] => [`${side}x${side}`, `${side} × ${side}`]),
      ]),
      control('directions', t('Directions'), [
        ['easy', t('Across and down')],
        ['medium', t('With diagonals')],
        ['all', t('All eight')],
      ]),
      control('shape', t('Shape'), Object.entries(shapes)),
      control('case', t('Letters'), [
        ['upper', t('Capitals')],
        ['lower', t('Small')],
      ]),
    ),
    h(
      'div',
      { class: 'toolbar' },
      button('shuffle', t('Shuffle'), shuffle),
      button('save', t('Save to list'), () => post({ type: 'save' }), {
        disabled: !sheet,
        title: t('Writes these options and the seed into the list, so that it gives this puzzle anywhere.'),
      }),
      button('copy', t('Copy Grid'), () => post({ type: 'copy' }), { disabled: !sheet }),
      button('export', t('Export…'), () => post({ type: 'export' }), { class: 'primary', disabled: !sheet }),
      isOverridden && h('span', { class: 'note' }, t('Not saved to the list')),
    ),
  ];
}
