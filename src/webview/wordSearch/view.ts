import type { WordSearchSheet } from '../../engines/wordSearch';
import type { PuzzleView } from '../../panel/protocol';
import { button, h, type Child } from '../dom';
import { post, recall, remember } from '../host';
import { t } from '../l10n';
import { noticeList } from '../notices';
import { puzzleControls } from './controls';
import { fingerprint, newProgress } from './game';
import { pager } from './pager';
import { Play } from './play';

let current: { content: string; play: Play } | undefined;

export function puzzleView(view: PuzzleView): Child {
  const { sheet, pages, page, isBusy, notices, suggestedSize: size } = view;
  return [
    h('header', {}, h('h1', {}, pages[page]), h('p', { class: 'note' }, view.fileName)),
    pager(pages, page, (next) => post({ type: 'page', page: next })),
    puzzleControls(view),
    isBusy && h('p', { class: 'busy', role: 'status' }, t('Placing the words'), '…'),
    !sheet && !isBusy && h('h2', {}, t('No puzzle yet')),
    noticeList(notices),
    size &&
      button('resize', t('Use {0}', size.replace('x', ' × ')), () => post({ type: 'resize', size }), {
        class: 'primary',
      }),
    sheet && playOf(sheet).element,
  ];
}

/** An edit that leaves the puzzle as it was leaves its grid in place. */
function playOf(sheet: WordSearchSheet): Play {
  const content = JSON.stringify({ ...sheet, title: undefined });
  if (current?.content !== content) {
    const key = fingerprint(sheet);
    current?.play.stop();
    current = {
      content,
      play: new Play(sheet, recall('progress', key) ?? newProgress(), {
        hasSolution: true,
        save: (progress) => remember('progress', key, progress),
      }),
    };
  }
  return current.play;
}
