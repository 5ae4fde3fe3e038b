// A league's weekly sheet: standings, last night's results, each bowler's figures, and the season's highs.
import {
  pinsWithHandicap,
  pointsLabel,
  pointsWon,
  type BowlerSeason,
  type Highs,
  type League,
  type Night,
  type ScoredMatch,
} from '../../../engines/bowling';
import { groupBy, type Translate } from '../../../engines/common';
import { overlay, movedBlock, stack, type Block } from '../../layout/block';
import { flow, type ColumnFlow } from '../../layout/flow';
import { contentBox, type PageSetup } from '../../layout/paper';
import { layOutTable, numberColumns, type PrintedTable, type TableRow } from '../../layout/table';
import { noteOf, sectionOf, titleBlock } from './headings';

const GUTTER = 14;
const HIGHS_SHOWN = 3;

/** A block for each page. A sheet hangs on a wall, so its type is as large as one page allows. */
export function layOutStandings(title: string, league: League, setup: PageSetup): Block[] {
  for (const scale of [1.18, 1.09]) {
    const pages = layOutAt(scale, title, league, setup);
    if (pages.length === 1) return pages;
  }
  return layOutAt(1, title, league, setup);
}

function layOutAt(scale: number, title: string, league: League, { paper, measure, t }: PageSetup): Block[] {
  const { width, height } = contentBox(paper);
  const bowled = league.nights.filter(({ matches }) => matches.some(({ state }) => state !== 'planned'));
  const last = bowled.at(-1);
  const section = (heading: string, blocks: Block[], columns?: number[]): ColumnFlow =>
    sectionOf(heading, { blocks, columns, spaceAbove: 11 * scale }, width, measure);
  const blocksOf = (tables: PrintedTable[], room: number): Block[] =>
    tables.flatMap((table) => layOutTable({ ...table, size: table.size * scale }, room, measure));
  const half = (width - GUTTER) / 2;
  const highs = highTables(league, t);
  const share = (width + GUTTER) / Math.max(1, highs.length);
  const highBlocks = highs.map((table, index) => movedBlock(stack(blocksOf([table], share - GUTTER)), index * share));
  const { handicap } = league.rules;
  const subtitle = [
    last && t('Week {0}', bowled.length),
    last?.day,
    handicap && t('Handicap ({0}% of {1})', handicap.percentage, handicap.base),
  ];
  const notes = uncounted(league.nights, t).flatMap((note) => noteOf(note, width, measure));

  return flow(
    [
      { blocks: [titleBlock(title, subtitle.filter(Boolean).join('  ·  '), width, measure)] },
      section(t('Standings'), blocksOf([standingsTable(league, t)], width)),
      { blocks: notes, spaceAbove: 4 },
      section(t('Last night’s results'), last ? blocksOf(resultTables(last, handicap !== undefined, t), width) : []),
      section(t('Bowlers'), blocksOf(bowlerTables(league, t), half), [0, half + GUTTER]),
      section(t('Season highs'), highs.length > 0 ? [overlay(highBlocks)] : []),
    ],
    height,
  );
}

function standingsTable({ standings, rules }: League, t: Translate): PrintedTable {
  const pins = rules.handicap ? [t('Scratch pins'), t('With handicap')] : [t('Pins')];
  return {
    size: 9.5,
    columns: [
      { heading: '', width: 22 },
      { heading: t('Team'), bold: true },
      { heading: t('Won'), width: 60, bold: true },
      ...numberColumns(60, t('Lost')),
      ...numberColumns(96, ...pins),
    ],
    rows: standings.map(({ name, won, lost, pins, scratchPins }, index) => ({
      cells: [index + 1, name, pointsLabel(won), pointsLabel(lost), scratchPins, pins],
    })),
  };
}

