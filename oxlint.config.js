// Imports run one way: src and server -> resources -> schemas -> domain -> core.

const refuse = (regex, message, more) => ({ regex, message, ...more });
const from = (...folders) => `^(\\.\\.?/)+(${folders.flat().join('|')})($|/)`;
const after = (layers, layer) => layers.slice(layers.indexOf(layer) + 1);

/** A later override replaces an earlier one's patterns, so each must be complete. */
const imports = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: patterns.flat() }] },
});

const TOOLS = ['scripts', 'cypress'];
const NO_TESTS = refuse('/testing/|\\.test$', 'Only tests import what is made for tests.');
const NO_VIEWS = refuse('/(views?|[A-Z]\\w*Input)$', 'Only the console imports a .tsx file.');

const SHARED = ['core', 'domain', 'schemas', 'resources'];
const shared = SHARED.map((layer) =>
  imports(
    `${layer}/**`,
    NO_TESTS,
    NO_VIEWS,
    refuse(
      from(after(SHARED, layer), 'src', 'server', 'simulator', TOOLS),
      `Of ${SHARED.join(', ')}, each imports only those before it.`,
    ),
    refuse(
      '^(node:|@mui/|@fastify/|ra-|(react|fastify|kysely)($|[-/]))',
      'This code runs on both sides: no React and no Node.',
    ),
  ),
);

const CONSOLE = ['api', 'ui', 'crud', 'app', 'features'];
const inBrowser = (...later) => [
  NO_TESTS,
  refuse('^node:', 'The console runs in a browser.'),
  refuse(
    from(...later, 'server', 'simulator', TOOLS),
    `Of ${CONSOLE.join(', ')}, each imports only those before it, and none the server.`,
  ),
];
const NO_RAW_MESSAGE = refuse(
  '/core/values$',
  'Staff get the messageOf of src/api, which shows no raw exception.',
  { importNames: ['messageOf'] },
);
const NO_CLIENT = refuse(
  '/api/',
  'Only src/api calls a back end or knows which it is: use useRead, useOperation and useCan.',
  { importNames: ['request', 'send', 'download', 'fetchAll', 'fetchPage', 'isBundled'] },
);
const inConsole = [
  // A field kind's input and cell lie beside its pure part, but belong to the console.
  imports('core/fields/**/*.tsx', inBrowser('src/app', 'src/features', 'resources'), NO_CLIENT),
  imports('src/**', inBrowser(), NO_RAW_MESSAGE, NO_CLIENT),
  ...CONSOLE.map((layer) =>
    imports(
      `src/${layer}/**`,
      inBrowser(after(CONSOLE, layer)),
      NO_RAW_MESSAGE,
      layer === 'api' ? [] : NO_CLIENT,
    ),
  ),
  {
    files: ['src/**', 'core/**'],
    excludeFiles: ['src/api/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'XMLHttpRequest', 'EventSource', 'WebSocket'].map((name) => ({
          name,
          message: NO_CLIENT.message,
        })),
      ],
    },
  },
];

/** The server's folders. Each imports only from the lines before its own. */
const SERVER = [
  ['db'],
  ['outbound', 'store'],
  ['uploads'],
  ['engine'],
  ['identity'],
  ['http', 'monitoring'],
  ['features'],
];
const STARTERS =
  'backup|allFeatures|createServer|firstStart|jobs|serve|maintenance|pullCommand|cli';
const WRITERS = ['db', 'engine', 'identity', 'backup'];
const ONLY_THE_ENGINE =
  'Only the engine holds a writing connection. Submit an operation, or see engine/sideWrite.ts.';
