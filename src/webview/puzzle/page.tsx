import type { VNode } from 'preact';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import { send } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { PlayView } from '../play';
import { Pager } from '../play/pager';
import { Button } from '../widgets';
import { ListStatus, PuzzleControls } from './controls';

export function PuzzlePage({ view }: { view: PuzzleView }): VNode {
  const { sheet, pages, page, isBusy, notices, suggestedSize: size } = view;
  return (
    <>
      <header class="one-row">
        <h1 title={pages[page]}>{pages[page]}</h1>
        <ListStatus view={view} />
      </header>
      <Pager titles={pages} page={page} onTurn={(next) => send('puzzle', { type: 'page', page: next })} />
      <PuzzleControls view={view} />
      {isBusy && (
        <p class="busy" role="status">
          {t('Placing the words')}…
        </p>
      )}
      {!sheet && !isBusy && <h2>{t('No puzzle yet')}</h2>}
      {size && (
        <Button class="primary" onClick={() => send('puzzle', { type: 'resize', size })}>
          {size === 'auto' ? t('Fit the grid to the words') : t('Use {0}', size.replace('x', ' × '))}
        </Button>
      )}
      <NoticeList notices={notices} />
      {sheet && <PlayView sheet={sheet} hasSolution />}
    </>
  );
}
