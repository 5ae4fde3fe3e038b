import * as vscode from 'vscode';
import { capProblems, type Problem, type Severity } from '../../engines/common';
import { toRange } from './documents';
import { localize, t } from './l10n';
import { DIAGNOSTIC_SOURCE } from './languages';

const SEVERITIES: Record<Severity, vscode.DiagnosticSeverity> = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  info: vscode.DiagnosticSeverity.Information,
};

export function toDiagnostics(document: vscode.TextDocument, problems: readonly Problem[]): vscode.Diagnostic[] {
  return capProblems(problems).map((each) => toDiagnostic(document, each));
}

export function toDiagnostic(document: vscode.TextDocument, problem: Problem): vscode.Diagnostic {
  const diagnostic = new vscode.Diagnostic(
    toRange(document, problem),
    localize(problem.phrase),
    SEVERITIES[problem.severity],
  );
  diagnostic.source = DIAGNOSTIC_SOURCE;
  diagnostic.code = problem.code;
  if (problem.related) {
    const location = new vscode.Location(document.uri, toRange(document, problem.related));
    diagnostic.relatedInformation = [
      new vscode.DiagnosticRelatedInformation(
        location,
        problem.code === 'duplicate' ? t('First used here') : t('The longer word'),
      ),
    ];
  }
  return diagnostic;
}
