import type { VNode } from 'preact';
import type { PagesView } from '../../panel/protocol/pages';
import { ExportButton } from '../exportButton';
import { send } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { OptionSelects } from '../optionSelects';
import { Button, Icon } from '../widgets';
import { Looks } from './looks';
import { OpenPages } from './spread';

export function PagesPage({ view }: { view: PagesView }): VNode {
  const { fileName, controls, lookPictures, spread, isBusy, notices } = view;
  const look = controls.find(({ name }) => name === 'look');
  const onChange = (name: string, value: string): void => send('pages', { type: 'option', name, value });
  return (
    <>
      <header>
        <div>
          <h1>{t('Print preview')}</h1>
          <p class="note">
            {fileName} · {t('What you choose here is written into the list.')}
          </p>
        </div>
        <div class="toolbar">
          <Button onClick={() => send('pages', { type: 'play' })}>
            <Icon name="arrow-left" /> {t('Back to the puzzle')}
          </Button>
          <ExportButton disabled={!spread} isPrimary />
        </div>
      </header>
      {look && <Looks control={look} pictures={lookPictures} onChange={onChange} />}
      <OptionSelects controls={controls.filter((control) => control !== look)} onChange={onChange} />
      <NoticeList notices={notices} />
      {spread ? (
        <OpenPages spread={spread} />
      ) : (
        <p role="status">{isBusy ? `${t('Laying out the pages')}…` : t('No pages yet')}</p>
      )}
    </>
  );
}
