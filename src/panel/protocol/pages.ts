import type { PagePicture } from '../../export/preview';
import type { Control, Notice } from './viewParts';

/** Every page here is a 0-based index. */
export interface PagesSource {
  readonly version: 1;
  readonly uri: string;
  readonly page: number;
}

export interface Spread {
  /** From left to right. Null is the inside of the cover. */
  readonly pages: readonly ((PagePicture & { readonly page: number }) | null)[];
  /** The one that was turned to. */
  readonly page: number;
  readonly pageCount: number;
  readonly turnsFromRight: boolean;
  /** Where the parts and the puzzles start. */
  readonly places: readonly (readonly [page: number, title: string])[];
}

export interface PagesView {
  readonly fileName: string;
  readonly controls: readonly Control[];
  /** An SVG for each value of the control `look`, once the fonts are read. */
  readonly lookPictures?: Readonly<Record<string, string>>;
  /** Absent while there is an error, and before the first layout is done. */
  readonly spread?: Spread;
  readonly isBusy: boolean;
  readonly notices: readonly Notice[];
}

export type PagesMessage =
  | { readonly type: 'turn'; readonly page: number }
  | { readonly type: 'option'; readonly name: string; readonly value: string }
  | { readonly type: 'play' };

export interface PagesProtocol {
  view: PagesView;
  message: PagesMessage;
  source: PagesSource;
  stored: PagesSource;
}
