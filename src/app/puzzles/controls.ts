import { phrase, type Choice } from '../../engines/common';
import { kindOf, optionsNamed, type PuzzleList, type Sheet } from '../../engines/puzzles';
import { controlFor, type OptionControl } from '../optionControl';
import { writtenValue } from './unsavedOptions';

/** The panel's controls for a puzzle: its kind, and the options that apply to that. */
export function puzzleControls(list: PuzzleList, sheet: Sheet | undefined): OptionControl[] {
  const kind = kindOf(list.options);
  const omitted: Partial<Record<string, readonly string[]>> = { ...kind.omittedChoices };
  if (!list.words.some(({ clue }) => clue)) omitted.show = [...(omitted.show ?? []), 'clues', 'both'];
  return optionsNamed(['kind', ...kind.options])
    .filter(({ label }) => label)
    .map((spec) => {
      const control = controlFor(spec, writtenValue(spec.name, list));
      const choices = control.choices.filter(([each]) => each === control.value || !omitted[spec.name]?.includes(each));
      if (spec.name === 'level') choices.unshift(['', phrase('No level')]);
      return {
        ...control,
        choices: spec.name === 'size' && control.value === 'auto' ? withFittedSize(choices, sheet) : choices,
      };
    });
}

/** The choice “Auto” names the size that it came to. */
function withFittedSize(choices: readonly Choice[], sheet: Sheet | undefined): readonly Choice[] {
  if (!sheet || !('cells' in sheet)) return choices;
  const fitted = phrase('Auto ({0} × {1})', sheet.cells[0].length, sheet.cells.length);
  return choices.map(([value, label]) => [value, value === 'auto' ? fitted : label]);
}
