import { instructions, type Stroke, type WordSearchSheet } from '../../engines/wordSearch';
import { announce, button, classes, h, redraw } from '../dom';
import { localize, t } from '../l10n';
import { newProgress, wordAt, type Progress } from './game';
import { Grid, type Capsule } from './grid';

/** The stylesheet has so many colours for found words. */
const COLOURS = 6;

export interface PlaySetup {
  hasSolution: boolean;
  save(progress: Progress): void;
}

/** A puzzle to solve. The panel and the exported HTML page both show this. */
export class Play {
  readonly element: HTMLElement;
  private readonly grid: Grid;
  private readonly bar = h('div', { class: 'play-bar' });
  private readonly ending = h('div');
  private readonly words = h('ul', { class: 'words', 'aria-label': t('Words to find') });
  private readonly clock: ReturnType<typeof setInterval>;
  /** The clock runs from the first touch, so that a puzzle which is only being made does not count as being solved. */
  private isStarted: boolean;

  constructor(
    private readonly sheet: WordSearchSheet,
    private progress: Progress,
    private readonly setup: PlaySetup,
  ) {
    this.grid = new Grid(sheet, (stroke) => this.select(stroke));
    this.isStarted = progress.seconds > 0;
    const start = (): void => void (this.isStarted = true);
    const board = h(
      'div',
      { class: 'board', on: { pointerdown: start, keydown: start } },
      this.grid.element,
      this.words,
    );
    const note = [localize(instructions(sheet)), sheet.message && t('The letters left over spell a message.')]
      .filter(Boolean)
      .join(' ');
    this.element = h('section', { class: 'play' }, this.bar, h('p', { class: 'note' }, note), this.ending, board);
    this.clock = setInterval(() => this.tick(), 1000);
    this.draw();
  }

  stop(): void {
    clearInterval(this.clock);
  }

  private get isFinished(): boolean {
    return this.progress.found.length === this.sheet.words.length;
  }

  private tick(): void {
    if (!this.isStarted || this.isFinished || document.hidden || !this.element.isConnected) return;
    this.progress = { ...this.progress, seconds: this.progress.seconds + 1 };
    this.setup.save(this.progress);
  }

  private change(changes: Partial<Progress>): void {
    this.progress = { ...this.progress, ...changes };
    this.setup.save(this.progress);
    this.draw();
  }

  private select(stroke: Stroke): void {
    const word = wordAt(this.sheet, this.progress, stroke);
    if (word === undefined) {
      announce(t('That is not one of the missing words.'));
      return;
    }
    this.change({ found: [...this.progress.found, { ...stroke, word }] });
    announce(
      `${t('Found {0}.', this.sheet.words[word].label)} ${this.isFinished ? this.finishText() : this.countText()}`,
    );
  }

  private hint(missing: readonly number[]): void {
    const { hinted } = this.progress;
    const word = missing.find((each) => !hinted.includes(each)) ?? missing[0];
    const { label, from } = this.sheet.words[word];
    this.isStarted = true;
    this.change({ hinted: [...hinted.filter((each) => each !== word), word] });
    this.grid.goTo(from);
    announce(t('{0} starts in row {1}, column {2}.', label, from.row + 1, from.column + 1));
  }

  private restart(): void {
    this.isStarted = false;
    this.change(newProgress());
  }

  private countText(): string {
    return t('{0} of {1} found', this.progress.found.length, this.sheet.words.length);
  }

  private finishText(): string {
    const { seconds } = this.progress;
    return t('All found, in {0}!', `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  }

  private draw(): void {
    const { words, message } = this.sheet;
    const { found, hinted, showsSolution } = this.progress;
    const isFound = new Map(found.map(({ word }, turn) => [word, turn]));
    const missing = words.map((_, word) => word).filter((word) => !isFound.has(word));
    const colour = (word: number): string => `colour-${(isFound.get(word) ?? word) % COLOURS}`;

    redraw(
      this.bar,
      h('p', { class: 'count' }, this.countText()),
      button('play:hint', t('Hint'), () => this.hint(missing), { disabled: this.isFinished }),
      this.setup.hasSolution &&
        button('play:solution', showsSolution ? t('Hide Solution') : t('Show Solution'), () =>
          this.change({ showsSolution: !showsSolution }),
        ),
      button('play:restart', t('Start over'), () => this.restart(), { disabled: found.length + hinted.length === 0 }),
    );
    const lines = [
      this.isFinished && this.finishText(),
      message && (this.isFinished || showsSolution) && t('Hidden message: {0}', message.text),
    ];
    redraw(
      this.ending,
      lines.map((line) => (line ? h('p', { class: 'verdict' }, line) : undefined)),
    );

    const place = (word: number): string =>
      t('row {0}, column {1}', words[word].from.row + 1, words[word].from.column + 1);
    redraw(
      this.words,
      words.map(({ label }, word) => {
        const state = isFound.has(word) ? t('found') : (showsSolution || hinted.includes(word)) && place(word);
        const className = classes(colour(word), isFound.has(word) ? 'found' : hinted.includes(word) && 'hinted');
        return h(
          'li',
          { class: className },
          h('span', { class: 'label' }, label),
          state && h('span', { class: 'unseen' }, `, ${state}`),
        );
      }),
    );
    this.grid.showCapsules([
      ...found.map((stroke): Capsule => ({ ...stroke, className: `found ${colour(stroke.word)}` })),
      ...missing.flatMap((word): Capsule[] => {
        if (showsSolution) return [{ ...words[word], className: `solution ${colour(word)}` }];
        return hinted.includes(word)
          ? [{ from: words[word].from, to: words[word].from, className: `hint ${colour(word)}` }]
          : [];
      }),
    ]);
  }
}
