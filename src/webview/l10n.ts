import { say, translator, type Phrase, type Translate } from '../engines/common/phrase';

let translate = translator();

export function useTranslations(bundle: Readonly<Record<string, string>>): void {
  translate = translator(bundle);
}

export const t: Translate = (template, ...args) => translate(template, ...args);

export function tell(text: Phrase): string {
  return say(text, t);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(document.documentElement.lang, options);
}
