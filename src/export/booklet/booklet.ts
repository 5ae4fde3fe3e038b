import type { Phrase } from '../../engines/common';
import type { PrintOptions, Sheet } from '../../engines/puzzles';
import { labelsFor, sheetTitle, type Labels } from '../labels';
import type { Bookmark } from '../layout/drawing';
import type { Fonts } from '../layout/fonts';
import type { PageContent, PageFormat } from '../layout/paper';
import { typesettingOf, type Typesetting } from '../layout/style';

/** One puzzle, a pack, a class set or a book. */
export interface Booklet {
  title?: string;
  /** Never empty. */
  sheets: readonly Sheet[];
  answerKey: boolean;
  options?: PrintOptions;
}

/** What holds for all pages of a booklet. */
export interface PrintJob extends Typesetting {
  options: PrintOptions & { paper: string };
  /** The editor's, for the labels of a list that names none. */
  language: string;
  /** Awaited now and then. It yields to the event loop, and throws to cancel. */
  pause(): Promise<void>;
}

/** Every page of a booklet, measured but not drawn. */
export interface Plan {
  format: PageFormat;
  pages: PageContent[];
  /** For each puzzle, the index of its first page. */
  starts: number[];
  bookmarks: Bookmark[];
  warnings: Phrase[];
  misfits: Misfit[];
}

/** A puzzle that its page is too small for. */
export interface Misfit {
  /** The index of its sheet. */
  sheet: number;
  why: Phrase;
}

export function printJob(
  options: PrintJob['options'],
  fonts: Fonts,
  language: string,
  pause = (): Promise<void> => Promise.resolve(),
): PrintJob {
  return { ...typesettingOf(options, fonts), options, language, pause };
}

/** For a file's properties. `language` is the editor's. */
export function documentTitle({ title, sheets: [first] }: Booklet, language: string): string {
  return title ?? sheetTitle({ ...first, number: undefined }, labelsOf(first, { language }));
}

export function hasNameLine({ layout, nameLine }: PrintOptions): boolean {
  return layout !== 'book' && nameLine !== false;
}

export function labelsOf({ language }: Sheet, job: Pick<PrintJob, 'language'>): Labels {
  return labelsFor(language, job.language);
}

export function hasKeys({ answerKey, options }: Booklet): boolean {
  return answerKey && options?.keys !== 0;
}
