import type { VNode } from 'preact';
import type { Sample } from '../panel/protocol/welcome';
import { send } from './host';
import { t } from './l10n';
import { Button } from './widgets';

export function WelcomePage(): VNode {
  const samples: [sample: Sample, title: string, text: string][] = [
    ['scrabble', t('Scrabble score'), t('Select a word and hover over it, or run “Score Selection”.')],
    [
      'wordSearch',
      t('Word Search'),
      t('Open a list of words and run “Generate Word Search”, or right-click a .txt file.'),
    ],
    ['rolls', t('Bowling'), t('Put the cursor on some rolls, such as X 7/ 81, and run “Score Bowling Game”.')],
    ['pack', t('Worksheets with clues'), t('Write “word = clue” for crosswords, scrambles and matching sheets too.')],
    ['game', t('Scrabble on a board'), t('Run “New Scrabble Game” to keep score at a table, or to play the computer.')],
    ['league', t('A league'), t('Type each night’s totals into a .bowling file, and print the standings.')],
  ];
  return (
    <>
      <header>
        <h1>Wordlane</h1>
      </header>
      <p class="note">{t('Results show here. Every command is in the Command Palette, under “Wordlane”.')}</p>
      <div class="samples">
        {samples.map(([sample, title, text]) => (
          <section class="card">
            <h2>{title}</h2>
            <p>{text}</p>
            <Button aria-label={`${t('Open a sample')}: ${title}`} onClick={() => send('welcome', { sample })}>
              {t('Open a sample')}
            </Button>
          </section>
        ))}
      </div>
    </>
  );
}
