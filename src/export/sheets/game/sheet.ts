import { formatPhrase, type Translate } from '../../../engines/common';
import { resultPhrase, signed, turnPhrase, type GcgGame } from '../../../engines/scrabble';
import { movedBlock, space, stack } from '../../layout/block';
import { INK, type Page } from '../../layout/drawing';
import { flow } from '../../layout/flow';
import { contentBox, drawPages, looseSheets, PLAIN_FOOTER, type PageSetup } from '../../layout/paper';
import { layOutTable, ROW_LEADING, type PrintedTable } from '../../layout/table';
import { shrunkLines, textLines } from '../../layout/typeset';
import { boardBlock } from './board';

const SIZE = 8;
const GUTTER = 20;
/** A longer game goes on over more pages. */
const MAX_ROWS_PER_COLUMN = 27;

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
  const rowsPerPiece = Math.min(MAX_ROWS_PER_COLUMN, Math.ceil(game.turns.length / 2));
  // The board gives up some size where that keeps the game on one page.
  const spare = height - head.height - GUTTER - (rowsPerPiece + 2) * SIZE * ROW_LEADING;
  const side = Math.min(width * 0.85, Math.max(width * 0.6, spare));
  const column = (width - GUTTER) / 2;
  const blocks = flow(
    [
      { blocks: [head, movedBlock(boardBlock(game, side, t), (width - side * 1.045) / 2)] },
      {
        blocks: game.turns.length > 0 ? layOutTable({ ...turnTable(game, t), rowsPerPiece }, column, measure) : [],
        columns: [0, column + GUTTER],
        spaceAbove: GUTTER,
      },
    ],
    height,
  );
  return [...drawPages(blocks, looseSheets(paper, blocks.length > 1 ? PLAIN_FOOTER : undefined), measure)];
}

function turnTable({ players, turns }: GcgGame, t: Translate): PrintedTable {
  const columns = [
    { heading: '', width: 17 },
    { heading: t('Player'), share: 2.6 },
    { heading: t('Rack'), share: 2.2, isUncut: true },
    { heading: t('Move'), share: 3.4, isUncut: true },
    { heading: t('Points'), width: 31 },
    { heading: t('Total'), width: 31, bold: true },
  ];
  const rows = turns.map((turn, index) => {
    const move = formatPhrase(turnPhrase(turn), t);
    return { cells: [index + 1, players[turn.player].name, turn.rack, move, signed(turn.points), turn.total] };
  });
  return { columns, rows, size: SIZE };
}
