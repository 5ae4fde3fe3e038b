import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import type { GameAction, GameContext } from '../../app/game/actions';
import { noLexicon } from '../../app/game/computer';
import { nextTurnOf } from '../../app/game/nextTurn';
import { applyAction, variation } from '../../app/game/applyAction';
import { reviewGame, type Review } from '../../app/game/review';
import { AT_THE_END, snapshotAt, stepAt } from '../../app/game/snapshot';
import { editBetween } from '../../app/game/recordEditor';
import type { Phrase } from '../../engines/common';
import type { GameRecord } from '../../engines/scrabble';
import type { Presenter, Show } from '../../panel/presenter';
import type { GameMessage } from '../../panel/protocol/game';
import { defaultTiles } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { Debouncer } from '../shared/debouncer';
import { applyToDocument, readText, toNotice } from '../shared/documents';
import { FollowedDocument } from '../shared/following';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { setting } from '../shared/settings';
import { exportableOf, openRecord, recordOf } from './records';

const MAX_NOTICES = 20;

/** Shows a game at the turn of the cursor, and writes what is done on the board into its record. */
export class GamePresenter implements Presenter<'game'> {
  private readonly followed: FollowedDocument;
  private readonly debouncer = new Debouncer(() => this.update());
  private readonly listeners: vscode.Disposable;
  /** What was asked for about one reading of the record. It lapses when that changes. */
  private asked: { record?: GameRecord; player?: number; wantsHint?: boolean; review?: Review; refusal?: Phrase } = {};
  private reviewing?: AbortController;
  /** Requests wait their turn, so that each sees what the one before it wrote. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly show: Show<'game'>,
    document: vscode.TextDocument,
    private cursor: number,
  ) {
    this.followed = new FollowedDocument(document, () => this.debouncer.request());
    this.listeners = vscode.Disposable.from(
      services.lexicons.onDidChange(() => this.debouncer.request()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections, kind }) => {
        // A cursor that the panel has moved, or pushed along with an edit, says nothing new.
        const isByHand = kind === vscode.TextEditorSelectionChangeKind.Mouse || !services.panel.hasFocus;
        if (textEditor.document !== this.document || !isByHand) return;
        this.cursor = this.document.offsetAt(selections[0].active);
        this.debouncer.request(30);
      }),
    );
  }

  get document(): vscode.TextDocument {
    return this.followed.document;
  }

  async update(): Promise<void> {
    const context = await this.context();
    const { document, cursor } = this;
    const record = recordOf(document);
    const { player, wantsHint, review, refusal } = this.askedOf(record);
    const notices = record.problems
      .filter(({ severity }) => severity !== 'info')
      .slice(0, MAX_NOTICES)
      .map((problem) => toNotice(document, problem, problem.fixes));
    const scene = snapshotAt(record, stepAt(record, cursor), { ...context, player, wantsHint });
    this.show(
      { ...scene, version: document.version, notices, review, refusal: refusal && localize(refusal) },
      { version: 1, uri: document.uri.toString(), cursor },
    );
  }

  exportable(): Promise<Exportable> {
    return Promise.resolve(exportableOf(this.document));
  }

  receive(message: GameMessage): Promise<void> {
    const handled = this.queue.then(() => this.handle(message)).then(() => this.update());
    this.queue = Promise.allSettled([handled]);
    return handled;
  }

  dispose(): void {
    this.reviewing?.abort();
    vscode.Disposable.from(this.followed, this.debouncer, this.listeners).dispose();
  }

  private async handle(message: GameMessage): Promise<void> {
    const context = await this.context();
    const document = await this.followed.current();
    if ('version' in message && message.version !== document.version) return;
    const record = recordOf(document);
    const asked = this.askedOf(record);
    asked.refusal = undefined;
    if (message.type === 'step') this.moveTo(record.turns.at(message.step)?.start ?? AT_THE_END);
    else if (message.type === 'review') await this.review(record, context);
    else if (message.type === 'vary') {
      const outcome = variation(readText(document), message.step, message.action, context);
      if ('refusal' in outcome) asked.refusal = outcome.refusal;
      else await openRecord(this.services.panel, outcome.text);
    } else {
      if (message.type === 'act') await this.act(message.action, context);
      else if (message.type === 'player') asked.player = message.player;
      else asked.wantsHint = true;
      this.moveTo(AT_THE_END);
    }
  }

  private async act(action: GameAction, context: GameContext): Promise<void> {
    const { document, asked } = this;
    const text = readText(document);
    const outcome = applyAction(
      text,
      nextTurnOf(recordOf(document), context.lexicon, asked.player).player,
      action,
      context,
    );
    if ('refusal' in outcome) asked.refusal = outcome.refusal;
    else if (outcome.text !== text) await applyToDocument(document, [editBetween(text, outcome.text)]);
    if (action.type === 'rack') this.askedOf(recordOf(document)).player = asked.player;
  }

  private async review(record: GameRecord, { lexicon, rudeWords = false }: GameContext): Promise<void> {
    const { asked } = this;
    const controller = (this.reviewing = new AbortController());
    if (!lexicon) asked.refusal = noLexicon(record);
    else
      asked.review = await withProgress(t('Reviewing the game'), controller, (onProgress) =>
        reviewGame(record, lexicon, rudeWords, { signal: controller.signal, onProgress }),
      );
  }

  private askedOf(record: GameRecord): GamePresenter['asked'] {
    if (this.asked.record !== record) this.asked = { record };
    return this.asked;
  }

  private async context(): Promise<GameContext> {
    const lexicon = await this.services.lexicons.get(recordOf(this.document).tiles);
    return { lexicon, tiles: defaultTiles(this.document), rudeWords: setting('showRudeWords') };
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
