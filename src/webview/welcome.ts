import type { Sample } from '../panel/protocol';
import { button, h, type Child } from './dom';
import { post } from './host';
import { t } from './l10n';

export function welcomeView(): Child {
  const card = (game: Sample, title: string, text: string): HTMLElement =>
    h(
      'section',
      { class: 'card' },
      h('h2', {}, title),
      h('p', {}, text),
      button(game, t('Open a sample'), () => post({ type: 'sample', game }), {
        'aria-label': `${t('Open a sample')}: ${title}`,
      }),
    );
  return [
    h('header', {}, h('h1', {}, 'Wordlane')),
    h('p', { class: 'note' }, t('Results show here. Every command is in the Command Palette, under “Wordlane”.')),
    card(
      'wordSearch',
      t('Word Search'),
      t('Open a list of words and run “Generate Word Search”, or right-click a .txt file.'),
    ),
    card('scrabble', 'Scrabble', t('Select a word and hover over it, or run “Score Selection”.')),
    card('bowling', t('Bowling'), t('Put the cursor on some rolls, such as X 7/ 81, and run “Score Bowling Game”.')),
  ];
}
