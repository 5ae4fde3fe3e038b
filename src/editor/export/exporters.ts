import * as vscode from 'vscode';
import type { Exportable } from '../../app/exportable';

/** How one kind of document is exported while the panel is not showing it. */
export interface Exporter {
  applies(document: vscode.TextDocument): boolean | Promise<boolean>;
  open(document: vscode.TextDocument): Promise<Exportable>;
}

/** The exporters, asked in the order in which they were added. */
export class Exporters {
  private readonly all = new Set<Exporter>();

  add(exporter: Exporter): vscode.Disposable {
    this.all.add(exporter);
    return new vscode.Disposable(() => this.all.delete(exporter));
  }

  async open(document: vscode.TextDocument): Promise<Exportable | undefined> {
    for (const exporter of this.all) if (await exporter.applies(document)) return exporter.open(document);
    return undefined;
  }

  /** A program may export any text as a word list, whose exporter is added last. */
  openAny(document: vscode.TextDocument): Promise<Exportable> {
    return [...this.all][this.all.size - 1].open(document);
  }
}
