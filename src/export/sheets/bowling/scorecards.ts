import { rulesLabel, scorecard, type CardFrame, type LoggedGame } from '../../../engines/bowling';
import { formatPhrase, sum } from '../../../engines/common';
import type { Block } from '../../layout/block';
import { capsule, centredText, frame, INK, type Box, type Drawing } from '../../layout/drawing';
import type { PageSetup } from '../../layout/paper';
import { fitted } from '../../layout/typeset';

const CARD_HEIGHT = 86;
const TOTAL_WIDTH = 52;
const NUMBER_ROW = 11;
const BODY = 42;

/** A game is scored and drawn only when its page is. */
export function cardOf(game: LoggedGame, width: number, setup: PageSetup): Block {
  return { height: CARD_HEIGHT, draw: (x, y) => drawCard(game, { x, y, width, height: CARD_HEIGHT }, setup) };
}

function drawCard(game: LoggedGame, { x, y, width }: Box, { measure, t }: PageSetup): Drawing[] {
  const card = scorecard(game.outcome.rolls, game.rules);
  const rules = rulesLabel(game.rules);
  const details = [rules && formatPhrase(rules, t), game.date].filter(Boolean).join(' · ');
  const top = y + 16;
  const box = (width - TOTAL_WIDTH) / sum(card.frames.map(({ boxes }) => boxes.length));
  const drawings: Drawing[] = [
    {
      kind: 'lines',
      segments: [[x + NUMBER_ROW / 2, top + NUMBER_ROW / 2, x + width - NUMBER_ROW / 2, top + NUMBER_ROW / 2]],
      width: NUMBER_ROW - 2,
      ink: INK.shading,
    },
    fitted({ text: game.player ?? '', x, y: y + 11, size: 11, bold: true }, width / 2, measure),
    { kind: 'text', text: details, x: x + width, y: y + 11, size: 9, anchor: 'end', ink: INK.soft },
  ];
  let left = x;
  card.frames.forEach((each, index) => {
    const place = { x: left, y: top, width: box * each.boxes.length, height: BODY };
    drawings.push(...drawFrame(each, index + 1, place, box));
    left += place.width;
  });
  const middle = left + TOTAL_WIDTH / 2;
  const note = game.outcome.problems.find(({ severity }) => severity !== 'info');
  const remark = note
    ? formatPhrase(note.phrase, t)
    : card.complete
      ? ''
      : t('Unfinished. Highest possible: {0}', card.maxPossible ?? 0);
  return [
    ...drawings,
    fitted({ ...centredText(t('Total'), middle, top + 8, 7), ink: INK.soft }, TOTAL_WIDTH, measure),
    { ...centredText(String(card.total ?? '–'), middle, top + NUMBER_ROW + BODY / 2 + 6, 17), bold: true },
    frame({ x, y: top + NUMBER_ROW, width, height: BODY }, 1.2, INK.black),
    fitted({ text: remark, x, y: top + NUMBER_ROW + BODY + 10, size: 7.5, ink: INK.soft }, width, measure),
  ];
}

function drawFrame({ boxes, runningTotal }: CardFrame, number: number, place: Box, boxWidth: number): Drawing[] {
  const { x, width, height } = place;
  const y = place.y + NUMBER_ROW;
  const boxHeight = 18;
  const marks = boxes.flatMap((mark, index): Drawing[] => {
    const [middle, centre] = [x + (index + 0.5) * boxWidth, y + boxHeight / 2];
    return [
      ...(index > 0 ? [frame({ x: x + index * boxWidth, y, width: boxWidth, height: boxHeight }, 0.5, INK.soft)] : []),
      ...(mark?.split ? [capsule([middle, centre, middle, centre], 7, 0.6)] : []),
      { ...centredText(mark?.text ?? '', middle, centre + 3.6, 10), bold: /[X/]/.test(mark?.text ?? '') },
    ];
  });
  return [
    { ...centredText(String(number), x + width / 2, place.y + 8, 7), ink: INK.soft },
    ...marks,
    centredText(String(runningTotal ?? ''), x + width / 2, y + height - 7, 12),
    frame({ x, y, width, height }, 0.7, INK.black),
  ];
}
