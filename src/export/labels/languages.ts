import { tileLanguage, type TileLanguage } from '../../engines/common';
import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { it } from './it';
import { nl } from './nl';
import { pl } from './pl';
import { pt } from './pt';
import type { Labels } from './types';

/** The translations are model-written. */
const LANGUAGES: Record<TileLanguage, Labels> = { en, de, fr, es, it, nl, pl, pt };

/** The labels in the list's language, or else in the editor's, or else in English. */
export function labelsFor(listLanguage: string | undefined, editorLanguage?: string): Labels {
  return LANGUAGES[tileLanguage(listLanguage) ?? tileLanguage(editorLanguage) ?? 'en'];
}
