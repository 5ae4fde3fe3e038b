import { h, type Child } from './dom';

/** A table whose first column names its rows. It scrolls sideways in a narrow panel, so the keyboard can reach it. */
export function table(label: string, head: readonly Child[], rows: readonly (readonly Child[])[]): HTMLElement {
  const row = ([name, ...cells]: readonly Child[]): HTMLElement =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, name),
      cells.map((cell) => h('td', {}, cell)),
    );
  return h(
    'div',
    { class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0, 'data-key': 'table' },
    h(
      'table',
      {},
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          head.map((cell) => h('th', { scope: 'col' }, cell)),
        ),
      ),
      h('tbody', {}, rows.map(row)),
    ),
  );
}
