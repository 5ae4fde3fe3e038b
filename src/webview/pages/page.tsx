import type { VNode } from 'preact';
import type { PagesView } from '../../panel/protocol/pages';
import { post, send } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { OptionSelects } from '../optionSelects';
import { Button } from '../widgets';
import { Looks } from './looks';
import { OpenPages } from './spread';

export function PagesPage({ view }: { view: PagesView }): VNode {
  const { fileName, controls, lookPictures, spread, isBusy, notices } = view;
  const look = controls.find(({ name }) => name === 'look');
  const onChange = (name: string, value: string): void => send('pages', { type: 'option', name, value });
  return (
    <>
      <header>
        <h1>{t('Print preview')}</h1>
        <p class="note">{fileName}</p>
      </header>
      {look && <Looks control={look} pictures={lookPictures} onChange={onChange} />}
      <OptionSelects controls={controls.filter((control) => control !== look)} onChange={onChange} />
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
