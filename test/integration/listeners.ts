import * as vscode from 'vscode';
import { openFile, resetEditor, run } from './editor';

/** Opens and closes so many lists and logs, each with a panel. Returns how many of the listeners added remain. */
export async function listenersLeftAfter(rounds: number) {
  const count = { added: 0, left: 0 };
  // The real events still fire. They are only counted on their way through.
  const restorers = [vscode.workspace, vscode.window].flatMap((space) =>
    Object.keys(space)
      .filter((name) => /^onDid(ChangeText|OpenText|CloseText|RenameFiles|ChangeConfiguration)/.test(name))
      .map((name) => {
        const subscribe = space[name];
        space[name] = (...args) => {
          const subscription = subscribe(...args);
          count.added++;
          count.left++;
          return vscode.Disposable.from(subscription, { dispose: () => count.left-- });
        };
        return () => (space[name] = subscribe);
      }),
  );
  for (let round = 0; round < rounds; round++) {
    const isLog = round % 5 === 4;
    await openFile(`rounds/${round}.${isLog ? 'bowling' : 'words'}`, isLog ? 'X 7/ 81' : 'cat, dog, bird');
    await run(isLog ? 'wordlane.scoreBowling' : 'wordlane.generateWordSearch');
    await resetEditor();
  }
  for (const restore of restorers) restore();
  return count;
}
