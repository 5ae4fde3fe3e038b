import { formatPhrase } from '../../../engines/common';
import { resultPhrase, signed, turnPhrase, type GcgGame, type Turn } from '../../../engines/scrabble';
import { movedBlock, space, stack, type Block } from '../../layout/block';
import { INK, type Page } from '../../layout/drawing';
import { flow } from '../../layout/flow';
import { contentBox, drawPages, looseSheets, PLAIN_FOOTER, type PageSetup } from '../../layout/paper';
import { truncated, fitted, shrunkLines, textLines } from '../../layout/typeset';
import { boardBlock } from './board';

const ROW = 12.5;
const SIZE = 8;
const GUTTER = 20;

/** The title and the result, the last board, and under it every turn. */
export function layOutGame(title: string, game: GcgGame, setup: PageSetup): Page[] {
  const { measure, t, paper } = setup;
  const { width, height } = contentBox(looseSheets(paper));
  const scores = game.players.map(({ name }, seat) => `${name}: ${game.totals[seat]}`).join('   ·   ');
  const result = resultPhrase(game);
  const head = stack([
    ...shrunkLines(title, { size: 20, bold: true, anchor: 'middle', maxLines: 2, minSize: 10 }, width, measure),
    space(4),
    ...textLines(scores, { size: 12, anchor: 'middle' }, width, measure),
    ...(result ? textLines(formatPhrase(result, t), { size: 9, anchor: 'middle', ink: INK.soft }, width, measure) : []),
    space(10),
  ]);
  // The board gives up some size where that keeps the game on one page.
  const spare = height - head.height - GUTTER - (Math.ceil(game.turns.length / 2) + 1) * ROW;
  const side = Math.min(width * 0.85, Math.max(width * 0.6, spare));
  const column = (width - GUTTER) / 2;
  const blocks = flow(
    [
      { blocks: [head, movedBlock(boardBlock(game, side, t), (width - side * 1.045) / 2)] },
      {
        blocks: game.turns.map((turn, index) => turnRow(turn, index + 1, game, column, setup)),
        columns: [0, column + GUTTER],
        spaceAbove: GUTTER,
      },
    ],
    height,
  );
  return [...drawPages(blocks, looseSheets(paper, blocks.length > 1 ? PLAIN_FOOTER : undefined), measure)];
}

function turnRow(turn: Turn, number: number, { players }: GcgGame, width: number, { measure, t }: PageSetup): Block {
  // In hundredths of the column's width.
  const unit = width / 100;
  const name = truncated(players[turn.player].name, (19 * unit) / SIZE, measure);
  return {
    height: ROW,
    draw(x, top) {
      const line = { y: top + 9, size: SIZE };
      return [
        fitted({ ...line, text: String(number), x: x + 4.5 * unit, anchor: 'end', ink: INK.soft }, 4.5 * unit, measure),
        { ...line, kind: 'text', text: name, x: x + 7 * unit },
        fitted({ ...line, text: turn.rack, x: x + 27 * unit, size: 7, ink: INK.soft }, 16 * unit, measure),
        fitted({ ...line, text: formatPhrase(turnPhrase(turn), t), x: x + 45 * unit }, 34 * unit, measure),
        fitted({ ...line, text: signed(turn.points), x: x + 90 * unit, anchor: 'end' }, 10 * unit, measure),
        fitted({ ...line, text: String(turn.total), x: x + width, anchor: 'end', bold: true }, 9 * unit, measure),
        { kind: 'lines', segments: [[x, top + ROW, x + width, top + ROW]], width: 0.4, ink: INK.rule },
      ];
    },
  };
}
