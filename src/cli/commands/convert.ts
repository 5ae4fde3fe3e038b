import { Option, type Command } from 'commander';
import { convertTable, ROLES, type Conversion, type Target } from '../../app/tables/conversion';
import { resultCount } from '../../app/tables/preview';
import { validateTarget } from '../../app/saving';
import { formatPhrase } from '../../engines/common';
import { JSON_SEPARATOR } from '../../engines/table';
import { fileAt, replaceFile } from '../files';
import { readInput } from '../input';
import { UsageError } from '../status';
import { examples, printJson, printLines, printNotes, report, type CommonFlags } from '../terminal';

interface Flags extends CommonFlags {
  output?: string;
  to?: Target;
  separator?: string;
  header?: boolean;
  columns?: string;
}

const OTHER_NAMES = new Map(
  Object.entries({ '\t': 'tab', '\\t': 'tab', '-': 'dash', comma: ',', semicolon: ';', bar: '|', colon: ':' }),
);

export function define(command: Command): void {
  command
    .description('turn a table into a word list or a bowling log')
    .argument('<file>', 'CSV, TSV, Markdown, JSON, an Anki export, or any text in columns')
    .option('-o, --output <file>', 'write a file')
    .addOption(new Option('--to <kind>', 'what to make').choices(Object.keys(ROLES)))
    .option(
      '--separator <s>',
      'tab, dash, gap (several spaces), space (the first), line (alternate), or any characters',
    )
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is data')
    .option('--columns <role,...>', `for a list: ${roleNames('list')}; for a log: ${roleNames('log')}`)
    .addHelpText(
      'after',
      examples(
        'convert unit3.csv -o unit3.words.txt',
        'convert deck.txt --columns clue,word',
        'convert scores.csv --header --columns date,games,games',
      ),
    )
    .action(run);
}

async function run(path: string, flags: Flags): Promise<void> {
  const { output, header: hasHeader } = flags;
  if (flags.separator === '') throw new UsageError('--separator is empty');
  const separator = flags.separator && (OTHER_NAMES.get(flags.separator) ?? flags.separator);
  const roles = flags.columns?.split(',').map((role) => role.trim().toLowerCase());
  const target = flags.to ?? (output?.toLowerCase().endsWith('.bowling') ? 'log' : undefined);
  const kinds = target ? [target] : (Object.keys(ROLES) as Target[]);
  if (roles && !kinds.some((kind) => roles.every((role) => Object.hasOwn(ROLES[kind], role))))
    throw new UsageError(`--columns takes ${kinds.map((kind) => `for a ${kind}: ${roleNames(kind)}`).join('; ')}`);

  const input = await readInput(path, flags);
  const invalid =
    output !== undefined && (await validateTarget(fileAt(output), input.path ? fileAt(input.path) : undefined));
  if (invalid) throw new UsageError(formatPhrase(invalid));
  const conversion = convertTable(input.text, { target, separator, hasHeader, roles });
  const { table, text, problems } = conversion;
  if (roles && table.rows.length > 0 && roles.slice(table.columns.length).some((role) => role !== 'skip'))
    throw new UsageError(
      `--columns names ${roles.length} columns, but the separator “${table.separator}” gives ${table.columns.length}`,
    );
  if (table.rows.length > 0) printNotes(describe(conversion).map((line) => `${input.name}: ${line}`));
  const hasError = report(input, problems);
  if (!hasError && output !== undefined) await replaceFile(output, new TextEncoder().encode(text));
  if (flags.json) {
    const reading = { to: conversion.target, separator: table.separator, header: !!table.header, columns: table.roles };
    printJson({ ...reading, ...(!hasError && { text }), problems });
  } else if (!hasError && output === undefined) {
    printLines(text.trimEnd().split('\n'));
  }
}

/** The reading as the flags that would give it, and as what became of each column. */
function describe(conversion: Conversion): string[] {
  const { separator, header, columns, roles } = conversion.table;
  const flags = [
    `--to ${conversion.target}`,
    ...(separator === JSON_SEPARATOR ? [] : [`--separator ${/^\w+$/.test(separator) ? separator : `"${separator}"`}`]),
    header ? '--header' : '--no-header',
    `--columns ${roles.join()}`,
  ];
  const used = columns.flatMap(({ name, values }, index) =>
    roles[index] === 'skip' ? [] : `${roles[index]} “${(name || (values.at(0) ?? '')).slice(0, 30)}”`,
  );
  return [
    `read with ${flags.join(' ')}`,
    `${formatPhrase(resultCount(conversion))}. Columns used: ${used.join(', ') || 'none'}`,
  ];
}

function roleNames(target: Target): string {
  return Object.keys(ROLES[target]).join(', ');
}
