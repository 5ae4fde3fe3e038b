import { TILE_LANGUAGES } from '../../engines/common';
import { LANGUAGE_NAMES, pointsPhrase, scorePlay, tileNotes, verdictPhrase, type Tile } from '../../engines/scrabble';
import type { ScoredText, ScrabbleView } from '../../panel/protocol';
import { announce, classes, h, redraw, select, type Child } from '../dom';
import { post, recall, remember } from '../host';
import { formatNumber, localize, t } from '../l10n';
import { table } from '../table';
import { boardControls, plainBoard, tileRow, type WordLayout } from './tiles';

export function scrabbleView(view: ScrabbleView): Child {
  const { texts, verdict, total, hidden } = view;
  const sets = TILE_LANGUAGES.map((language) => [language, localize(LANGUAGE_NAMES[language])] as const);
  if (verdict) announce(verdict);
  return [
    h(
      'header',
      {},
      h('h1', {}, verdict ? t('Scrabble duel') : t('Scrabble score')),
      select('tiles', t('Tiles'), sets, view.tiles, (tiles) => post({ type: 'tiles', tiles })),
    ),
    verdict && h('p', { class: 'verdict', lang: 'en' }, verdict),
    !verdict &&
      texts.length > 1 &&
      h('p', { class: 'verdict' }, t('Together, at face value: {0}', localize(pointsPhrase(total)))),
    texts.map((text, index) => textCard(text, index, view)),
    hidden > 0 && h('p', { class: 'note' }, t('Selections counted but not shown: {0}', hidden)),
  ];
}

function textCard(scored: ScoredText, index: number, view: ScrabbleView): HTMLElement {
  const { text, tiles = [], isKnown, ranking } = scored;
  const isWinner = view.verdict?.startsWith(`Player ${index + 1}`);
  const card = h('section', { class: classes('card', isWinner && 'winner') });
  const key = `word${index}`;
  const memoryKey = `${key} ${tiles.map((tile) => tile.text).join()}`;
  // A duel is decided at face value, and a board has no room for a sentence.
  const isPlayable = !view.verdict && !ranking && tiles.some(({ points }) => points > 0);

  const draw = (board: WordLayout): void => {
    const change = (changed: WordLayout): void => {
      remember('boards', memoryKey, changed);
      draw(changed);
      announce(localize(pointsPhrase(scorePlay(tiles, changed.laid, changed.bingo).total)));
    };
    const total = isPlayable ? scorePlay(tiles, board.laid, board.bingo).total : scored.total;
    const title = view.verdict ? [h('small', {}, t('Player {0}', index + 1)), ' ', text] : text || t('No letters');
    redraw(
      card,
      h(
        'div',
        { class: 'heading' },
        h('h2', {}, title),
        h('p', { class: 'score' }, h('strong', {}, formatNumber(total)), ' ', total === 1 ? t('point') : t('points')),
      ),
      tiles.length > 0 && [
        tileRow(key, tiles, board, isPlayable ? change : undefined),
        !ranking && arithmetic(tiles, board),
      ],
      isPlayable && boardControls(key, tiles, board, change),
      h(
        'ul',
        { class: 'remarks' },
        isKnown !== undefined &&
          h('li', { class: isKnown ? 'known' : 'unknown' }, localize(verdictPhrase(isKnown, view.tiles))),
        tileNotes(tiles, view.tiles, !ranking).map((note) => h('li', {}, localize(note))),
      ),
      ranking && rankingTable(ranking),
    );
  };
  draw((isPlayable ? recall('boards', memoryKey) : undefined) ?? plainBoard(tiles));
  return card;
}

function arithmetic(tiles: readonly Tile[], { laid, bingo }: WordLayout): HTMLElement {
  const play = scorePlay(tiles, laid, bingo);
  return h('p', { class: 'arithmetic' }, `${play.arithmetic} = `, h('strong', {}, play.total));
}

function rankingTable({ best, different }: NonNullable<ScoredText['ranking']>): Child {
  const hasLexicon = best[0].isKnown !== undefined;
  const rows = best.map(({ word, points, count, isKnown }) => [
    word,
    points,
    count,
    ...(hasLexicon ? [isKnown ? t('yes') : t('no')] : []),
  ]);
  return [
    table(
      t('Words by score'),
      [t('Word'), t('Points'), t('Times'), ...(hasLexicon ? [t('In the lexicon')] : [])],
      rows,
    ),
    different > best.length && h('p', { class: 'note' }, t('only the best {0} of {1} words', best.length, different)),
  ];
}
