import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const DOM = ['window', 'document', 'navigator', 'localStorage'];
const LAYERS = ['extension', 'editor', 'cli', 'webview', 'panel', 'app', 'export'];

/** The engines that each one may use, beside `common`. */
const ENGINES = {
  common: [],
  table: [],
  wordList: ['table'],
  lexicon: [],
  bowling: ['table'],
  scrabble: ['lexicon'],
  wordSearch: ['wordList'],
  crossword: ['wordList'],
  scramble: ['wordList'],
  puzzles: ['wordList', 'wordSearch', 'crossword', 'scramble'],
};

const folders = (names) => `^(\\.\\./)+(${names.join('|')})(/|$)`;
const against = (regex) => ({ regex, message: 'This import runs against the layers in docs/architecture.md.' });
const pastDoor = (regex) => ({ regex, message: 'An engine is entered through its own index.ts.' });

/** What a folder of src may import: the other layers and the hosts in `uses`, and each engine through its door. */
function layer(name, uses, more = []) {
  const others = LAYERS.filter((other) => other !== name && !uses.includes(other));
  const patterns = [
    ...(name === 'extension' ? [] : [against(folders(others))]),
    ...(uses.includes('vscode') ? [] : [against('^vscode$')]),
    ...(uses.includes('node') ? [] : [against(`^(node:|(${builtinModules.join('|')})$)`)]),
    pastDoor('/engines/[^/]+/'),
    // The public API would bring every engine along.
    { ...against('/engines$'), allowTypeImports: true },
    ...more,
  ];
  const globals = [
    'fetch',
    ...(uses.includes('node') ? [] : ['process', 'Buffer']),
    ...(uses.includes('dom') ? [] : DOM),
  ];
  return {
    files: [`src/${name}/**`, `src/${name}.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-globals': ['error', ...globals] },
  };
}

function engine([name, uses]) {
  const others = Object.keys(ENGINES).filter((other) => other !== name);
  const barred = others.filter((other) => other !== 'common' && !uses.includes(other));
  return layer(
    `engines/${name}`,
    [],
    [against(folders([...barred, 'index'])), pastDoor(`^(\\.\\./)+(${others.join('|')})/`)],
  );
}

export default defineConfig(
  { ignores: ['test/fixtures', 'dist', 'out', '.vscode-test', 'examples'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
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
  layer('extension', ['vscode']),
  layer('editor', ['vscode', 'panel', 'app', 'export']),
  layer('panel', ['vscode', 'app', 'export']),
  layer('webview', ['dom', 'panel', 'app', 'export'], [against('/panel/(?!protocol(/|$))')]),
  layer('cli', ['node', 'app', 'export']),
  layer('app', ['export']),
  layer('export', []),
  layer('engines', [], [pastDoor('^\\./[^/]+/')]),
  Object.entries(ENGINES).map(engine),
  {
    files: ['src/engines/**', 'src/export/**', 'src/app/**'],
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
    files: ['test/**', '**/*.mjs', 'scripts/{start,screenshots}.ts', 'scripts/launch/**'],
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
