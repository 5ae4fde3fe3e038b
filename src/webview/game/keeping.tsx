import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import type { NextTurn } from '../../app/game/entry';
import { writeTiles } from '../../engines/scrabble';
import { send } from '../host';
import { localize, t } from '../l10n';
import { Button, Select } from '../widgets';

interface KeepingProps {
  entry: NextTurn;
  names: readonly string[];
  act: (action: GameAction) => void;
}

/** What else goes into a record: whose turn it is and with which rack, challenges, the last count, and taking back. */
export function Keeping({ entry, names, act }: KeepingProps): VNode {
  const { awaits, obstacle, player } = entry;
  const rack = writeTiles(entry.rack);
  const [typed, setTyped] = useState(rack);
  useLayoutEffect(() => setTyped(rack), [rack, player]);
  const button = (type: 'resume' | 'takeBack' | 'withdraw' | 'uphold', label: string): VNode => (
    <Button class={type === 'resume' ? 'primary' : undefined} onClick={() => act({ type })}>
      {label}
    </Button>
  );
  return (
    <>
      {obstacle && <p class="note">{localize(obstacle)}</p>}
      {!entry.isAgainstComputer && awaits !== 'nothing' && (
        <div class="toolbar seat">
          <Select
            label={t('Player')}
            options={names.map((name, seat) => [seat, name] as const)}
            value={player}
            onChange={(seat) => send('game', { type: 'player', player: seat })}
          />
          <label class="field">
            <span>{t('Rack')}</span>
            <input
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              placeholder={t('if known')}
              spellcheck={false}
              onChange={({ currentTarget }) => act({ type: 'rack', rack: currentTarget.value })}
            />
          </label>
        </div>
      )}
      <div class="toolbar">
        {awaits === 'computer' && button('resume', t('Let the computer move'))}
        {awaits === 'count' && button('resume', t('Count the last tiles'))}
        {entry.canTakeBack && button('takeBack', t('Take back'))}
        {entry.canChallenge && button('withdraw', t('Challenged off'))}
        {entry.canChallenge && button('uphold', t('Challenge failed (+5)'))}
      </div>
    </>
  );
}
