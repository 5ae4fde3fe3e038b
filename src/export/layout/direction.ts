const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** A paragraph runs in the direction of its first letter. */
export function startsFromRight(text: string): boolean {
  return hasRightToLeft(text) && hasRightToLeft(/[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? '');
}
