export type Sample = 'wordSearch' | 'pack' | 'scrabble' | 'game' | 'rolls' | 'bowling' | 'league';

/** The empty panel. It is what stays when nothing is restored, so it has no source. */
export interface WelcomeProtocol {
  view: null;
  message: { readonly sample: Sample };
  source: never;
  stored: never;
}
