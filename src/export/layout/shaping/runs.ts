import bidiFactory, { type Bidi } from 'bidi-js';
import { hasRightToLeft } from '../direction';
import { scriptOf, type Script } from './scripts';

/** A stretch of a line in one script and one direction. */
export interface Run {
  /** In reading order, with brackets mirrored where it runs from the right. */
  text: string;
  script: Script;
  rtl: boolean;
}

/** A character with its accents and joiners. */
export const CLUSTER = /[^][\p{M}\u200c\u200d]*/gu;

/** What is not printed. The two joiners stay, since they choose the forms of their neighbours. */
const INVISIBLE = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;

let bidi: Bidi | undefined;

/** The runs of a line from left to right, by the Unicode bidirectional algorithm. */
export function runsOf(line: string, rtl: boolean): Run[] {
  const text = line.normalize('NFC').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
  const order = rtl || hasRightToLeft(text) ? (bidi ??= bidiFactory()) : undefined;
  const embedding = order?.getEmbeddingLevels(text, rtl ? 'rtl' : 'ltr');

  const runs: (Run & { level: number; start: number })[] = [];
  for (const { 0: cluster, index: start } of text.matchAll(CLUSTER)) {
    const shown = cluster.replace(INVISIBLE, '');
    if (!shown) continue;
    const [base] = shown;
    const [script, level] = [scriptOf(base), embedding?.levels[start] ?? 0];
    const isOdd = level % 2 === 1;
    const turned = ((isOdd ? order?.getMirroredCharacter(base) : null) ?? base) + shown.slice(base.length);
    const last = runs.at(-1);
    if (last?.level === level && (script === last.script || script === 'Common' || last.script === 'Common')) {
      last.text += turned;
      if (script !== 'Common') last.script = script;
    } else runs.push({ text: turned, script, rtl: isOdd, level, start });
  }
  if (!order || !embedding) return runs;
  const startingAt = new Map(runs.map((run) => [run.start, run]));
  return order.getReorderedIndices(text, embedding).flatMap((index) => startingAt.get(index) ?? []);
}
