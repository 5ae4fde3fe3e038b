import { formatPhrase, translator, type Phrase, type Translate } from '../engines/common';

let translate = translator();

export function setTranslations(bundle: Readonly<Record<string, string>>): void {
  translate = translator(bundle);
}

export const t: Translate = (template, ...args) => translate(template, ...args);

export function localize(text: Phrase): string {
  return formatPhrase(text, t);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(document.documentElement.lang, options);
}
