import { scorecard, type CardFrame, type LoggedGame } from '../../engines/bowling';
import { formatPhrase } from '../../engines/common';
import { capsule, frame, INK, type Box, type Drawing, type Page } from '../layout/drawing';
import { blankPage, contentBox, numberPages, type PageSetup } from '../layout/paper';
import { fitted } from '../layout/typeset';

const TITLE_HEIGHT = 40;
const CARD_HEIGHT = 86;
const TOTAL_WIDTH = 52;
const NUMBER_ROW = 11;
const BODY = 42;

/** Scorecards, one under the other. */
export function layOutScorecards(title: string, games: readonly LoggedGame[], setup: PageSetup): Page[] {
  const content = contentBox(setup.paper);
  const perPage = Math.floor((content.height - TITLE_HEIGHT) / CARD_HEIGHT);
  const pages = Array.from({ length: Math.ceil(games.length / perPage) }, (_, number) => {
    const heading = fitted(
      { text: title, x: content.x, y: content.y + 18, size: 20, bold: true },
      content.width,
      setup.measure,
    );
    const cards = games
      .slice(number * perPage, (number + 1) * perPage)
      .flatMap((game, index) =>
        drawCard(game, { ...content, y: content.y + TITLE_HEIGHT + index * CARD_HEIGHT }, setup),
      );
    return { ...blankPage(setup.paper), drawings: [heading, ...cards] };
  });
  return pages.length > 1 ? numberPages(pages) : pages;
}

function drawCard(game: LoggedGame, { x, y, width }: Box, { measure, t }: PageSetup): Drawing[] {
  const card = scorecard(game.notation.rolls, game.rules);
  const top = y + 16;
  const box = (width - TOTAL_WIDTH) / card.frames.reduce((sum, { boxes }) => sum + boxes.length, 0);
  const drawings: Drawing[] = [
    {
      kind: 'lines',
      segments: [[x + NUMBER_ROW / 2, top + NUMBER_ROW / 2, x + width - NUMBER_ROW / 2, top + NUMBER_ROW / 2]],
      width: NUMBER_ROW - 2,
      ink: INK.wash,
    },
    fitted({ text: game.player ?? '', x, y: y + 11, size: 11, bold: true }, width - 90, measure),
    { kind: 'text', text: game.date ?? '', x: x + width, y: y + 11, size: 9, anchor: 'end', ink: INK.soft },
  ];
  let left = x;
  card.frames.forEach((each, index) => {
    drawings.push(
      ...drawFrame(each, index + 1, { x: left, y: top, width: box * each.boxes.length, height: BODY }, box),
    );
    left += box * each.boxes.length;
  });
  const middle = left + TOTAL_WIDTH / 2;
  const note = card.problems.at(0);
  const remark = note
    ? formatPhrase(note.phrase, t)
    : card.complete
      ? ''
      : t('Unfinished. Highest possible: {0}', card.maxPossible ?? 0);
  return [
    ...drawings,
    fitted({ text: t('Total'), x: middle, y: top + 8, size: 7, anchor: 'middle', ink: INK.soft }, TOTAL_WIDTH, measure),
    {
      kind: 'text',
      text: String(card.total ?? '–'),
      x: middle,
      y: top + NUMBER_ROW + BODY / 2 + 6,
      size: 17,
      bold: true,
      anchor: 'middle',
    },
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
      {
        kind: 'text',
        text: mark?.text ?? '',
        x: middle,
        y: centre + 3.6,
        size: 10,
        bold: /[X/]/.test(mark?.text ?? ''),
        anchor: 'middle',
      },
    ];
  });
  return [
    { kind: 'text', text: String(number), x: x + width / 2, y: place.y + 8, size: 7, anchor: 'middle', ink: INK.soft },
    ...marks,
    { kind: 'text', text: String(runningTotal ?? ''), x: x + width / 2, y: y + height - 7, size: 12, anchor: 'middle' },
    frame({ x, y, width, height }, 0.7, INK.black),
  ];
}
