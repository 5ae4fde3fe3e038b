import type { Choice, OptionSpec, Phrase } from '../engines/common';

/** An option as a menu or a row of buttons shows it. */
export interface OptionControl {
  name: string;
  label: Phrase | string;
  /** As a file writes it. */
  value: string;
  /** Empty for free text. */
  choices: readonly Choice[];
}

/** A value that the file has is always among the choices, even if the option's entry does not offer it. */
export function controlFor<Options>(spec: OptionSpec<Options>, value: string): OptionControl {
  const { name, label = name, choices = [] } = spec;
  const isOffered = !value || choices.length === 0 || choices.some(([each]) => each === value);
  return {
    name,
    label,
    value,
    choices: isOffered ? choices : [...choices, [value, value.replace(/x(?=(\d+|auto)$)/, ' × ')]],
  };
}
