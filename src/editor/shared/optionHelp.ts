import * as vscode from 'vscode';
import type { OptionSpec } from '../../engines/common';
import { logged } from './log';

const NAME_BEING_TYPED = /^\s*#(\s*)(\w*)$/;
const OPTION = /^(\s*#\s*)([\w -]+?)\s*:(\s*)/;

/** Completion and hover help for the `# name: value` lines of one kind of file. */
export function registerOptionHelp<Options>(
  selector: vscode.DocumentSelector,
  applies: (document: vscode.TextDocument) => boolean,
  loadSpecs: () => Promise<readonly OptionSpec<Options>[]>,
): vscode.Disposable {
  const provideCompletionItems = async (
    document: vscode.TextDocument,
    position: vscode.Position,
  ): Promise<vscode.CompletionItem[]> => {
    const line = document.lineAt(position);
    const before = line.text.slice(0, Math.min(position.character, 200));
    const [typing, option] = [NAME_BEING_TYPED.exec(before), OPTION.exec(before)];
    if (!(typing ?? option) || !applies(document)) return [];
    const [specs, { nameItems, valueItems }] = await Promise.all([loadSpecs(), import('./optionItems')]);
    if (!option) return nameItems(specs, typing?.[1] ? '' : ' ');
    const range = new vscode.Range(position.with({ character: option[0].length }), line.range.end);
    return valueItems(specs, option[2], option[3] ? '' : ' ', range);
  };

  const provideHover = async (
    document: vscode.TextDocument,
    position: vscode.Position,
  ): Promise<vscode.Hover | undefined> => {
    const line = document.lineAt(position);
    const option = OPTION.exec(line.text.slice(0, 200));
    if (!option || !applies(document)) return undefined;
    return (await import('./optionItems')).optionHover(await loadSpecs(), option[2], line.range);
  };

  return vscode.Disposable.from(
    vscode.languages.registerCompletionItemProvider(
      selector,
      { provideCompletionItems: logged(provideCompletionItems) },
      '#',
      ':',
    ),
    vscode.languages.registerHoverProvider(selector, { provideHover: logged(provideHover) }),
  );
}
