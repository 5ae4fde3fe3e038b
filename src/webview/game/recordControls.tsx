import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameAction } from '../../app/game/actions';
import type { NextTurn } from '../../app/game/nextTurn';
import { writeTiles } from '../../engines/scrabble';
import { useDisclosure } from '../disclosure';
import { send } from '../host';
import { localize, t } from '../l10n';
import { Button, Select } from '../widgets';

interface RecordControlsProps {
  nextTurn: NextTurn;
  names: readonly string[];
  act: (action: GameAction) => void;
}

/** The other controls that edit a record: the player and rack, challenges, the final count, and taking back. */
export function RecordControls({ nextTurn, names, act }: RecordControlsProps): VNode {
  const { awaits, blockedReason, player, unknownWords } = nextTurn;
  const rack = writeTiles(nextTurn.rack);
  const [typed, setTyped] = useState(rack);
  useLayoutEffect(() => setTyped(rack), [rack, player]);
  const button = (type: 'resume' | 'takeBack' | 'withdraw' | 'uphold', label: string): VNode => (
    <Button class={type === 'resume' ? 'primary' : undefined} onClick={() => act({ type })}>
      {label}
    </Button>
  );
  const [isOpen, more] = useDisclosure('recordControls', t('More'));
  const isAtTable = !nextTurn.isAgainstComputer && awaits !== 'nothing';
  const hasMore = isAtTable || nextTurn.canChallenge;
  return (
    <>
      {blockedReason && <p class="note">{localize(blockedReason)}</p>}
      <div class="toolbar seat">
        {isAtTable && (
          <label class="field">
            <span>{t('Rack')}</span>
            <input
              class="text-box"
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              placeholder={t('if known')}
              spellcheck={false}
              onChange={({ currentTarget }) => act({ type: 'rack', rack: currentTarget.value })}
            />
          </label>
        )}
        {awaits === 'computer' && button('resume', t('Let the computer move'))}
        {nextTurn.canCount && button('resume', t('Count the last tiles'))}
        {nextTurn.canTakeBack && button('takeBack', t('Take back'))}
        {hasMore && more}
      </div>
      {isOpen && nextTurn.canChallenge && unknownWords && (
        <p class="note" role="status">
          {unknownWords.length > 0
            ? t('Not in the lexicon: {0}', unknownWords.join(', '))
            : t('Every word of the last play is in the lexicon.')}
        </p>
      )}
      {hasMore && isOpen && (
        <div class="toolbar">
          {isAtTable && (
            <Select
              label={t('Player')}
              options={names.map((name, seat) => [seat, name] as const)}
              value={player}
              onChange={(seat) => send('game', { type: 'player', player: seat })}
            />
          )}
          {nextTurn.canChallenge && button('withdraw', t('Challenged off'))}
          {nextTurn.canChallenge && button('uphold', t('Challenge failed (+5)'))}
        </div>
      )}
    </>
  );
}
