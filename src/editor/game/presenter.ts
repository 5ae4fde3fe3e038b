import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';
import type { GameAction, GameContext } from '../../app/game/actions';
import { applyAction, variation } from '../../app/game/applyAction';
import { noLexicon } from '../../app/game/computer';
import { nextTurnOf } from '../../app/game/nextTurn';
import { editBetween } from '../../app/game/recordEditor';
import { reviewGame, type Review } from '../../app/game/review';
import { AT_THE_END, snapshotAt, stepAt } from '../../app/game/snapshot';
import { ifCancelled, type Phrase } from '../../engines/common';
import type { GameRecord } from '../../engines/scrabble';
import type { Show } from '../../panel/presenter';
import type { GameMessage } from '../../panel/protocol/game';
import { defaultTiles } from '../scrabble/tilesAt';
import type { Services } from '../services';
import { BasePresenter } from '../shared/basePresenter';
import { readText } from '../shared/documents';
import { editDocument, revisionOf } from '../shared/editing';
import { localize, t } from '../shared/l10n';
import { withProgress } from '../shared/progress';
import { setting } from '../shared/settings';
import { toNotice } from '../shared/viewParts';
import { exportableOf, isUtf8, openRecord, recordOf } from './records';

const MAX_NOTICES = 20;

/** Shows a game at the turn of the cursor, and writes what is done on the board into its record. */
export class GamePresenter extends BasePresenter<'game', GameContext> {
  /** What was asked for about one version of the record. It is dropped when that changes. */
  private asked: { record?: GameRecord; player?: number; wantsHint?: boolean; review?: Review; refusal?: Phrase } = {};
  private refusals = 0;

  constructor(
    services: Services,
    show: Show<'game'>,
    document: vscode.TextDocument,
    private cursor: number,
  ) {
    super(services, show, document);
    this.subscriptions.push(
      services.lexicons.onDidChange(() => this.requestUpdate()),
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

  protected async compute(): Promise<GameContext> {
    const lexicon = await this.services.lexicons.get(recordOf(this.document).tiles);
    return {
      lexicon,
      tiles: defaultTiles(this.document),
      rudeWords: setting('showRudeWords'),
      isUtf8: isUtf8(this.document),
    };
  }

  protected draw(context: GameContext): void {
    const { document, cursor, turnKey } = this;
    const record = recordOf(document);
    const { player, wantsHint, review, refusal } = this.askedOf(record);
    const notices = record.problems
      .filter(({ severity }) => severity !== 'info')
      .slice(0, MAX_NOTICES)
      .map((problem) => toNotice(document, problem));
    const snapshot = snapshotAt(record, stepAt(record, cursor), { ...context, player, wantsHint });
    this.show(
      { ...snapshot, version: document.version, turnKey, notices, review, refusal: refusal && localize(refusal) },
      { version: 1, uri: document.uri.toString(), cursor },
    );
  }

  protected async handle(message: GameMessage): Promise<void> {
    const context = await this.compute();
    if ('turnKey' in message && message.turnKey !== this.turnKey) return;
    const record = recordOf(this.document);
    const asked = this.askedOf(record);
    asked.refusal = undefined;
    if (message.type === 'step') this.moveTo(record.turns.at(message.step)?.start ?? AT_THE_END);
    else if (message.type === 'review') await this.review(record, context);
    else if (message.type === 'vary') {
      const outcome = variation(readText(this.document), message.step, message.action, context);
      if ('refusal' in outcome) asked.refusal = outcome.refusal;
      else await openRecord(this.services.panel, outcome.text);
    } else {
      if (message.type === 'act') await this.act(message.action, context);
      else if (message.type === 'player') asked.player = message.player;
      else asked.wantsHint = true;
      this.moveTo(AT_THE_END);
    }
    if (asked.refusal) this.refusals++;
    this.requestUpdate(0);
  }

  protected override toExportable(): Exportable {
    return exportableOf(this.document);
  }

  private async act(action: GameAction, context: GameContext): Promise<void> {
    const { document, asked } = this;
    const text = readText(document);
    const { player } = nextTurnOf(recordOf(document), context.lexicon, asked.player);
    const outcome = applyAction(text, player, action, context);
    if ('refusal' in outcome) asked.refusal = outcome.refusal;
    else await editDocument(this.services.panel, revisionOf(document), [editBetween(text, outcome.text)]);
    if (action.type === 'rack') this.askedOf(recordOf(document)).player = asked.player;
  }

  private async review(record: GameRecord, { lexicon, rudeWords = false }: GameContext): Promise<void> {
    const { asked } = this;
    if (!lexicon) asked.refusal = noLexicon(record);
    else
      asked.review = await ifCancelled(
        withProgress(t('Reviewing the game'), this.lifetime, (control) =>
          reviewGame(record, lexicon, rudeWords, control),
        ),
        () => undefined,
      );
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
