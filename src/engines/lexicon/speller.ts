import { groupBy, isRude } from '../common';
import type { Graph } from './graph';
import { packWords, type GraphLexicon } from './lexicon';
import { nearWords } from './nearWords';
import { laidAs } from './spellings';

/** In slips. A writer more likely meant a common word than a rare one, and no name without giving it a capital. */
const EVERYDAY_DISCOUNT = 0.25;
const NAME_SURCHARGE = { capital: 0.1, small: 0.4 };

/** Checks the words of a list, which unlike those on a board may be names, and suggests words as they are printed. */
export class Speller {
  private byTiles?: Map<string, string[]>;
  private names?: Graph;

  constructor(
    readonly lexicon: GraphLexicon,
    /** The graphs whose words are spelt as their tiles are, unless `spellings` has them. Only these are suggested. */
    private readonly graphs: readonly Graph[],
    /** Words as they are printed. Those that the lexicon lacks are names. */
    private readonly spellings: readonly string[],
  ) {}

  knows(word: string): boolean {
    return this.lexicon.has(word) || this.printed.has(laidAs(word, this.lexicon.set));
  }

  /** Best first, in the case of the typed word, and never rude. */
  suggest(typed: string, limit: number): string[] {
    const { lexicon } = this;
    const { set } = lexicon;
    this.names ??= packWords(
      this.spellings.filter((word) => !lexicon.has(word)),
      set,
    ).graph;
    const nameSurcharge = NAME_SURCHARGE[typed === typed.toLowerCase() ? 'small' : 'capital'];
    const bias = (word: string): number =>
      !lexicon.has(word) ? nameSurcharge : lexicon.everyday && lexicon.isEveryday(word) ? -EVERYDAY_DISCOUNT : 0;
    const ranked = [...nearWords([...this.graphs, this.names], set, typed)]
      .filter(([word]) => !isRude(word, set.language))
      .map(([word, cost]) => ({ word, cost: cost + bias(word) }))
      .sort((a, b) => a.cost - b.cost)
      .flatMap(({ word }) => this.printed.get(word) ?? word)
      .map((word) => inCaseOf(typed, word));
    return ranked
      .filter((word, index) => ranked.findLastIndex((other) => other.toLowerCase() === word.toLowerCase()) === index)
      .slice(0, limit);
  }

  private get printed(): Map<string, string[]> {
    return (this.byTiles ??= groupBy(this.spellings, (word) => laidAs(word, this.lexicon.set)));
  }
}

/** A word that is known only in capitals takes small letters. A name keeps its capital. */
function inCaseOf(typed: string, word: string): string {
  if (typed === typed.toUpperCase()) return word.toUpperCase();
  const printed = word === word.toUpperCase() ? word.toLowerCase() : word;
  return typed[0] === typed[0].toUpperCase() ? printed[0].toUpperCase() + printed.slice(1) : printed;
}
