import { setTimeout as pause } from 'node:timers/promises';
import * as vscode from 'vscode';

async function timeActivation(id) {
  const extension = vscode.extensions.getExtension(id)!;
  if (extension.isActive) throw new Error(`${id} was active already.`);
  await pause(500);
  const start = performance.now();
  await extension.activate();
  return performance.now() - start;
}

export async function run() {
  // Lets the window finish starting, and has another extension pay for whatever the host does only once.
  await pause(4000);
  await timeActivation('bench.first');
  console.log(`times ${await timeActivation('bench.empty')} ${await timeActivation('wordlane.wordlane')}`);
  // The console's output travels more slowly than the news that the run is over.
  await pause(500);
}
