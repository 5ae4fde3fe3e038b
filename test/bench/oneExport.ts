// One export in a process of its own, so that its peak memory is its own. It reads a job as JSON, and prints its figures.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { exportableGames } from '../../src/app/bowling/export';
import { exportablePuzzles } from '../../src/app/puzzles/export';
import { readLog } from '../../src/engines/bowling';
import { translator } from '../../src/engines/common';
import { readBook } from '../../src/engines/puzzles';

export interface Job {
  text: string;
  format: string;
  /** Of a word list. Without it, the text is a bowling log. */
  copies?: number;
  /** The bundle of the release, to use instead of today's code. */
  release?: string;
}

function today({ text, format, copies }: Job) {
  const exportable = copies ? exportablePuzzles(readBook(text)) : exportableGames(readLog(text), 'Season');
  const host = { readAsset: (path) => readFile(path), language: 'en', translations: {} };
  return () => exportable.render({ format, paper: 'A4', answerKey: true, copies: copies ?? 1 }, host, {});
}

function released({ text, format, copies, release }: Job) {
  return async () => {
    const { parseBook, generatePuzzle, toSheet, exportBooklet } = (await import(`file://${resolve(release!)}`)).default;
    const [{ words, options }] = parseBook(text).lists;
    const sheets: unknown[] = [];
    for (let number = 1; number <= copies!; number++) {
      const { puzzle } = await generatePuzzle(
        words.map((word) => word.text),
        { ...options, seed: String(number) },
      );
      sheets.push({ ...toSheet(puzzle, options), number });
    }
    const [regular, bold] = ['', '-Bold'].map((weight) => readFileSync(`media/fonts/DejaVuSans${weight}.ttf`));
    const resources = { paper: 'A4', fonts: { regular, bold }, t: translator(), checkpoint: () => Promise.resolve() };
    return exportBooklet({ sheets, answerKey: true }, format, resources);
  };
}

async function measure(job: Job) {
  const render = (job.release ? released : today)(job);
  // Cancel is an event, so it waits at most as long as this loop does for its turn.
  const start = performance.now();
  let [lastTurn, stall] = [start, 0];
  const turn = () => {
    stall = Math.max(stall, performance.now() - lastTurn);
    lastTurn = performance.now();
  };
  const timer = setInterval(turn, 1);
  const { bytes } = await render();
  turn();
  clearInterval(timer);
  assert.ok(bytes);
  const peak = process.resourceUsage().maxRSS / 1e3;
  console.log(JSON.stringify({ time: lastTurn - start, stall, peak, size: bytes.length / 1e6 }));
}

void measure(JSON.parse(readFileSync(0, 'utf8')));
