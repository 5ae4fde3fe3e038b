// The parts of a list of words or clues that several kinds of puzzle share.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isPicture, type SheetWord } from '../../engines/common';
import type { Sheet } from '../../engines/puzzles';
import { lengthLabel, wordBankOf } from '../../export/labels';
import { t } from '../l10n';
import { classes } from '../widgets';
import { labelsOf } from './frame';

/** The number of colours that the stylesheet has for solved words. */
const COLOURS = 6;

export function colour(turn: number): string {
  return `colour-${turn % COLOURS}`;
}

export function pictureClass(clue: ComponentChildren): string | undefined {
  return typeof clue === 'string' && isPicture(clue) ? 'picture' : undefined;
}

/** A clue may be in another script than its word. */
export function Clue({ text, word }: { text?: ComponentChildren; word: SheetWord }): VNode {
  return (
    <>
      {text && <bdi class={pictureClass(text)}>{text}</bdi>} <span class="length">{lengthLabel(word)}</span>
    </>
  );
}

interface BankProps {
  sheet: Sheet;
  /** The labels that are known to be in their right places. */
  solved: ReadonlySet<string>;
  /** Those that are written somewhere, rightly or not. */
  used?: ReadonlySet<string>;
}

/** The words that are given away. */
export function WordBank({ sheet, solved, used = solved }: BankProps): VNode | null {
  const bank = useMemo(() => wordBankOf(sheet), [sheet]);
  if (bank.length === 0) return null;
  const { wordBank } = labelsOf(sheet);
  return (
    <div>
      <h2>{wordBank}</h2>
      <ul class="words" aria-label={wordBank}>
        {bank.map((label) => (
          <li class={classes('colour-1', solved.has(label) ? 'found' : used.has(label) && 'used')}>
            <span class="label">{label}</span>
            {used.has(label) && <span class="unseen">, {solved.has(label) ? t('solved') : t('used')}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
