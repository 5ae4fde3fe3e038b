import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { sum } from '../../../engines/common';
import type { ScrambledWord } from '../../../engines/scramble';
import { scrambleOf } from '../../../export/labels';
import { t } from '../../l10n';
import { Button, classes } from '../../widgets';
import { PLAIN_INPUT } from '../typing';
import { Clue } from '../words';
import { tilesUsed } from './answers';

interface RowProps {
  number: number;
  word: ScrambledWord;
  clue?: string;
  /** What the field holds, and the letters that it is read as. */
  text: string;
  letters: readonly string[];
  state?: 'solved' | 'shown' | 'wrong';
  marksFirstLetter: boolean;
  onWrite: (text: string) => void;
  onFocus: () => void;
}

/** One word. It is typed, or put together by pressing its tiles; pressing a used tile takes that letter back. */
export function ScrambleRow(props: RowProps): VNode {
  const { number, word, clue, letters, state, onWrite } = props;
  const pressed = useRef<number[]>([]);
  const used = tilesUsed(word.scramble, letters, pressed.current);
  const isDone = state === 'solved' || state === 'shown';
  const firstTile = props.marksFirstLetter ? word.scramble.indexOf(word.letters[0]) : -1;
  const partStarts = word.isScrambledByWord
    ? word.lengths.slice(1).map((_, part) => sum(word.lengths.slice(0, part + 1)))
    : [];
  const press = (tile: number): void => {
    const place = used.indexOf(tile);
    pressed.current = place < 0 ? [...used, tile] : used.toSpliced(place, 1);
    props.onFocus();
    onWrite((place < 0 ? [...letters, word.scramble[tile]] : letters.toSpliced(place, 1)).join(''));
  };
  return (
    <li class={state}>
      <b class="ordinal">{number}</b>
      <span class="mixed" aria-hidden="true">
        {word.scramble.map((letter, tile) => (
          <Button
            class={classes(
              used.includes(tile) && !isDone && 'used',
              tile === firstTile && 'first',
              partStarts.includes(tile) && 'part',
            )}
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => isDone || press(tile)}
          >
            {letter}
          </Button>
        ))}
      </span>
      <span class="reply">
        <input
          {...PLAIN_INPUT}
          value={props.text}
          readOnly={isDone}
          placeholder={props.marksFirstLetter ? `${word.letters[0]}…` : undefined}
          aria-invalid={state === 'wrong'}
          aria-label={[number, scrambleOf(word, ' '), clue, state === 'solved' && t('solved')]
            .filter(Boolean)
            .join(', ')}
          onInput={({ currentTarget }) => onWrite(currentTarget.value)}
          onFocus={props.onFocus}
        />
      </span>
      {(clue ?? word.lengths.length > 1) && (
        <span class="note">
          <Clue text={clue} word={word} />
        </span>
      )}
    </li>
  );
}
