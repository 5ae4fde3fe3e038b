import { badOption, findOption, readChoice, optionValue, type OptionSpec } from './optionLine';
import { phrase, type Phrase } from './phrase';
import { problem, type Problem } from './problem';

/** An option that takes any text. An empty one unsets it. */
export function textOption<Name extends string>(name: Name, help: Phrase): OptionSpec<Partial<Record<Name, string>>> {
  return {
    name,
    help,
    examples: [],
    read: (value) => ({ [name]: value || undefined }) as Partial<Record<Name, string>>,
  };
}

/** An option that takes one of a few words. */
export function choiceOption<Name extends string, const Value extends string>(
  name: Name,
  examples: readonly Value[],
  help: Phrase,
): OptionSpec<Record<Name, Value>> {
  return { name, help, examples, read: (value) => optionValue(name, readChoice(examples, value)) };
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
    const bad = badOption(spec, String(value), { start: 0, end: 0 });
    const leftOut = phrase('{0} The option is left out.', bad.phrase);
    problems.push(spec.isLenient ? problem('warning', bad.code, bad, leftOut) : bad);
  }
  return { options, problems };
}
