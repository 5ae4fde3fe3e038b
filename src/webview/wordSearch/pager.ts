import { button, h, select, type Child } from '../dom';
import { t } from '../l10n';

/** Turns the pages of a book. A single puzzle has none. */
export function pager(titles: readonly string[], page: number, turnTo: (page: number) => void): Child {
  const options = titles.map((title, index) => [String(index), `${index + 1}. ${title}`] as const);
  return (
    titles.length > 1 &&
    h(
      'nav',
      { class: 'toolbar pager', 'aria-label': t('Puzzles of the book') },
      button('pager:back', '‹', () => turnTo(page - 1), { disabled: page === 0, 'aria-label': t('Previous puzzle') }),
      select('page', t('Puzzle {0} of {1}', page + 1, titles.length), options, String(page), (value) =>
        turnTo(Number(value)),
      ),
      button('pager:next', '›', () => turnTo(page + 1), {
        disabled: page === titles.length - 1,
        'aria-label': t('Next puzzle'),
      }),
    )
  );
}
