import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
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
  'homework',
  'memory',
  'echo',
  'help',
  'options',
  'offline',
  'room',
];
/** The folders of src/app, from the top. Each may import only those below it, and the engine. */
const APP_LAYERS = [PAGES, ['concentration'], ['live-game'], ['data'], ['shared']];
/** The same for the folders of src/engine. Its loose files may import only the lowest. */
const ENGINE_LAYERS = [
  ['room'],
  ['show', 'challenges'],
  ['rounds', 'side-games'],
  ['packs'],
  ['library'],
  ['rebus', 'files'],
];
const TESTS = ['**/*.spec.ts', '**/*.test.ts', 'src/testing/**', 'tools/test/**', 'cypress/**'];
/** All of the browser but what turns text into bytes and back, which Node has too. */
const NOT_IN_THE_ENGINE = ['globalThis', 'process', ...Object.keys(globals.browser)].filter(
  (name) => !['TextDecoder', 'TextEncoder', 'atob', 'btoa'].includes(name),
);

const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });
const NO_WORDS = { regex: '(^|/)words/', message: 'Speak in codes: the page words them.' };
const NO_SENTENCE_AS_A_CODE = {
  selector:
    'Property[key.name=/^(refused|code)$/] :matches(Literal[value=/[A-Z ]/], TemplateElement[value.raw=/[A-Z ]/])',
  message: 'A code is in kebab-case. Its sentence belongs in src/words.',
};
/** An Error's message is for a programmer. */
const NO_SENTENCE = {
  selector:
    ':matches(Literal[value=/^[A-Z].* .*[.?!]$/], TemplateElement[tail=true][value.raw=/\\.$/]):not(NewExpression[callee.name=/Error$/] *)',
  message: 'The engine gives a code. Its sentence belongs in src/words.',
};
const TOLD_THE_TIME = {
  selector: "NewExpression[callee.name='Date'][arguments.length=0]",
  message: 'The engine is told the time.',
};
/** Only lazy pages would use these, yet the bundler would put them in the first script. */
const TOO_HEAVY = [
  {
    selector: 'ImportSpecifier[imported.name=/^(resource|rxResource)$/]',
    message: 'Use `loading`, in src/app/shared.',
  },
  {
    selector: 'ImportSpecifier[imported.name="afterRenderEffect"]',
    message: 'Use `effect` with `afterNextRender`.',
  },
];
const NO_APP = { regex: '(^|/)app/|^@angular/', message: 'Import nothing of the app.' };
const engineImports = (above) =>
  forbidImports(
    {
      regex: '(^|/)(app|server|testing)/|^(@angular/|rxjs|node:)',
      message: 'The engine runs anywhere: it imports no app, framework or platform.',
    },
    NO_WORDS,
    {
      regex: `^(\\.\\.?/)+(${above.join('|')})/`,
      message: 'Imports point down only: room, show, rounds, packs, library, rebus.',
    },
  );
/** Each folder, with those beside and above it. */
const outOfReach = (layers) =>
  layers.flatMap((layer, depth) =>
    layer.map((folder) => [
      folder,
      layers
        .slice(0, depth + 1)
        .flat()
        .filter((other) => other !== folder),
    ]),
  );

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
    files: ['**/*.ts'],
    // Nothing imports these, so no cycle passes through them.
    ignores: ['**/*.{spec,test,cy}.ts'],
    plugins: { 'import-x': imports },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      // The browser's own dialogs stop the page, and with it a room's pings.
      'no-alert': 'error',
      'no-restricted-syntax': ['error', ...TOO_HEAVY],
    },
  },
  {
    files: ['src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  ...outOfReach(APP_LAYERS).map(([folder, others]) => ({
    files: [`src/app/${folder}/**/*.ts`],
    ignores: TESTS,
    rules: forbidImports(
      folders(
        [...others, 'lazy', 'server', 'testing'],
        'Imports point down only: pages, stage, live game, data, shared, engine.',
      ),
    ),
  })),
  {
    files: ['src/words/**/*.ts', 'tools/{rebus,library,assets}/**/*.ts'],
    rules: forbidImports(NO_APP),
  },
  {
    files: ['src/server/**/*.ts'],
    rules: {
      ...forbidImports(NO_APP, NO_WORDS),
      'no-restricted-syntax': ['error', NO_SENTENCE_AS_A_CODE],
    },
  },
  {
    files: ['src/engine/**/*.ts'],
    ignores: TESTS,
    rules: {
      ...engineImports(ENGINE_LAYERS.slice(0, -1).flat()),
      'no-restricted-syntax': ['error', TOLD_THE_TIME, NO_SENTENCE_AS_A_CODE, NO_SENTENCE],
      'no-restricted-globals': ['error', ...NOT_IN_THE_ENGINE],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    // Jokes and lists of words are content, as puzzles are.
    files: ['src/engine/**/{gag-jokes,rude-words}.ts'],
    rules: { 'no-restricted-syntax': ['error', TOLD_THE_TIME] },
  },
  ...outOfReach(ENGINE_LAYERS).map(([folder, others]) => ({
    files: [`src/engine/${folder}/**/*.ts`],
    ignores: TESTS,
    rules: engineImports(others),
  })),
  {
    files: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
