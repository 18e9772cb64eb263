import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const pure = ['concepts', 'hebrew', 'stats'];
// Each imports only from those before it.
const features = [
  'jobs',
  'formats',
  'parsers',
  'state',
  'gold/rules',
  'review',
  'models',
  'learning',
  'mining',
  'families',
  'gold/merge',
  'gold/folder',
  'gold/documents',
  'gold/sync',
  'replication',
  'durability',
  'import',
  'export',
  'evaluation',
  'tagging',
  'publishing',
  'predict',
];

// The window's folders. Each imports only from those before it.
const windowFolders = [
  // What the areas share.
  ...['i18n', 'host', 'state', 'commands', 'ui', 'occurrence'],
  // The areas, each with an index.ts that app/areas.ts lists.
  ...['concordance', 'inventory', 'family', 'audit', 'review', 'models', 'parsers', 'tagging', 'history'],
  ...['overview', 'export', 'errors', 'taggers', 'evaluation', 'recovery', 'gold', 'mining', 'publishing'],
  ...['guide', 'predict', 'import', 'replication', 'backups', 'start'],
  // The shell.
  ...['files', 'app'],
];

const laterWindowFolders = (index) => ({
  regex: `^\\.\\./(?!(\\.\\.|${windowFolders.slice(0, index + 1).join('|')})/)`,
  message: 'A folder of the window imports only from those that eslint.config.js lists before it.',
});
// Within gold/, a sibling is named without `gold/`.
const layers = (names, gold = 'gold/') => ({
  regex: `^(\\.\\./)+(${names.map((name) => name.replace('gold/', gold)).join('|')})/`,
  message:
    'Imports point one way: hosts → api → features → corpus → pure code, and features in their listed order.',
});
const electron = { regex: '^electron(/|$)', message: 'Only hosts/desktop imports Electron.' };
const sqlite = { regex: '^better-sqlite3$', message: 'All SQL lives in corpus/.' };
const node = { regex: '^node:', message: 'This code also runs in the window.' };
const mainProcess = {
  regex: 'src-main/(?!hebrew/|concepts/|i18n/translator\\.ts$|stats/errors-left\\.ts$|api/types\\.ts$)',
  message:
    'The window knows api/types.ts, concepts/, i18n/translator.ts, stats/errors-left.ts and hebrew/ only.',
};
// On Windows these crash on a path with Hebrew letters in it, or do nothing.
const unsoundCalls = [
  ['rmSync', 'Use unlinkSync, src-main/util/file-system.ts, or rm from node:fs/promises.'],
  ['cpSync', 'Use copyFileSync, packaging/copy-tree.ts, or cp from node:fs/promises.'],
].map(([name, message]) => ({ selector: `Identifier[name='${name}']`, message }));

const forbid = (folders, ...patterns) => ({
  files: folders.map((folder) => `${folder}/**`),
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const inMain = (names) => names.map((name) => `src-main/${name}`);

export default defineConfig(
  globalIgnores(['dist-*', 'release']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { 'no-restricted-syntax': ['error', ...unsoundCalls] } },
  {
    files: ['{src-main,src-renderer,bench}/**/*.{ts,tsx,cts}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // Numeric kernels index typed arrays within bounds that they set themselves.
    files: ['src-main/{stats,models,learning}/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src-main/**'],
    ignores: ['src-main/util/paths.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...unsoundCalls,
        {
          selector: "MetaProperty[meta.name='import']",
          message: 'The bundle moves this module. Use paths.ts.',
        },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...unsoundCalls,
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'A property that is not awaited cannot fail its test.',
        },
      ],
    },
  },
  { files: ['src-renderer/**'], extends: [reactHooks.configs.flat.recommended] },
  forbid(inMain(pure), layers(['corpus', ...features, 'api', 'hosts']), electron, sqlite, node),
  forbid(inMain(['corpus']), layers([...features, 'api', 'hosts']), electron),
  features.map((name, index) =>
    forbid(
      inMain([name]),
      layers([...features.slice(index + 1), 'api', 'hosts'], name.startsWith('gold/') ? '' : 'gold/'),
      electron,
      sqlite,
    ),
  ),
  forbid(inMain(['api']), layers(['hosts']), electron, sqlite),
  forbid(inMain(['hosts']), layers(['corpus', ...features]), electron, sqlite),
  forbid(inMain(['util']), layers(['corpus', ...features, 'api', 'hosts']), electron, sqlite),
  // The library bypasses the API, which would load SQLite.
  { files: ['src-main/hosts/library.ts'], rules: { 'no-restricted-imports': 'off' } },
  forbid(inMain(['hosts/desktop']), layers(['corpus', ...features]), sqlite),
  forbid(['src-renderer'], mainProcess, electron, sqlite, node),
  windowFolders.map((name, index) =>
    forbid([`src-renderer/${name}`], laterWindowFolders(index), mainProcess, electron, sqlite, node),
  ),
);
