import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MatchingSheet } from '../../../engines/scramble';
import { clueLetter } from '../../../export/labels';
import { t } from '../../l10n';
import { announce } from '../../page';
import { Button, classes } from '../../widgets';
import { ARROWS, isShortcut } from '../arrows';
import { useFlash } from '../flash';
import { PlayFrame, languageAttributes, solvedCount, type PlayProps } from '../frame';
import { useSession } from '../progress';
import { colour, pictureClass } from '../words';

/** The row of a word, and the row of a clue. */
type Pair = readonly [number, number];

/** What a solver has matched. It is stored, so a change here needs a migration. */
interface Matches {
  pairs: Pair[];
}

/** A word on side 0, or a clue on side 1. */
interface Card {
  side: number;
  row: number;
}

const SIDES = [0, 1];

export function MatchingPlay({ sheet, hasSolution }: PlayProps<MatchingSheet>): VNode {
  const { words, order } = sheet;
  const session = useSession<Matches>(sheet, hasSolution, { pairs: [] }, ({ pairs }) => pairs.length === words.length);
  const [picked, pick] = useState<Card | undefined>(undefined);
  // The one card that Tab stops at. The arrow keys reach the others.
  const [tabStop, setTabStop] = useState<Card>({ side: 0, row: 0 });
  const [flash, showFlash] = useFlash<Pair>();
  const cards = useRef<HTMLDivElement>(null);
  const { pairs, showsSolution } = session.progress;
  const shown = showsSolution ? order.map((word, row): Pair => [word, row]) : pairs;
  const pairOf = SIDES.map((side) => new Map(shown.map((pair) => [pair[side], pair])));

  const press = ({ side, row }: Card): void => {
    if (pairOf[side].has(row)) return;
    showFlash();
    if (!picked || picked.side === side) {
      pick(picked?.row === row ? undefined : { side, row });
      return;
    }
    const pair: Pair = side === 0 ? [row, picked.row] : [picked.row, row];
    pick(undefined);
    // Two words may have the same clue, and then either fits.
    if (words[pair[0]].clue.toLowerCase() !== words[order[pair[1]]].clue.toLowerCase()) {
      showFlash({ text: t('Those two do not belong together.'), mark: pair });
      return;
    }
    session.move({ pairs: [...pairs, pair] });
    announce(`${t('Matched {0}.', words[pair[0]].label)} ${solvedCount(pairs.length + 1, sheet)}`);
  };
  const move = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.key === 'Escape') pick(undefined);
    if (!arrow || isShortcut(event)) return;
    const row = Math.max(0, Math.min(tabStop.row + arrow[0], words.length - 1));
    const side = arrow[1] === 0 ? tabStop.side : Number(arrow[1] > 0 !== sheet.rightToLeft);
    cards.current?.querySelectorAll('button')[2 * row + side].focus();
    event.preventDefault();
  };

  const card = (side: number, row: number): VNode => {
    const pair = pairOf[side].get(row);
    const nameOn = (each: number, at: number): string => (each === 0 ? String(at + 1) : clueLetter(at));
    return (
      <Button
        class={classes(
          side === 0 ? 'term' : 'meaning',
          pair && `paired ${colour(pair[0])}`,
          flash?.mark?.[side] === row && 'wrong',
        )}
        tabIndex={tabStop.side === side && tabStop.row === row ? 0 : -1}
        aria-pressed={!pair && picked?.side === side && picked.row === row}
        aria-disabled={Boolean(pair)}
        onFocus={() => setTabStop({ side, row })}
        onClick={() => press({ side, row })}
      >
        <b class="ordinal">{nameOn(side, row)}</b>
        <span class="label">
          {side === 0 ? (
            <bdi>{words[row].label}</bdi>
          ) : (
            <bdi class={pictureClass(words[order[row]].clue)}>{words[order[row]].clue}</bdi>
          )}
        </span>
        <b class="partner">{pair && nameOn(1 - side, pair[1 - side])}</b>
      </Button>
    );
  };
  // The printed instructions say to write letters, which does not apply on screen.
  const instructions = sheet.instructions ?? t('Choose a word, and then its clue.');
  return (
    <PlayFrame {...{ session, flash }} sheet={{ ...sheet, instructions }} count={solvedCount(pairs.length, sheet)}>
      <div
        ref={cards}
        class="pairs"
        role="group"
        aria-label={t('Words and clues. Move with the arrow keys, and choose with Enter.')}
        {...languageAttributes(sheet)}
        onKeyDown={move}
      >
        {words.map((_, row) => SIDES.map((side) => card(side, row)))}
      </div>
    </PlayFrame>
  );
}