const onServer = (...others) => [
  NO_TESTS,
  NO_VIEWS,
  refuse(
    from('src', ...others, TOOLS),
    'The server imports neither the console nor the simulator.',
  ),
];
const NO_WRITING = refuse('(^|/)engine/', ONLY_THE_ENGINE, {
  importNames: [
    'auditedTransaction',
    'changeTransaction',
    'appendAudit',
    'commit',
    'applier',
    'openAside',
  ],
});
const inServer = [
  imports('server/**', onServer('simulator'), NO_WRITING),
  imports(
    'server/{context,digest,pace,recordText,refusal,secretKey,settings}.ts',
    onServer('simulator'),
    refuse(from('db', 'outbound'), 'A shared file names only the types of db and outbound.', {
      allowTypeImports: true,
    }),
    refuse(
      from('store', SERVER.slice(2).flat(), STARTERS),
      'A shared file lies below the folders.',
    ),
  ),
  ...SERVER.flatMap((line) =>
    line.map((folder) =>
      imports(
        `server/${folder}/**`,
        onServer('simulator'),
        WRITERS.includes(folder) ? [] : NO_WRITING,
        refuse(
          `^(\\.\\./)+(${[...after(SERVER, line).flat(), STARTERS].join('|')})($|/)`,
          `${folder} imports no later folder, and nothing that starts the server.`,
        ),
      ),
    ),
  ),
  imports('server/backup/**', onServer('simulator')),
  // The demo loads the simulator.
  imports('server/serve.ts', onServer(), NO_WRITING),
  {
    files: ['server/**'],
    // The mailer lies below the engine, and keeps its own alert.
    excludeFiles: [`server/{${WRITERS.join()}}/**`, 'server/outbound/mail.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['writer', 'activity', 'aside'].map((property) => ({
          property,
          message: ONLY_THE_ENGINE,
        })),
      ],
    },
  },
];

const fromOutside = (...folders) =>
  refuse(from(...folders), 'This knows Pitboss only through its public interfaces.');

const UNTYPED = ['argument', 'assignment', 'call', 'member-access', 'return']
  .map((what) => `typescript/no-unsafe-${what}`)
  .concat('typescript/no-non-null-assertion');
const all = (rules, level) => Object.fromEntries(rules.map((rule) => [rule, level]));
const asserting = (...names) => ['error', { assertFunctionNames: ['expect', 'expect*', ...names] }];

export default {
  plugins: ['eslint', 'typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y', 'vitest'],
  categories: { correctness: 'error' },
  options: { denyWarnings: true, reportUnusedDisableDirectives: 'error' },
  rules: {
    'array-callback-return': 'error',
    eqeqeq: ['error', 'always', { null: 'ignore' }],
    'max-lines': ['error', { max: 250 }],
    'no-console': 'error',
    'no-new-func': 'error',
    'no-var': 'error',
    'no-warning-comments': 'error',
    'prefer-const': 'error',
    'preserve-caught-error': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'import/no-duplicates': 'error',
    'import/no-self-import': 'error',
    'oxc/no-barrel-file': ['error', { threshold: 0 }],
    'react/jsx-no-script-url': 'error',
    'react/jsx-no-target-blank': 'error',
    'react/no-danger': 'error',
    'react/rules-of-hooks': 'error',
    ...all(UNTYPED, 'error'),
    'typescript/ban-ts-comment': 'error',
    'typescript/no-deprecated': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-unnecessary-type-assertion': 'error',
    'typescript/only-throw-error': 'error',
    'typescript/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    'unicorn/prefer-node-protocol': 'error',
    'vitest/expect-expect': asserting('fc.assert'),
    'vitest/no-commented-out-tests': 'error',
    'vitest/no-identical-title': 'error',
    'vitest/require-mock-type-parameters': 'off',
    'vitest/valid-expect': ['error', { maxArgs: 2 }],
  },
  overrides: [
    ...shared,
    ...inConsole,
    ...inServer,
    imports('simulator/**', NO_TESTS, NO_VIEWS, fromOutside('src', 'server', TOOLS)),
    imports('crash/**', NO_TESTS, fromOutside('src', 'server', 'simulator', 'cypress')),
    {
      // Tests may cross those lines. They need no type annotations, and nor does this file.
      files: ['**/*.test.*', '**/testing/**', 'cypress/**', 'oxlint.config.js'],
      rules: all(
        ['no-restricted-imports', 'no-restricted-properties', 'no-restricted-globals', ...UNTYPED],
        'off',
      ),
    },
    {
      // Cypress asserts with `should` and with Chai, also inside its custom commands.
      files: ['cypress/**'],
      rules: {
        'vitest/expect-expect': asserting('cy.expect*', 'cy.**.should'),
        'vitest/no-standalone-expect': 'off',
        'vitest/valid-expect': 'off',
        'vitest/valid-expect-in-promise': 'off',
      },
    },
  ],
};
