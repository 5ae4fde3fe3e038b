import type { VNode } from 'preact';
import type { Sample } from '../panel/protocol/welcome';
import { send } from './host';
import { t } from './l10n';
import { Button } from './widgets';

export function WelcomePage(): VNode {
  return (
    <>
      <header>
        <h1>Wordlane</h1>
      </header>
      <p class="note">{t('Results show here. Every command is in the Command Palette, under “Wordlane”.')}</p>
      <div class="samples">
        <SampleCard
          sample="wordSearch"
          title={t('Word Search')}
          text={t('Open a list of words and run “Generate Word Search”, or right-click a .txt file.')}
        />
        <SampleCard
          sample="pack"
          title={t('Worksheets with clues')}
          text={t('Write “word = clue” for crosswords, scrambles and matching sheets too.')}
        />
        <SampleCard
          sample="scrabble"
          title={t('Scrabble score')}
          text={t('Select a word and hover over it, or run “Score Selection”.')}
        />
        <SampleCard
          sample="game"
          title={t('Scrabble on a board')}
          text={t('Run “New Scrabble Game” to keep score at a table, or to play the computer.')}
        />
        <SampleCard
          sample="bowling"
          title={t('Bowling')}
          text={t('Put the cursor on some rolls, such as X 7/ 81, and run “Score Bowling Game”.')}
        />
        <SampleCard
          sample="league"
          title={t('A league')}
          text={t('Type each night’s totals into a .bowling file, and print the standings.')}
        />
      </div>
    </>
  );
}

function SampleCard({ sample, title, text }: { sample: Sample; title: string; text: string }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      <p>{text}</p>
      <Button aria-label={`${t('Open a sample')}: ${title}`} onClick={() => send('welcome', { sample })}>
        {t('Open a sample')}
      </Button>
    </section>
  );
}
