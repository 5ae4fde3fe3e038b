import type { VNode } from 'preact';
import type { Spread } from '../../panel/protocol/pages';
import { send } from '../host';
import { t } from '../l10n';
import { isShortcut } from '../play/arrows';
import { classes, IconButton, Select } from '../widgets';

/** The pages that lie open, and the means to turn them. */
export function OpenPages({ spread }: { spread: Spread }): VNode {
  const { pages, pageCount, turnsFromRight, places } = spread;
  const open = pages.flatMap((each) => each?.page ?? []);
  const [first, last] = [Math.min(...open), Math.max(...open)];
  const turnTo = (page: number): void => {
    if (page >= 0 && page < pageCount) send('pages', { type: 'turn', page });
  };
  const [left, right] = turnsFromRight ? [last + 1, first - 1] : [first - 1, last + 1];
  const keys: Partial<Record<string, number>> = {
    ArrowLeft: left,
    ArrowRight: right,
    PageUp: first - 1,
    PageDown: last + 1,
    Home: 0,
    End: pageCount - 1,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const page = keys[event.key];
    if (page === undefined || isShortcut(event)) return;
    event.preventDefault();
    turnTo(page);
  };
  // `aria-disabled` lets the button keep the focus on the first or last page, which `disabled` would not.
  const arrow = (page: number, icon: 'chevron-left' | 'chevron-right'): VNode => (
    <IconButton
      icon={icon}
      label={page < first ? t('Previous page') : t('Next page')}
      aria-disabled={page < 0 || page >= pageCount}
      onClick={() => turnTo(page)}
    />
  );
  const destinations = places.at(0)?.[0] === 0 ? places : [[0, t('First page')] as const, ...places];
  return (
    <>
      <nav class="toolbar turner" data-repeats aria-label={t('Pages')}>
        {arrow(left, 'chevron-left')}
        <span role="status">
          {first === last
            ? t('Page {0} of {1}', first + 1, pageCount)
            : t('Pages {0}–{1} of {2}', first + 1, last + 1, pageCount)}
        </span>
        {arrow(right, 'chevron-right')}
        {places.length > 0 && (
          <Select
            label={t('Go to')}
            options={destinations.map(([, title], index) => [index, title] as const)}
            value={destinations.findLastIndex(([page]) => page <= spread.page)}
            onChange={(index) => turnTo(destinations[index][0])}
          />
        )}
      </nav>
      <div
        class={classes('spread', pages.length > 1 && 'bound')}
        role="group"
        aria-label={t('The pages. The arrow keys turn them.')}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {pages.map((each) =>
          each ? (
            <img src={`data:image/svg+xml,${encodeURIComponent(each.svg)}`} alt={each.text || t('A blank page')} />
          ) : (
            <div />
          ),
        )}
      </div>
    </>
  );
}
