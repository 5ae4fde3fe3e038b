import type * as vscode from 'vscode';
import { scoreText, type ScoredLog } from '../../app/bowling/scoring';
import type { Log, LogOptions } from '../../engines/bowling';
import { ifCancelled, run } from '../../engines/common';
import { perDocument } from '../shared/documentCache';
import { readText } from '../shared/documents';
import { setting } from '../shared/settings';

interface ScoringJob {
  abort: AbortController;
  result: Promise<ScoredLog>;
  /** The last log that was read to its end, whose lines the next job need not read again. */
  finished: { log?: Log };
}

const jobOf = perDocument<ScoringJob>((document, earlier) => {
  earlier?.abort.abort();
  const abort = new AbortController();
  const finished = earlier?.finished ?? {};
  const work = scoreText(readText(document), bowlingDefaults(document), finished.log);
  const result = run(work, abort).then((scored) => {
    finished.log = scored.log;
    return scored;
  });
  return { abort, result, finished };
});

/** Scores a document in slices, so that typing goes on. The result is that of its text when the promise settles. */
export async function scoreDocument(document: vscode.TextDocument): Promise<ScoredLog> {
  for (;;) {
    const job = jobOf(document);
    const scored = await ifCancelled(job.result, () => undefined);
    if (scored && jobOf(document) === job) return scored;
  }
}

export function bowlingDefaults(document?: vscode.TextDocument): LogOptions {
  const noTap = setting('bowling.noTap', document);
  return {
    strict: setting('bowling.strict', document),
    scoring: setting('bowling.scoring', document),
    noTap: noTap === 8 || noTap === 9 ? noTap : undefined,
    base: setting('bowling.handicapBase', document),
    percentage: setting('bowling.handicapPercentage', document),
  };
}
