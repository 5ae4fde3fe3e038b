import { stripAccents, type TileLanguage, type TileSet } from '../../common';
import { RACK_SIZE } from '../play';
import { BLANK } from '../rack';
import learned from './leaves.json';

/** What `npm run leaves` has learned: the weight of each feature, in hundredths of a point. */
const LEARNED: Partial<Record<TileLanguage, readonly number[]>> = learned;
export const WEIGHTS_PER_POINT = 100;

/**
 * What a leave adds to the turns that follow, in points, compared with drawing a whole new rack. It is a sum of weights:
 * one for each tile, one for each pair of tiles (Q with U, I with I), and one for the mix of vowels and consonants.
 */
export class LeaveModel {
  readonly featureCount: number;
  /** The set's tiles, and the blank. */
  private readonly kinds: number;
  private readonly isVowel: boolean[];

  constructor(
    private readonly set: TileSet,
    private readonly weights: readonly number[],
  ) {
    this.kinds = set.tiles.length + 1;
    this.isVowel = set.tiles.map(({ text }) => 'AEIOU'.includes(stripAccents(text)));
    this.featureCount = this.kinds + (this.kinds * (this.kinds + 1)) / 2 + (RACK_SIZE + 1) ** 2;
  }

  valueOf(tiles: readonly string[]): number {
    return this.features(tiles).reduce((sum, feature) => sum + (this.weights[feature] ?? 0), 0) / WEIGHTS_PER_POINT;
  }

  /** The indexes of a leave's weights. One that counts twice is there twice. */
  features(tiles: readonly string[]): number[] {
    const { kinds, isVowel } = this;
    const codes: number[] = [];
    const features: number[] = [];
    let [vowels, consonants] = [0, 0];
    for (const tile of tiles) {
      const code = tile === BLANK ? kinds - 1 : this.set.byText.get(tile)?.code;
      if (code === undefined) continue;
      features.push(code);
      for (const other of codes) {
        const high = Math.max(code, other);
        features.push(kinds + (high * (high + 1)) / 2 + Math.min(code, other));
      }
      codes.push(code);
      if (isVowel[code]) vowels++;
      else if (tile !== BLANK) consonants++;
    }
    if (vowels + consonants > 1) features.push(this.featureCount - 1 - vowels * (RACK_SIZE + 1) - consonants);
    return features;
  }
}

const models = new Map<TileSet, LeaveModel>();

export function learnedLeaves(set: TileSet): LeaveModel | undefined {
  const weights = LEARNED[set.language];
  if (weights && !models.has(set)) models.set(set, new LeaveModel(set, weights));
  return models.get(set);
}