/** The games are given with their handicaps, since those decide the points. */
function resultTables({ matches }: Night, hasHandicap: boolean, t: Translate): PrintedTable[] {
  const finished = matches.filter(({ state, sides }) => state === 'finished' && sides.length === 2);
  const count = finished.reduce((most, { sides }) => Math.max(most, sides[0].games.length), 0);
  const rows = finished.flatMap(({ sides }) =>
    sides.map((side, index): TableRow => ({
      cells: [
        side.hasBowled ? side.team.name : t('{0} (nobody bowled)', side.team.name),
        ...Array.from({ length: count }, (_, game) =>
          game < side.games.length ? pinsWithHandicap(side.games[game]) : '',
        ),
        pinsWithHandicap(side.series),
        pointsLabel(pointsWon(side)),
      ],
      bold: pointsWon(side) > pointsWon(sides[1 - index]),
      joinsNext: index === 0,
    })),
  );
  const games = Array.from({ length: count }, (_, index) => t('Game {0}', index + 1));
  const columns = [
    { heading: hasHandicap ? t('With handicap') : t('Team') },
    ...numberColumns(56, ...games, t('Total'), t('Points')),
  ];
  return rows.length > 0 ? [{ size: 8.5, columns, rows }] : [];
}

function bowlerTables({ bowlers, standings, rules }: League, t: Translate): PrintedTable[] {
  const byTeam = groupBy(bowlers, ({ team }) => team?.name);
  const figures = [t('Games'), t('Pins'), t('Average'), ...(rules.handicap ? [t('Handicap')] : [])];
  return [...standings.map(({ name }) => name), undefined].flatMap((team) => {
    const rows = (byTeam.get(team) ?? [])
      .filter(({ games }) => team !== undefined || games > 0)
      .map(({ name, games, pins, average, enteringAverage, handicap }) => {
        const entering = enteringAverage === undefined ? '–' : `(${enteringAverage})`;
        return { cells: [name, games, pins, average ?? entering, handicap ?? '–'] };
      });
    const columns = [
      { heading: team ?? t('Substitutes') },
      ...figures.map((heading, index) => ({ heading, width: [40, 35, 46, 51][index] })),
    ];
    return rows.length > 0 ? { size: 8, columns, rows } : [];
  });
}

function highTables({ bowlers, rules }: League, t: Translate): PrintedTable[] {
  const kinds: [keyof Highs, string][] = [
    ['game', t('High game')],
    ['series', t('High series')],
  ];
  if (rules.handicap) kinds.push(['handicapGame', t('Handicap game')], ['handicapSeries', t('Handicap series')]);
  return kinds.flatMap(([kind, heading]) => {
    const highOf = ({ highs }: BowlerSeason): number => highs[kind] ?? -1;
    const rows = bowlers
      .filter((bowler) => highOf(bowler) >= 0)
      .sort((a, b) => highOf(b) - highOf(a))
      .slice(0, HIGHS_SHOWN)
      .map((bowler) => ({ cells: [bowler.name, highOf(bowler)] }));
    return rows.length > 0 ? { size: 8, columns: [{ heading }, { heading: '', width: 28, bold: true }], rows } : [];
  });
}

/** A reader of the sheet must know which matches the standings lack. */
function uncounted(nights: readonly Night[], t: Translate): string[] {
  const label = ({ written: { day, teams } }: ScoredMatch): string =>
    [day, t('{0} vs {1}', teams[0].text, teams[1].text)].filter(Boolean).join(' ');
  const matches = nights.flatMap((night) => night.matches);
  const list = (...states: ScoredMatch['state'][]): string => {
    const found = matches.filter(({ state }) => states.includes(state));
    return [...found.slice(0, 10).map(label), ...(found.length > 10 ? ['…'] : [])].join(', ');
  };
  const [waiting, repeated] = [list('faulty', 'in-progress'), list('repeated')];
  return [
    waiting && t('Not counted yet: {0}', waiting),
    repeated && t('Entered twice, and the second entry is left out: {0}', repeated),
  ].filter(Boolean);
}
