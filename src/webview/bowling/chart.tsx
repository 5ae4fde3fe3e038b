import type { VNode } from 'preact';
import type { PlayerStatistics } from '../../engines/bowling';
import { t } from '../l10n';

const [WIDTH, HEIGHT] = [340, 150];
const PLOT = { left: 30, right: WIDTH - 8, top: 8, bottom: HEIGHT - 22 };

/** Each game as a dot, and the running average as a line. */
export function ScoreChart({ name, player }: { name: string; player: PlayerStatistics }): VNode {
  const { scores, games, average, highGame } = player;
  const values = scores.flatMap(({ total, runningAverage }) => [total, runningAverage]);
  const low = Math.min(250, Math.floor(Math.min(...values) / 50) * 50);
  const high = Math.max(low + 50, Math.ceil(Math.max(...values) / 50) * 50);
  const x = (index: number): number => PLOT.left + ((index + 0.5) / scores.length) * (PLOT.right - PLOT.left);
  const y = (value: number): number => PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const points = (heights: number[]): string => heights.map((value, index) => `${x(index)},${y(value)}`).join(' ');
  const gameName = (index: number): string => scores[index].date ?? t('Game {0}', games - scores.length + index + 1);
  const ticks = Array.from({ length: (high - low) / 50 + 1 }, (_, index) => low + index * 50);
  return (
    <figure class="chart">
      <figcaption>
        <strong>{name}</strong>
        <span class="key-scores">{games > scores.length ? t('last {0} games', scores.length) : t('games')}</span>
        <span class="key-average">{t('running average')}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t('Chart of scores. Average {0}, high game {1}.', average, highGame)}
      >
        {ticks.map((tick) => (
          <>
            <path class="rule" d={`M${PLOT.left} ${y(tick)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(tick) + 3.5} text-anchor="end">
              {tick}
            </text>
          </>
        ))}
        <polyline class="scores" points={points(scores.map(({ total }) => total))} />
        <polyline class="average" points={points(scores.map(({ runningAverage }) => runningAverage))} />
        {scores.map(({ total }, index) => (
          <circle cx={x(index)} cy={y(total)} r={scores.length > 50 ? 1.5 : 3}>
            <title>{`${gameName(index)}: ${total}`}</title>
          </circle>
        ))}
        <text x={PLOT.left} y={HEIGHT - 5}>
          {gameName(0)}
        </text>
        <text x={PLOT.right} y={HEIGHT - 5} text-anchor="end">
          {gameName(scores.length - 1)}
        </text>
      </svg>
    </figure>
  );
}
