/** Latin, Greek, Cyrillic and East Asian text with no combining mark, where each character stands alone. */
const SIMPLE = /^[\0-\u02ff\u0370-\u0482\u048a-\u052f\u3041-\u3096\u30a1-\u9fff\uac00-\ud7a3]*$/;
/** Segmenting costs more than linear time on a long text, so it is done in pieces that end before a plain letter. */
const PIECES = /[^]{1,2000}\p{M}*/gu;
let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for one character each, and what fills one cell of a grid. */
export function graphemesOf(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  const graphemes = (segmenter ??= new Intl.Segmenter('en'));
  return (text.match(PIECES) ?? []).flatMap((piece) => Array.from(graphemes.segment(piece), ({ segment }) => segment));
}

const PICTURE =
  /^(?:(?:\p{Regional_Indicator}{2}|[\d#*]\ufe0f?\u20e3|\p{Extended_Pictographic}(?:\u200d\p{Extended_Pictographic}|[\p{Emoji_Modifier}\ufe0e\ufe0f\u{e0020}-\u{e007f}])*) ?){1,3}$/u;

/** Whether a clue is a picture: up to three emoji, and nothing else. */
export function isPicture(clue: string): boolean {
  return PICTURE.test(clue);
}
