import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const ENGINES = ['scrabble', 'wordSearch', 'bowling'];
const DOM = ['window', 'document', 'navigator', 'localStorage'];

/** Imports run one way: editor → panel → export → engines. No source file uses a Node module. */
function layer(files, forbidden, globals = DOM) {
  const patterns = forbidden.map((regex) => ({
    regex,
    message: 'This import runs against the layers in docs/architecture.md.',
  }));
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: [{ regex: '^node:' }, ...patterns] }],
      'no-restricted-globals': ['error', 'fetch', 'process', 'Buffer', ...globals],
    },
  };
}
const folders = (...names) => `(^|/)(${names.join('|')})(/|$)`;
const beyondEngines = ['^vscode$', folders('editor', 'panel', 'webview', 'export', 'extension')];

export default defineConfig(
  { ignores: ['test/fixtures', 'dist', 'out', '.vscode-test', 'examples'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidOperator: true },
      ],
    },
  },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layer('src/**', [folders('webview')]),
  layer('src/panel/**', [folders('editor', 'webview', 'extension')]),
  layer('src/export/**', ['^vscode$', folders('editor', 'panel', 'webview', 'extension')]),
  layer('src/webview/**', ['^vscode$', folders('editor', 'extension'), '/panel/(?!protocol$)'], []),
  layer('src/engines/**', beyondEngines),
  layer('src/engines/common/**', [...beyondEngines, folders(...ENGINES)]),
  ENGINES.map((name) =>
    layer(`src/engines/${name}/**`, [...beyondEngines, folders('index', ...ENGINES.filter((other) => other !== name))]),
  ),
  {
    files: ['src/engines/**', 'src/export/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    // Tests and scripts carry no annotations, so some of their values have no known type.
    files: ['test/**', '**/*.mjs', 'scripts/screenshots.ts'],
    rules: {
      ...Object.fromEntries(
        ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
          `@typescript-eslint/no-unsafe-${use}`,
          'off',
        ]),
      ),
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/restrict-plus-operands': ['error', { allowAny: true, allowNumberAndString: true }],
    },
  },
  {
    files: ['eslint.config.mjs'],
    languageOptions: { parserOptions: { projectService: false, project: 'scripts/tsconfig.json' } },
  },
);
