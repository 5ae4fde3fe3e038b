import type { OptionValues } from '../../app/puzzles/unsavedOptions';
import type { Sheet } from '../../engines/puzzles';
import type { Control, Notice } from './viewParts';

export interface PuzzleSource {
  readonly version: 3;
  readonly uri: string;
  /** 0-based. */
  readonly page: number;
}

/** Under version 2, a list without a seed had one of the second generation. */
export interface PuzzleSourceV2 extends Omit<PuzzleSource, 'version'> {
  readonly version: 2;
}

/** Version 1 held the unsaved options too, by page. */
export interface PuzzleSourceV1 extends Omit<PuzzleSource, 'version'> {
  readonly version: 1;
  readonly overrides: Readonly<Record<number, OptionValues | undefined>>;
}

export interface PuzzleView {
  readonly fileName: string;
  readonly page: number;
  /** The title of each puzzle of the file. */
  readonly pages: readonly string[];
  readonly controls: readonly Control[];
  /** In any puzzle of the file. */
  readonly hasUnsavedOptions: boolean;
  /** Whether this puzzle has some. */
  readonly isChanged: boolean;
  /** Whether the last change of a control can be taken back. */
  readonly canUndo: boolean;
  readonly canCopyGrid: boolean;
  readonly canBecomePack: boolean;
  /** Whether its seed keeps it as an earlier version made it, where today's would make it differently. */
  readonly hasOldLayout: boolean;
  /** Absent while there is an error, or while `isBusy`. */
  readonly sheet?: Sheet;
  readonly isBusy: boolean;
  readonly notices: readonly Notice[];
  /** A size that has room, as `14x14` or `auto`. */
  readonly suggestedSize?: string;
  /** Only in answer to `drawPicture`. */
  readonly picture?: { readonly svg: string };
}

export type PuzzleMessage =
  | { readonly type: 'page'; readonly page: number }
  | { readonly type: 'option'; readonly name: string; readonly value: string }
  | { readonly type: 'resize'; readonly size: string }
  | { readonly type: 'shuffle'; readonly random: string }
  | { readonly type: 'undo' }
  | { readonly type: 'pack' }
  | { readonly type: 'renew' }
  | { readonly type: 'drawPicture'; readonly isGridOnly: boolean }
  | { readonly type: 'pictureCopied'; readonly failure?: string }
  | { readonly type: 'save' }
  | { readonly type: 'discard' }
  | { readonly type: 'copy' };

export interface PuzzleProtocol {
  view: PuzzleView;
  message: PuzzleMessage;
  source: PuzzleSource;
  stored: PuzzleSource | PuzzleSourceV2 | PuzzleSourceV1;
}
