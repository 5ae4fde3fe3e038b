import type { VNode } from 'preact';
import type { Shape } from '../../engines/wordSearch';
import type { Control, PuzzleView } from '../../panel/protocol/puzzle';
import { post, send } from '../host';
import { t } from '../l10n';
import { Button, Select } from '../widgets';

const SIDES = [6, 8, 10, 12, 14, 15, 16, 18, 20, 25, 30, 40, 50, 75, 100];

export function PuzzleControls({ view: { controls, sheet, hasUnsavedOptions } }: { view: PuzzleView }): VNode {
  const control = (name: Control, label: string, options: [string, string][]): VNode => {
    const value = controls[name] ?? '';
    // The list may say something that the menu does not offer.
    const all = options.some(([each]) => each === value)
      ? options
      : [[value, value.replace('x', ' × ')] as const, ...options];
    return (
      <Select
        label={label}
        options={all}
        value={value}
        onChange={(chosen) => send('puzzle', { type: 'control', control: name, value: chosen })}
      />
    );
  };
  const fitted =
    sheet && 'cells' in sheet && controls.size === 'auto'
      ? t('Auto ({0} × {1})', sheet.cells[0].length, sheet.cells.length)
      : t('Auto');
  const shapes: Record<Shape, string> = {
    rectangle: t('Rectangle'),
    circle: t('Circle'),
    heart: t('Heart'),
    star: t('Star'),
    diamond: t('Diamond'),
    triangle: t('Triangle'),
  };
  const shuffle = (): void =>
    send('puzzle', {
      type: 'control',
      control: 'seed',
      value: crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
    });
  return (
    <>
      <div class="toolbar fields" role="group" aria-label={t('Options')}>
        {control('size', t('Size'), [
          ['auto', fitted],
          ...SIDES.map((side): [string, string] => [`${side}x${side}`, `${side} × ${side}`]),
        ])}
        {control('directions', t('Directions'), [
          ['easy', t('Across and down')],
          ['medium', t('With diagonals')],
          ['all', t('All eight')],
        ])}
        {control('shape', t('Shape'), Object.entries(shapes))}
        {control('case', t('Letters'), [
          ['upper', t('Capitals')],
          ['lower', t('Small')],
        ])}
      </div>
      <div class="toolbar">
        <Button onClick={shuffle}>{t('Shuffle')}</Button>
        <Button
          disabled={!sheet}
          title={t('Writes these options and the seed into the list, so that it gives this puzzle anywhere.')}
          onClick={() => send('puzzle', { type: 'save' })}
        >
          {t('Save to list')}
        </Button>
        <Button disabled={!sheet} onClick={() => send('puzzle', { type: 'copy' })}>
          {t('Copy Grid')}
        </Button>
        <Button disabled={!sheet} class="primary" onClick={() => post({ type: 'export' })}>
          {t('Export…')}
        </Button>
        {hasUnsavedOptions && <span class="note">{t('Not saved to the list')}</span>}
        {hasUnsavedOptions && (
          <Button onClick={() => send('puzzle', { type: 'discard' })}>{t('Back to the list’s own')}</Button>
        )}
      </div>
    </>
  );
}
