import type { Page } from '../layout/drawing';

/** One format's way of writing a document. It keeps what it wrote, and none of the pages. */
export interface PageWriter {
  add(page: Page): void;
  finish(): Uint8Array;
}
