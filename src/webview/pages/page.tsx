import type { VNode } from 'preact';
import type { PagesView } from '../../panel/protocol/pages';
import { post, send } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { OptionSelects } from '../optionSelects';
import { Button } from '../widgets';
import { OpenPages } from './spread';

export function PagesPage({ view: { fileName, controls, spread, isBusy, notices } }: { view: PagesView }): VNode {
  return (
    <>
      <header>
        <h1>{t('Print preview')}</h1>
        <p class="note">{fileName}</p>
      </header>
      <OptionSelects controls={controls} onChange={(name, value) => send('pages', { type: 'option', name, value })} />
      <div class="toolbar">
        <Button onClick={() => send('pages', { type: 'play' })}>{t('Back to the puzzle')}</Button>
        <Button disabled={!spread} class="primary" onClick={() => post({ type: 'export' })}>
          {t('Export…')}
        </Button>
        <span class="note">{t('What you choose here is written into the list.')}</span>
      </div>
      <NoticeList notices={notices} />
      {spread ? (
        <OpenPages spread={spread} />
      ) : (
        <p role="status">{isBusy ? `${t('Laying out the pages')}…` : t('No pages yet')}</p>
      )}
    </>
  );
}
