import type { ComponentChildren, VNode } from 'preact';
import type { Control } from '../panel/protocol/viewParts';
import { t } from './l10n';
import { Select } from './widgets';

interface OptionSelectsProps {
  controls: readonly Control[];
  onChange: (name: string, value: string) => void;
  children?: ComponentChildren;
}

export function OptionSelects({ controls, onChange, children }: OptionSelectsProps): VNode {
  return (
    <div class="toolbar fields" role="group" aria-label={t('Options')}>
      {controls.map(({ name, label, value, choices }) => (
        <Select
          key={name}
          label={label}
          options={choices}
          value={value}
          onChange={(chosen) => onChange(name, chosen)}
        />
      ))}
      {children}
    </div>
  );
}
