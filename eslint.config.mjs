import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GAMES = ['concentration', 'memory', 'echo'];
const FEATURES = [...GAMES, 'puzzles', 'home', 'help', 'workshop', 'records', 'offline'];
const TESTS = ['**/*.spec.ts', '**/*.test.ts', 'src/testing/**', 'cypress/**'];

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
    rules: { '@angular-eslint/prefer-on-push-component-change-detection': 'error' },
  },
  {
    files: ['src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  ...GAMES.map((game) => ({
    files: [`src/app/${game}/**/*.ts`],
    rules: forbidImports(
      folders(
        GAMES.filter((other) => other !== game),
        'Games do not import each other.',
      ),
    ),
  })),
  {
    files: ['src/app/shared/**/*.ts'],
    rules: forbidImports(folders(FEATURES, 'shared/ imports no feature.')),
  },
  {
    files: ['src/app/**/rules/**/*.ts'],
    ignores: TESTS,
    rules: {
      ...forbidImports({
        regex: '^(?!\\./|(\\.\\./)+shared/(random|numbers)$)',
        message: 'Rules are pure: they import only each other, seeded chance and arithmetic.',
      }),
      'no-restricted-globals': ['error', 'Date', 'globalThis', ...Object.keys(globals.browser)],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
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
