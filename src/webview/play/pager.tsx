import type { VNode } from 'preact';
import { t } from '../l10n';
import { IconButton, Select } from '../widgets';

interface PagerProps {
  titles: readonly string[];
  page: number;
  onTurn: (page: number) => void;
}

/** Turns the pages of a book. A single puzzle has none. */
export function Pager({ titles, page, onTurn }: PagerProps): VNode | null {
  if (titles.length < 2) return null;
  const options = titles.map((title, index) => [index, `${index + 1}. ${title}`] as const);
  return (
    <nav class="toolbar pager" data-repeats aria-label={t('Puzzles of the book')}>
      <IconButton
        icon="chevron-left"
        label={t('Previous puzzle')}
        disabled={page === 0}
        onClick={() => onTurn(page - 1)}
      />
      <Select
        label={t('Puzzle {0} of {1}', page + 1, titles.length)}
        options={options}
        value={page}
        onChange={onTurn}
      />
      <IconButton
        icon="chevron-right"
        label={t('Next puzzle')}
        disabled={page === titles.length - 1}
        onClick={() => onTurn(page + 1)}
      />
    </nav>
  );
}
