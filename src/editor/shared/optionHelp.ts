import * as vscode from 'vscode';
import { findOption, type OptionSpec } from '../../engines/common';
import { localize, t } from './l10n';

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
    const specs = await loadSpecs();
    if (typing) return specs.map((spec, index) => nameItem(spec, index, typing[1] ? '' : ' '));
    const range = new vscode.Range(position.with({ character: option?.[0].length }), line.range.end);
    return (findOption(specs, option?.[2] ?? '')?.examples ?? []).map((value, index) => {
      const item = rankedItem(value, vscode.CompletionItemKind.EnumMember, index);
      item.insertText = option?.[3] ? value : ` ${value}`;
      item.range = range;
      return item;
    });
  };

  const provideHover = async (
    document: vscode.TextDocument,
    position: vscode.Position,
  ): Promise<vscode.Hover | undefined> => {
    const line = document.lineAt(position);
    const option = OPTION.exec(line.text.slice(0, 200));
    const spec = option && applies(document) ? findOption(await loadSpecs(), option[2]) : undefined;
    return spec && new vscode.Hover(helpFor(spec), line.range);
  };

  return vscode.Disposable.from(
    vscode.languages.registerCompletionItemProvider(selector, { provideCompletionItems }, '#', ':'),
    vscode.languages.registerHoverProvider(selector, { provideHover }),
  );
}

function nameItem<Options>(spec: OptionSpec<Options>, index: number, gap: string): vscode.CompletionItem {
  const item = rankedItem(spec.name, vscode.CompletionItemKind.Property, index);
  item.insertText = `${gap}${spec.name}: `;
  item.documentation = helpFor(spec);
  if (spec.examples.length > 0) item.command = { command: 'editor.action.triggerSuggest', title: '' };
  return item;
}

function helpFor<Options>({ name, help, examples }: OptionSpec<Options>): vscode.MarkdownString {
  const values = examples.length > 0 ? t('For example: {0}', examples.map((value) => `\`${value}\``).join(', ')) : '';
  return new vscode.MarkdownString(`**${name}**: ${localize(help)}\n\n${values}`);
}

function rankedItem(label: string, kind: vscode.CompletionItemKind, rank: number): vscode.CompletionItem {
  const item = new vscode.CompletionItem(label, kind);
  item.sortText = String(rank).padStart(2, '0');
  return item;
}
