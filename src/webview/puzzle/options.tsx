import type { VNode } from 'preact';
import type { ShowMode } from '../../engines/common';
import type { KindName } from '../../engines/puzzles';
import type { Shape } from '../../engines/wordSearch';
import type { Control, PuzzleView } from '../../panel/protocol/puzzle';
import { send } from '../host';
import { t } from '../l10n';
import { Button, Select } from '../widgets';

const SIDES = [6, 8, 10, 12, 14, 15, 16, 18, 20, 25, 30, 40, 50, 75, 100];

export function setControl(control: Control, value: string): void {
  send('puzzle', { type: 'control', control, value });
}

/** The two choices that most people make, each in one click. */
export function KindAndLevel({ view: { controls } }: { view: PuzzleView }): VNode {
  const kinds: Record<KindName, string> = {
    'word-search': t('Word Search'),
    crossword: t('Crossword'),
    scramble: t('Scramble'),
    matching: t('Matching'),
  };
  const levels = { easy: t('Easy'), medium: t('Medium'), hard: t('Hard') };
  // A puzzle may have no level, so a second click takes it away.
  const onLevel = (level: string): void => setControl('level', level === controls.level ? '' : level);
  return (
    <div class="toolbar apart">
      <Segments
        label={t('Kind of puzzle')}
        names={kinds}
        value={controls.kind}
        onChoose={(kind) => setControl('kind', kind)}
      />
      {controls.kind !== 'matching' && (
        <Segments label={t('Difficulty')} names={levels} value={controls.level} onChoose={onLevel} />
      )}
    </div>
  );
}

interface SegmentsProps {
  label: string;
  names: Readonly<Record<string, string>>;
  value: string | undefined;
  onChoose: (value: string) => void;
}

function Segments({ label, names, value, onChoose }: SegmentsProps): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {Object.entries(names).map(([each, name]) => (
        <Button key={each} aria-pressed={each === value} onClick={() => onChoose(each)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

/** The other options that this kind of puzzle has. */
export function OptionFields({ view: { controls, sheet, hasClues } }: { view: PuzzleView }): VNode {
  const field = (name: Control, label: string, options: [string, string][]): VNode => {
    const value = controls[name] ?? '';
    // The list may say something that the menu does not offer.
    const isOffered = options.some(([each]) => each === value);
    const all = isOffered ? options : [[value, value.replace('x', ' × ')] as const, ...options];
    return (
      <Select key={name} label={label} options={all} value={value} onChange={(chosen) => setControl(name, chosen)} />
    );
  };
  const fitted =
    sheet && 'cells' in sheet && controls.size === 'auto'
      ? t('Auto ({0} × {1})', sheet.cells[0].length, sheet.cells.length)
      : t('Auto');
  const shapes: Record<Shape, string> = {
    rectangle: t('Rectangle'),
    circle: t('Circle'),
    heart: t('Heart'),
    star: t('Star'),
    diamond: t('Diamond'),
    triangle: t('Triangle'),
  };
  const shown: Record<ShowMode, string> = {
    words: t('The words'),
    clues: t('The clues'),
    both: t('Words and clues'),
    scrambled: t('The words scrambled'),
    none: t('Nothing'),
  };
  const applies = ([show]: [string, string]): boolean =>
    show === controls.show ||
    ((hasClues || !['clues', 'both'].includes(show)) && !(controls.kind === 'scramble' && show === 'none'));
  return (
    <div class="toolbar fields" role="group" aria-label={t('Options')}>
      {controls.kind === 'word-search' && [
        field('size', t('Size'), [
          ['auto', fitted],
          ...SIDES.map((side): [string, string] => [`${side}x${side}`, `${side} × ${side}`]),
        ]),
        field('directions', t('Directions'), [
          ['easy', t('Across and down')],
          ['medium', t('With diagonals')],
          ['all', t('All eight')],
        ]),
        field('shape', t('Shape'), Object.entries(shapes)),
      ]}
      {controls.kind !== 'matching' && field('show', t('Given'), Object.entries(shown).filter(applies))}
      {field('case', t('Letters'), [
        ['upper', t('Capitals')],
        ['lower', t('Small')],
      ])}
    </div>
  );
}
