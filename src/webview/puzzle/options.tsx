import type { VNode } from 'preact';
import type { PuzzleView } from '../../panel/protocol/puzzle';
import type { Control } from '../../panel/protocol/viewParts';
import { send } from '../host';
import { OptionSelects } from '../optionSelects';
import { Button } from '../widgets';

function setOption(name: string, value: string): void {
  send('puzzle', { type: 'option', name, value });
}

function isMain({ name }: Control): boolean {
  return name === 'kind' || name === 'level';
}

/** The two choices that most people make, each in one click. */
export function KindAndLevel({ view: { controls } }: { view: PuzzleView }): VNode {
  return (
    <div class="toolbar apart">
      {controls.filter(isMain).map(({ name, label, value, choices }) => (
        <div key={name} class="segments" role="group" aria-label={label}>
          {choices.map(([each, text]) => (
            // A puzzle may have no level, so a click on the chosen one clears it.
            <Button
              key={each}
              aria-pressed={each === value}
              onClick={() => setOption(name, name === 'level' && each === value ? '' : each)}
            >
              {text}
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The other options that this kind of puzzle has. */
export function OptionFields({ view: { controls } }: { view: PuzzleView }): VNode {
  return <OptionSelects controls={controls.filter((control) => !isMain(control))} onChange={setOption} />;
}
