// The entry of an exported HTML page.
import type { PlayerData } from '../export/writers/html';
import { button, h, redraw, startPage } from './dom';
import { t, useTranslations } from './l10n';
import { newProgress } from './wordSearch/game';
import { pager } from './wordSearch/pager';
import { Play } from './wordSearch/play';

const { main, data } = startPage();
const { sheets, answerKey, translations } = data as PlayerData;
useTranslations(translations);

const titles = sheets.map(({ title }) => title ?? t('Word Search'));
const progress = sheets.map(newProgress);
let play: Play | undefined;

function show(page: number): void {
  play?.stop();
  play = new Play(sheets[page], progress[page], {
    hasSolution: answerKey,
    save: (changed) => (progress[page] = changed),
  });
  redraw(
    main,
    h(
      'header',
      {},
      h('h1', {}, titles[page]),
      button('print', t('Print'), () => window.print()),
    ),
    pager(titles, page, show),
    play.element,
  );
}
show(0);
