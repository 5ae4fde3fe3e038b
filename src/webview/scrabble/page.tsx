import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScoredText } from '../../app/scrabble/textScores';
import { isPlainLayout, layoutFor, type WordLayout } from '../../app/scrabble/wordLayout';
import { TILE_LANGUAGES } from '../../engines/common';
import { LANGUAGE_NAMES, pointsPhrase, scorePlay, tileNotes, verdictPhrase } from '../../engines/scrabble';
import type { ScrabbleView } from '../../panel/protocol/scrabble';
import { send } from '../host';
import { formatNumber, localize, t } from '../l10n';
import { announce } from '../page';
import { namespace } from '../stateStore';
import { Button, classes, Select, Table } from '../widgets';
import { LayoutControls, TileRow } from './tiles';

/** Keyed by `layoutKey` for one run of a command, and by `wordKey` for the squares that a word had last time. */
const layouts = namespace<WordLayout>('boards');
const USUAL = 'usual';

export function ScrabblePage({ view }: { view: ScrabbleView }): VNode {
  const { texts, verdict, total, hidden, usualTiles } = view;
  const sets = TILE_LANGUAGES.map((language) => [language, localize(LANGUAGE_NAMES[language])] as const);
  useEffect(() => verdict && announce(verdict), [view]);
  return (
    <>
      <header>
        <h1>{verdict ? t('Scrabble duel') : t('Scrabble score')}</h1>
        <Select
          label={t('Tiles')}
          options={[[USUAL, t('Automatic ({0})', localize(LANGUAGE_NAMES[usualTiles]))] as const, ...sets]}
          value={view.isChosen ? view.tiles : USUAL}
          onChange={(tiles) => send('scrabble', { type: 'tiles', tiles: tiles === USUAL ? undefined : tiles })}
        />
      </header>
      {verdict && (
        <p class="verdict" lang="en">
          {verdict}
        </p>
      )}
      {!verdict && texts.length > 1 && (
        <p class="verdict">{t('Together, at face value: {0}', localize(pointsPhrase(total)))}</p>
      )}
      {texts.map((scored, index) => (
        <TextCard key={layoutKey(view, index)} scored={scored} index={index} view={view} />
      ))}
      {hidden > 0 && <p class="note">{t('Selections counted but not shown: {0}', hidden)}</p>}
    </>
  );
}

function layoutKey({ showing = 'first' }: ScrabbleView, index: number): string {
  return `word${index} of ${showing}`;
}

function wordKey({ texts }: ScrabbleView, index: number): string {
  return `word${index} ${(texts[index].tiles ?? []).map(({ text }) => text).join()}`;
}

/** A view from 0.1.0 has no `showing`, so it falls back to its word's last squares. */
function storedLayout(view: ScrabbleView, index: number): WordLayout | undefined {
  return layouts.get(layoutKey(view, index)) ?? (view.showing === undefined ? lastLayout(view, index) : undefined);
}

function lastLayout(view: ScrabbleView, index: number): WordLayout | undefined {
  const last = layouts.get(wordKey(view, index));
  return last && !isPlainLayout(last) ? layoutFor(view.texts[index].tiles ?? [], last) : undefined;
}

function TextCard({ scored, index, view }: { scored: ScoredText; index: number; view: ScrabbleView }): VNode {
  const { text, tiles = [], isKnown, ranking } = scored;
  // A duel is decided at face value, and a board has no room for a sentence.
  const isPlayable = !view.verdict && !ranking && tiles.some(({ points }) => points > 0);
  const [stored, setStored] = useState(() => storedLayout(view, index));
  const layout = layoutFor(tiles, isPlayable ? stored : undefined);
  const play = scorePlay(tiles, layout.laid, layout.bingo);
  const total = isPlayable ? play.total : scored.total;
  const last = isPlayable && isPlainLayout(layout) ? lastLayout(view, index) : undefined;
  const change = (changed: WordLayout): void => {
    layouts.set(layoutKey(view, index), changed);
    if (!isPlainLayout(changed)) layouts.set(wordKey(view, index), changed);
    setStored(changed);
    announce(localize(pointsPhrase(scorePlay(tiles, changed.laid, changed.bingo).total)));
  };
  return (
    <section class={classes('card', view.verdict?.startsWith(`Player ${index + 1}`) && 'winner')}>
      <div class="heading">
        <h2>
          {view.verdict ? (
            <>
              <small>{t('Player {0}', index + 1)}</small> {text}
            </>
          ) : (
            text || t('No letters')
          )}
        </h2>
        <p class="score">
          <strong>{formatNumber(total)}</strong> {total === 1 ? t('point') : t('points')}
        </p>
      </div>
      {tiles.length > 0 && <TileRow tiles={tiles} layout={layout} onChange={change} isPlayable={isPlayable} />}
      {tiles.length > 0 && !ranking && (
        <p class="arithmetic">
          {play.arithmetic} = <strong>{play.total}</strong>
        </p>
      )}
      {isPlayable && <LayoutControls tiles={tiles} layout={layout} onChange={change} />}
      {last && <Button onClick={() => change(last)}>{t('Use the squares from last time')}</Button>}
      <ul class="remarks">
        {isKnown !== undefined && (
          <li class={isKnown ? 'known' : 'unknown'}>{localize(verdictPhrase(isKnown, view.tiles))}</li>
        )}
        {tileNotes(tiles, view.tiles, !ranking).map((note) => (
          <li>{localize(note)}</li>
        ))}
      </ul>
      {ranking && <Ranking {...ranking} />}
    </section>
  );
}

function Ranking({ best, different }: NonNullable<ScoredText['ranking']>): VNode {
  const hasLexicon = best[0].isKnown !== undefined;
  const head = [t('Word'), t('Points'), t('Times'), ...(hasLexicon ? [t('In the lexicon')] : [])];
  const rows = best.map(({ word, points, count, isKnown }) => [
    word,
    points,
    count,
    ...(hasLexicon ? [isKnown ? t('yes') : t('no')] : []),
  ]);
  return (
    <>
      <Table label={t('Words by score')} head={head} rows={rows} />
      {different > best.length && <p class="note">{t('only the best {0} of {1} words', best.length, different)}</p>}
    </>
  );
}
