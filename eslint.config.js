import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import ts from 'typescript-eslint';

// Each layer may import only those after it.
const layers = [
  'cli',
  'demo',
  'bridge',
  'server',
  'api',
  'spreadsheets',
  'centre',
  'store',
  'log',
  'league',
  'profile',
  'game',
  'chance',
  'rules',
];
const pure = ['log', 'league', 'profile', 'game', 'chance', 'rules'];

// In `web`, each of these may import only those after it. Every other folder there is a page.
const shared = ['forms', 'scoreboard', 'ui', 'client'];
const pages = readdirSync(new URL('src/web', import.meta.url)).filter(
  (name) => !name.includes('.') && !shared.includes(name),
);

const forbid = (folder, ...patterns) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', 'coverage', '**/generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin }, rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/require-await': 'off',
    },
  },
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.js'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/ignore': ['node_modules', 'generated\\.ts$'],
      'import-x/resolver-next': [
        createNodeResolver({ extensionAlias: { '.js': ['.ts', '.tsx', '.js'] } }),
      ],
    },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
  layers.map((layer, index) =>
    forbid(
      layer,
      {
        regex: `^(\\.\\./)+(${['web', ...layers.slice(0, index)].join('|')})/`,
        message: `Imports run one way: ${layers.join(' → ')}.`,
      },
      ...(pure.includes(layer) ? [{ regex: '^[^.]', message: 'This layer is pure.' }] : []),
    ),
  ),
  [...shared, ...pages].map((folder) => {
    const allowed = shared.slice(shared.indexOf(folder) + 1);
    return forbid(
      `web/${folder}`,
      {
        regex: `^\\.\\./\\.\\./(?!(${pure.join('|')})/|spreadsheets/(write-cells|report)\\.js)`,
        message: 'Pages use only the public API, the pure folders and the writer of cells.',
      },
      {
        regex: `^\\.\\./(?!(${['\\.\\.', ...allowed].join('|')})/)`,
        message: `No page imports another, and imports run one way: a page → ${shared.join(' → ')}.`,
      },
    );
  }),
);
