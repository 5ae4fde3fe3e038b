import { pointsPhrase, RACK_SIZE, SQUARES, type Laid, type Square, type Tile } from '../../engines/scrabble';
import { button, classes, h, spokenAs, type Child } from '../dom';
import { localize, t } from '../l10n';

/** How a word lies on the board. */
export interface WordLayout {
  laid: Laid[];
  bingo: boolean;
  /** The tile whose choices are open. */
  chosen?: number;
}

export function plainBoard(tiles: readonly Tile[]): WordLayout {
  return { laid: tiles.map(() => ({ square: 'plain', blank: false })), bingo: false };
}

function squareNames(): Record<Square, [short: string, long: string]> {
  return {
    plain: ['', t('Plain square')],
    doubleLetter: [t('2× L'), t('Double letter')],
    tripleLetter: [t('3× L'), t('Triple letter')],
    doubleWord: [t('2× W'), t('Double word')],
    tripleWord: [t('3× W'), t('Triple word')],
  };
}

/** The tiles of a text. With `change`, a click on one opens its choices. */
export function tileRow(
  key: string,
  tiles: readonly Tile[],
  board: WordLayout,
  change?: (board: WordLayout) => void,
): HTMLElement {
  const names = squareNames();
  const slot = ({ text, points }: Tile, index: number): HTMLElement => {
    const { square, blank } = board.laid[index];
    const worth = points === 0 ? t('no tile') : blank ? t('blank') : localize(pointsPhrase(points));
    const face = spokenAs(
      [text, worth, square !== 'plain' && names[square][1]].filter(Boolean).join(', '),
      h('span', { class: 'letter' }, text),
      h('span', { class: 'points' }, blank ? 0 : points),
    );
    const attributes = {
      class: classes('tile', blank && 'blank', points === 0 && 'missing', text.length > 1 && 'digraph'),
    };
    const isChosen = board.chosen === index;
    const tile =
      change && points > 0
        ? button(`${key}:${index}`, face, () => change({ ...board, chosen: isChosen ? undefined : index }), {
            ...attributes,
            'aria-expanded': String(isChosen),
          })
        : h('span', attributes, face);
    return h(
      'li',
      { class: `slot ${square}` },
      tile,
      h('span', { class: 'square', 'aria-hidden': 'true' }, names[square][0]),
    );
  };
  return h('ul', { class: 'tiles' }, tiles.map(slot));
}

/** The squares and the blank for the chosen tile, and the switch for using all seven. */
export function boardControls(
  key: string,
  tiles: readonly Tile[],
  board: WordLayout,
  change: (board: WordLayout) => void,
): Child {
  const { chosen, laid, bingo } = board;
  const names = squareNames();
  const choices = (index: number): HTMLElement => {
    const choice = (name: string, label: string, isOn: boolean, how: Partial<Laid>): HTMLElement =>
      button(
        `${key}-choice:${name}`,
        label,
        () => change({ ...board, laid: laid.with(index, { ...laid[index], ...how }) }),
        { class: name, 'aria-pressed': String(isOn) },
      );
    return h(
      'div',
      { class: 'choices', role: 'group', 'aria-label': t('Tile {0}', tiles[index].text) },
      (Object.keys(SQUARES) as Square[]).map((square) =>
        choice(square, names[square][1], laid[index].square === square, { square }),
      ),
      choice('asBlank', t('Blank'), laid[index].blank, { blank: !laid[index].blank }),
    );
  };
  const bonus = h('input', {
    type: 'checkbox',
    checked: bingo,
    'data-key': `${key}-bingo`,
    on: { change: () => change({ ...board, bingo: !bingo }) },
  });
  return [
    chosen === undefined
      ? h('p', { class: 'note' }, t('Choose a tile to put it on a premium square, or to make it a blank.'))
      : choices(chosen),
    tiles.length >= RACK_SIZE && h('label', { class: 'switch' }, bonus, t('All seven tiles used (+50)')),
  ];
}
