import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../../app/game/advice';
import type { PositionAction } from '../../app/position/actions';
import { GAME_NAMES, GAMES, LANGUAGE_NAMES, languagesOf } from '../../engines/scrabble';
import type { PositionView } from '../../panel/protocol/position';
import { useDisclosure } from '../disclosure';
import { BestPlaysList, nameOf, useChoice } from '../game/advice';
import { focusBoard } from '../game/board';
import { Unseen } from '../game/scores';
import { send } from '../host';
import { localize, t } from '../l10n';
import { NoticeList } from '../notices';
import { Button, Select } from '../widgets';
import { BoardEditor } from './boardEditor';

const act = (action: PositionAction, version?: number): void => send('position', { type: 'act', action, version });

export function PositionPage({ view }: { view: PositionView }): VNode {
  const { game, tiles, version } = view;
  const choice = useChoice(view);
  const [showsRules, rules] = useDisclosure('rules', `${GAMES[game].title} · ${localize(LANGUAGE_NAMES[tiles])}`);
  const play = (suggestion: Suggestion): void => {
    act({ type: 'play', suggestion }, version);
    // The button goes if the play empties the rack.
    focusBoard();
  };
  const playButton = (suggestion: Suggestion): VNode | false =>
    suggestion.action.type === 'play' && (
      <Button onClick={() => play(suggestion)}>{t('Play {0}', nameOf(suggestion))}</Button>
    );
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!(target instanceof HTMLInputElement)) act({ type: 'paste', text: clipboardData?.getData('text') ?? '' });
    };
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);

  return (
    <>
      <header class="one-row">
        <h1>{t('Position')}</h1>
        {rules}
      </header>
      {showsRules && (
        <div class="card more">
          <div class="toolbar seat">
            <Select
              label={t('Game')}
              options={GAME_NAMES.filter((each) => each === game || languagesOf(each).includes(tiles)).map(
                (each) => [each, GAMES[each].title] as const,
              )}
              value={game}
              onChange={(chosen) => act({ type: 'rules', rules: { game: chosen, tiles } })}
            />
            <Select
              label={t('Tiles')}
              options={languagesOf(game).map((each) => [each, localize(LANGUAGE_NAMES[each])] as const)}
              value={tiles}
              onChange={(chosen) => act({ type: 'rules', rules: { game, tiles: chosen } })}
            />
          </div>
        </div>
      )}
      <NoticeList notices={view.notices} />
      <div class="game-layout">
        <div class="toolbar seat">
          <Field label={t('Rack')} value={view.rack} onInput={(rack) => act({ type: 'rack', rack })} />
          {([0, 1] as const).map((side) => (
            <Field
              label={side === 0 ? t('Your score') : t('Opponent')}
              value={String(view.totals[side])}
              isNumber
              onInput={(text) => /^-?\d{0,4}$/.test(text) && act({ type: 'score', side, points: Number(text) || 0 })}
            />
          ))}
        </div>
        <BoardEditor key={view.uri} view={view} preview={choice.chosen} act={act} onEdit={choice.reset} />
        <div class="details">
          {!view.rack && <p class="note">{t('Enter a rack to see its best plays. ? is a blank.')}</p>}
          <BestPlaysList
            view={view}
            choice={choice}
            ask={(message) => send('position', message)}
            playButton={playButton}
          />
          <Unseen view={view} />
        </div>
      </div>
    </>
  );
}

interface FieldProps {
  label: string;
  value: string;
  isNumber?: boolean;
  onInput: (text: string) => unknown;
}

/** Each key goes to the document. What comes back is late, so it is not shown until the field is left. */
function Field({ label, value, isNumber, onInput }: FieldProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => {
    if (!document.hasFocus() || document.activeElement !== input.current) setTyped(value);
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        class={isNumber ? 'text-box score' : 'text-box'}
        inputMode={isNumber ? 'numeric' : undefined}
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onInput(currentTarget.value);
        }}
        onBlur={() => setTyped(value)}
      />
    </label>
  );
}
