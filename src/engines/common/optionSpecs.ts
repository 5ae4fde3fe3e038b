import { badOption, findOption, optionValue, readChoice, readSwitch, type OptionSpec } from './optionLine';
import { phrase, type Phrase } from './phrase';
import { problem, type Problem } from './problem';
import { UNPLACED } from './span';

type Entry<Name extends string> = { name: Name } & Pick<
  OptionSpec<unknown>,
  'help' | 'label' | 'default' | 'hasSetting' | 'isLenient'
>;

/** An option that takes any text. An empty one unsets it. */
export function textOption<Name extends string>(entry: Entry<Name>): OptionSpec<Partial<Record<Name, string>>> {
  return {
    ...entry,
    examples: [],
    read: (value) => ({ [entry.name]: value || undefined }) as Partial<Record<Name, string>>,
  };
}

/** An option that takes one of a few words. One with a control gives each word its label. */
export function choiceOption<Name extends string, const Value extends string>({
  values,
  ...entry
}: Entry<Name> & { values: readonly Value[] | Readonly<Record<Value, Phrase>> }): OptionSpec<Record<Name, Value>> {
  const choices = Array.isArray(values) ? undefined : (Object.entries(values) as [Value, Phrase][]);
  const examples = choices?.map(([value]) => value) ?? (values as readonly Value[]);
  return { ...entry, examples, choices, read: (value) => optionValue(entry.name, readChoice(examples, value)) };
}

/** An option that is on or off. */
export function switchOption<Name extends string>(entry: Entry<Name>): OptionSpec<Record<Name, boolean>> {
  const choices = Object.entries({ yes: phrase('Yes'), no: phrase('No') });
  return { ...entry, examples: ['yes', 'no'], choices, read: (value) => optionValue(entry.name, readSwitch(value)) };
}

/** An option's value as a file would write it, or else its default. Empty if it has neither. */
export function writeOption<Options extends object>(spec: OptionSpec<Options>, options: Options): string {
  const value = spec.write?.(options) ?? options[spec.name as keyof Options] ?? spec.default ?? '';
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}

/** The same option, where a bad value is a warning. */
export function lenient<Options>(spec: OptionSpec<Options>): OptionSpec<Options> {
  return { ...spec, isLenient: true };
}

/** Reads options that are written as in a file, by name. Bad values are left out. */
export function readOptionValues<Options extends object>(
  specs: readonly OptionSpec<Options>[],
  values: Readonly<Record<string, string>>,
): Partial<Options> {
  const options: Partial<Options> = {};
  for (const [name, value] of Object.entries(values)) Object.assign(options, findOption(specs, name)?.read(value));
  return options;
}

/** Checks options from the API by the same rules as those in a file, and keeps the valid ones. */
export function checkOptions<Options extends object>(
  specs: readonly OptionSpec<Options>[],
  given: Options,
): { options: Options; problems: Problem[] } {
  const options = {} as Options;
  const problems: Problem[] = [];
  for (const spec of specs) {
    const value = given[spec.name as keyof Options];
    if (value === undefined) continue;
    const read = spec.read(String(value));
    Object.assign(options, read);
    if (read) continue;
    const bad = badOption(spec, String(value), UNPLACED);
    const leftOut = phrase('{0} The option is left out.', bad.phrase);
    problems.push(spec.isLenient ? problem('warning', bad.code, bad, leftOut) : bad);
  }
  return { options, problems };
}
