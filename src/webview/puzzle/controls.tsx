import type { VNode } from 'preact';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import type { Control } from '../../panel/protocol/viewParts';
import { useDisclosure } from '../disclosure';
import { ExportButton } from '../exportButton';
import { send } from '../host';
import { t } from '../l10n';
import { OptionSelects } from '../optionSelects';
import { Button, Icon, IconButton, Select } from '../widgets';
import { useCopyAsPicture } from './picture';

/** The two choices that most people make. */
const isMain = ({ name }: Control): boolean => name === 'kind' || name === 'level';

function setOption(name: string, value: string): void {
  send('puzzle', { type: 'option', name, value });
}

function shuffle(): void {
  send('puzzle', { type: 'shuffle', random: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) });
}

/** What makes the puzzle, in one row. */
export function PuzzleControls({ view }: { view: PuzzleView }): VNode {
  const [isOpen, more] = useDisclosure('puzzleOptions', t('More'));
  return (
    <>
      <div class="toolbar one-row maker">
        {view.controls.filter(isMain).map(({ name, label, value, choices }) => (
          <Select
            key={name}
            {...{ label, value }}
            isLabelHidden
            options={choices}
            onChange={(chosen) => setOption(name, chosen)}
          />
        ))}
        <Button class="shuffle" data-repeats aria-label={t('Shuffle')} title={t('Shuffle')} onClick={shuffle}>
          <Icon name="refresh" /> <span class="label">{t('Shuffle')}</span>
        </Button>
        {more}
        <ExportButton disabled={!view.sheet} isPrimary />
      </div>
      {isOpen && <MoreControls view={view} />}
    </>
  );
}

/** The list's name, and whether the puzzle is no longer the one that the list gives. */
export function ListStatus({ view }: { view: PuzzleView }): VNode {
  const { fileName, hasUnsavedOptions, canUndo } = view;
  return (
    <div class="toolbar list-status">
      <p class="note file">{fileName}</p>
      {hasUnsavedOptions && <p class="note">{t('Changed here')}</p>}
      {hasUnsavedOptions && <SaveButton view={view} />}
      {canUndo && (
        <IconButton
          icon="discard"
          label={t('Undo change')}
          title={t('Brings back the puzzle before, with what you had solved of it.')}
          data-repeats
          onClick={() => send('puzzle', { type: 'undo' })}
        />
      )}
    </div>
  );
}

function MoreControls({ view }: { view: PuzzleView }): VNode {
  const { sheet, controls } = view;
  const copyAsPicture = useCopyAsPicture(view);
  return (
    <div class="card more">
      <OptionSelects controls={controls.filter((control) => !isMain(control))} onChange={setOption} />
      <div class="toolbar">
        {view.canBecomePack && (
          <Button
            title={t('Adds a heading to the list for each kind of puzzle, so that Export prints them all.')}
            onClick={() => send('puzzle', { type: 'pack' })}
          >
            {t('Make a pack')}
          </Button>
        )}
        {!view.hasUnsavedOptions && <SaveButton view={view} />}
        {view.isChanged && (
          <Button onClick={() => send('puzzle', { type: 'discard' })}>{t('Back to the list’s puzzle')}</Button>
        )}
        <Button disabled={!sheet} onClick={() => copyAsPicture(false)}>
          {t('Copy as Picture')}
        </Button>
        {sheet && 'cells' in sheet && <Button onClick={() => copyAsPicture(true)}>{t('Copy Grid as Picture')}</Button>}
        {view.canCopyGrid && (
          <Button disabled={!sheet} onClick={() => send('puzzle', { type: 'copy' })}>
            {t('Copy Grid')}
          </Button>
        )}
      </div>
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
    </div>
  );
}

function SaveButton({ view }: { view: PuzzleView }): VNode {
  return (
    <Button
      disabled={!view.sheet}
      title={t('Writes these options and the seed into the list, so that it gives this puzzle anywhere.')}
      onClick={() => send('puzzle', { type: 'save' })}
    >
      {t('Save to list')}
    </Button>
  );
}
