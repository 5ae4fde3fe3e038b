export type Sample = 'scrabble' | 'wordSearch' | 'bowling';

/** The empty panel. It is what stays when nothing is restored, so it has no source. */
export interface WelcomeProtocol {
  view: null;
  message: { readonly sample: Sample };
  source: never;
  stored: never;
}
