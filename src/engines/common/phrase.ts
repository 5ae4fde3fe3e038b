/** A sentence that has not been given a language yet. `{0}`, `{1}`… in the English template stand for the arguments. */
export interface Phrase {
  readonly template: string;
  readonly args: readonly (string | number | Phrase)[];
}

/** Turns an English template into the reader's language, as `vscode.l10n.t` does. */
export type Translate = (template: string, ...args: (string | number)[]) => string;

export function phrase(template: string, ...args: Phrase['args']): Phrase {
  return { template, args };
}

/** A translator over a table from English templates to translated ones. Whatever the table lacks stays English. */
export function translator(bundle: Readonly<Record<string, string | undefined>> = {}): Translate {
  return (template, ...args) =>
    (bundle[template] ?? template).replace(/\{(\d+)\}/g, (_, index: string) => String(args[Number(index)]));
}

const english = translator();

export function formatPhrase({ template, args }: Phrase, translate: Translate = english): string {
  return translate(template, ...args.map((arg) => (typeof arg === 'object' ? formatPhrase(arg, translate) : arg)));
}
