import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PAGES = [
  'home',
  'play',
  'learn',
  'daily',
  'quick',
  'challenge',
  'records',
  'workshop',
  'memory',
  'echo',
  'help',
  'options',
  'offline',
  'room',
];
/** The folders of src/app, from the top. Each may import only those below it, and the engine. */
const LAYERS = [PAGES, ['concentration'], ['live-game'], ['data'], ['shared']];
const TESTS = ['**/*.spec.ts', '**/*.test.ts', 'src/testing/**', 'tools/test/**', 'cypress/**'];
/** All of the browser but what turns text into bytes and back, which Node has too. */
const NOT_IN_THE_ENGINE = ['globalThis', 'process', ...Object.keys(globals.browser)].filter(
  (name) => !['TextDecoder', 'TextEncoder', 'atob', 'btoa'].includes(name),
);

const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });

export default defineConfig(
  { ignores: ['dist', 'generated', '.angular'] },
  {
    files: ['**/*.{js,mjs}'],
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['public/*.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: globals.browser },
  },
  {
    files: ['**/*.ts'],
    extends: [js.configs.recommended, typescript.configs.strict, typescript.configs.stylistic],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      // The browser's own dialogs stop the page, and with it a room's pings.
      'no-alert': 'error',
    },
  },
  {
    files: ['src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  ...LAYERS.flatMap((layer, depth) =>
    layer.map((folder) => ({
      files: [`src/app/${folder}/**/*.ts`],
      ignores: TESTS,
      rules: forbidImports(
        folders(
          [...LAYERS.slice(0, depth + 1).flat(), 'server', 'testing'].filter(
            (other) => other !== folder,
          ),
          'Imports point down only: pages, stage, live game, data, shared, engine.',
        ),
      ),
    })),
  ),
  {
    files: ['src/server/**/*.ts', 'tools/{rebus,library,assets}/**/*.ts'],
    rules: forbidImports({
      regex: '(^|/)app/|^@angular/',
      message: 'Of our code, import only the engine.',
    }),
  },
  {
    files: ['src/engine/**/*.ts'],
    ignores: TESTS,
    rules: {
      ...forbidImports({
        regex: '(^|/)(app|server|testing)/|^(@angular/|rxjs|node:)',
        message: 'The engine runs anywhere: it imports no app, framework or platform.',
      }),
      'no-restricted-syntax': [
        'error',
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'The engine is told the time.',
        },
      ],
      'no-restricted-globals': ['error', ...NOT_IN_THE_ENGINE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
