import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import type { GameAction, GameContext, RecordChange } from '../../app/game/actions';
import { applyAction, variation } from '../../app/game/applyAction';
import { noLexicon } from '../../app/game/computer';
import { nextTurnOf } from '../../app/game/nextTurn';
import { editBetween } from '../../app/game/recordEditor';
import { cgpAt, listNameOf } from '../../app/game/positionAt';
import { reviewing, type Review } from '../../app/game/review';
import { AT_THE_END, moverAt, snapshotAt, stepAt } from '../../app/game/snapshot';
import type { ChosenLexicon } from '../../app/lexicons';
import { run, type Phrase, type Work } from '../../engines/common';
import type { GameRecord } from '../../engines/scrabble';
import type { Show } from '../../panel/presenter';
import type { GameMessage } from '../../panel/protocol/game';
import { defaultTiles } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { BackgroundWork } from '../shared/backgroundWork';
import { BasePresenter } from '../shared/basePresenter';
import { guard, Refusal } from '../shared/commands';
import { readText } from '../shared/documents';
import { revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { setting } from '../shared/settings';
import { toNotices } from '../shared/viewParts';
import { Adviser } from './adviser';
import { EditHistory } from './history';
import { exportableOf, isUtf8, openRecord, recordOf } from './records';

/** Shows a game at the turn of the cursor, and writes what is done on the board into its record. */
export class GamePresenter extends BasePresenter<'game', GameContext & ChosenLexicon> {
  /** What was asked for about one version of the record. It is dropped when that changes. */
  private asked: { record?: GameRecord; player?: number; wantsHint?: boolean; refusal?: Phrase } = {};
  private refusals = 0;
  private readonly adviser: Adviser;
  private readonly history = new EditHistory(this.services.panel);
  private readonly reviews = new BackgroundWork<Review>(() => this.requestUpdate(0));

  constructor(
    services: Services,
    show: Show<'game'>,
    document: vscode.TextDocument,
    private cursor: number,
  ) {
    super(services, show, document);
    this.adviser = new Adviser(services.lexicons, () => this.requestUpdate(0));
    this.subscriptions.push(
      this.adviser,
      this.reviews,
      services.lexicons.onDidChange(() => this.reviewAgain()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
        // A cursor that the panel has moved, or pushed along with an edit, says nothing new.
        const isByHand = kind === vscode.TextEditorSelectionChangeKind.Mouse || !services.panel.hasFocus;
        if (textEditor.document !== this.document || !isByHand) return;
        this.cursor = this.document.offsetAt(selections[0].active);
        this.requestUpdate(30);
      }),
    );
  }

  private get turnKey(): string {
    return `${this.document.uri.toString()} ${recordOf(this.document).turns.length} ${this.refusals}`;
  }

  /** A note or a title may change under a review. */
  private get reviewKey(): string {
    const record = recordOf(this.document);
    const turns = record.turns.map(({ player, kind, rack, at, word, tiles, total }) => [
      player,
      kind,
      rack,
      at,
      word,
      tiles,
      total,
    ]);
    return JSON.stringify([turns, record.players.length, record.tiles, listNameOf(record), setting('showRudeWords')]);
  }

  protected async compute(): Promise<GameContext & ChosenLexicon> {
    const record = recordOf(this.document);
    return {
      ...(await this.services.lexicons.choose(record.tiles, listNameOf(record))),
      tiles: defaultTiles(this.document),
      rudeWords: setting('showRudeWords'),
      isUtf8: isUtf8(this.document),
    };
  }

  protected draw(context: GameContext & ChosenLexicon): void {
    const { document, cursor, turnKey } = this;
    const record = recordOf(document);
    const { player, wantsHint, refusal } = this.askedOf(record);
    const snapshot = snapshotAt(record, stepAt(record, cursor), { ...context, player, wantsHint });
    const { result: review, progress: reviewProgress } = this.reviews.show(this.reviewKey);
    this.show(
      {
        ...snapshot,
        ...this.adviser.viewOf(snapshot.advice, record.tiles, context),
        version: document.version,
        turnKey,
        notices: toNotices(document, record.problems),
        review,
        reviewProgress,
        refusal: refusal && localize(refusal),
      },
      { version: 1, uri: document.uri.toString(), cursor },
    );
  }

  protected async handle(message: GameMessage): Promise<void> {
    const context = await this.compute();
    if ('turnKey' in message && message.turnKey !== this.turnKey) return;
    const record = recordOf(this.document);
    const asked = this.askedOf(record);
    asked.refusal = undefined;
    const { lexicon, rudeWords } = context;
    switch (message.type) {
      case 'step':
        this.moveTo(record.turns.at(message.step)?.start ?? AT_THE_END);
        break;
      case 'review':
        if (lexicon) this.reviews.start(this.reviewKey, reviewing(record, { lexicon, rudeWords }, message.think));
        else asked.refusal = noLexicon(record);
        break;
      case 'undo':
      case 'redo':
        asked.refusal = await this.history.step(message.type, this.document);
        if (!asked.refusal) this.moveTo(AT_THE_END);
        break;
      case 'cancelReview':
        this.reviews.cancel();
        break;
      case 'vary': {
        const outcome = await this.withComputer(
          variation(readText(this.document), message.step, message.action, context),
        );
        if ('refusal' in outcome) asked.refusal = outcome.refusal;
        else await openRecord(this.services.panel, outcome.text);
        break;
      }
      case 'act':
      case 'player':
      case 'hint':
        if (message.type === 'act') await this.act(message.action, context);
        else if (message.type === 'player') asked.player = message.player;
        else asked.wantsHint = true;
        this.moveTo(AT_THE_END);
        break;
      default:
        await this.adviser.handle(message, () => {
          if (record.players.length !== 2) throw new Refusal(t('CGP holds only a game of two players.'));
          const step = stepAt(record, this.cursor);
          const { player, rack } = moverAt(record, step, nextTurnOf(record, lexicon, asked.player));
          return cgpAt(record, step, player, rack);
        });
    }
    if (asked.refusal) this.refusals++;
    this.requestUpdate(0);
  }

  protected override toExportable(): Exportable {
    return exportableOf(this.document);
  }

  /** A review that is shown is made anew with the new words. */
  private reviewAgain(): void {
    const { result, progress } = this.reviews.show(this.reviewKey);
    this.reviews.dispose();
    if (result !== undefined || progress !== undefined) void guard(() => this.receive({ type: 'review' }));
  }

  private async act(action: GameAction, context: GameContext): Promise<void> {
    const { document, asked } = this;
    const [text, revision] = [readText(document), revisionOf(document)];
    const { player } = nextTurnOf(recordOf(document), context.lexicon, asked.player);
    const outcome = await this.withComputer(applyAction(text, player, action, context));
    if ('refusal' in outcome) asked.refusal = outcome.refusal;
    else await this.history.edit(revision, [editBetween(text, outcome.text)]);
    if (action.type === 'rack') this.askedOf(recordOf(document)).player = asked.player;
  }

  /** If this is cancelled, neither the move nor its answer is written. */
  private withComputer(change: Work<RecordChange>): Promise<RecordChange> {
    return withProgress(t('The computer is thinking'), this.lifetime, (control) => run(change, control));
  }

  private askedOf(record: GameRecord): GamePresenter['asked'] {
    if (this.asked.record !== record) this.asked = { record };
    return this.asked;
  }

  /** The editor's cursor goes along, and the focus stays where it is. */
  private moveTo(cursor: number): void {
    this.cursor = cursor;
    const { document } = this;
    const position =
      cursor === AT_THE_END ? document.lineAt(document.lineCount - 1).range.end : document.positionAt(cursor);
    for (const editor of vscode.window.visibleTextEditors.filter((each) => each.document === document)) {
      editor.selection = new vscode.Selection(position, position);
      editor.revealRange(editor.selection);
    }
  }
}
