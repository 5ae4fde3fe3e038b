import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import { post, send } from '../host';
import { t } from '../l10n';
import { namespace } from '../stateStore';
import { Button } from '../widgets';
import { KindAndLevel, OptionFields } from './options';
import { useCopyAsPicture } from './picture';

const opened = namespace<boolean>('opened');

export function PuzzleControls({ view }: { view: PuzzleView }): VNode {
  const { sheet, hasUnsavedOptions, canUndo, canBecomePack } = view;
  const [isOpen, setOpen] = useState(opened.get('puzzleOptions') ?? false);
  const copyAsPicture = useCopyAsPicture(view);
  const toggle = (): void => {
    opened.set('puzzleOptions', isOpen ? undefined : true);
    setOpen(!isOpen);
  };
  const shuffle = (): void =>
    send('puzzle', { type: 'shuffle', random: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) });
  const save = (
    <Button
      disabled={!sheet}
      title={t('Writes these options and the seed into the list, so that it gives this puzzle anywhere.')}
      onClick={() => send('puzzle', { type: 'save' })}
    >
      {t('Save to list')}
    </Button>
  );
  return (
    <>
      <KindAndLevel view={view} />
      <div class="toolbar apart">
        <div class="toolbar">
          <Button data-repeats onClick={shuffle}>
            {t('Shuffle')}
          </Button>
          {canBecomePack && (
            <Button
              title={t('Adds a heading to the list for each kind of puzzle, so that Export prints them all.')}
              onClick={() => send('puzzle', { type: 'pack' })}
            >
              {t('Make a pack')}
            </Button>
          )}
          <Button class="disclosure" aria-expanded={isOpen} onClick={toggle}>
            {t('More')}
          </Button>
        </div>
        <div class="toolbar">
          <Button disabled={!sheet} onClick={() => send('puzzle', { type: 'preview' })}>
            {t('Print preview')}
          </Button>
          <Button disabled={!sheet} class="primary" onClick={() => post({ type: 'export' })}>
            {t('Export…')}
          </Button>
        </div>
      </div>
      {isOpen && (
        <div class="card more">
          <OptionFields view={view} />
          <div class="toolbar">
            <Button disabled={!sheet} onClick={() => copyAsPicture(false)}>
              {t('Copy as Picture')}
            </Button>
            {sheet && 'cells' in sheet && (
              <Button onClick={() => copyAsPicture(true)}>{t('Copy Grid as Picture')}</Button>
            )}
            {view.canCopyGrid && (
              <Button disabled={!sheet} onClick={() => send('puzzle', { type: 'copy' })}>
                {t('Copy Grid')}
              </Button>
            )}
            {!hasUnsavedOptions && save}
          </div>
        </div>
      )}
      {view.hasOldLayout && (
        <div class="toolbar">
          <span class="note">{t('This seed keeps the puzzle as an earlier version made it.')}</span>
          <Button
            title={t('Fits a grid to its page, fills it with natural letters, and scrambles phrases word by word.')}
            onClick={() => send('puzzle', { type: 'renew' })}
          >
            {t('Use the new layout')}
          </Button>
        </div>
      )}
      {(hasUnsavedOptions || canUndo) && (
        <div class="toolbar unsaved">
          {hasUnsavedOptions && <span class="note">{t('Not saved to the list')}</span>}
          {hasUnsavedOptions && save}
          {canUndo && (
            <Button
              data-repeats
              title={t('Brings back the puzzle before, with what you had solved of it.')}
              onClick={() => send('puzzle', { type: 'undo' })}
            >
              {t('Undo change')}
            </Button>
          )}
          {hasUnsavedOptions && (
            <Button onClick={() => send('puzzle', { type: 'discard' })}>{t('Back to the list’s puzzle')}</Button>
          )}
        </div>
      )}
    </>
  );
}
