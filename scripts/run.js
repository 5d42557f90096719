// `node scripts/run.js <task> [arguments]`: each task installs and builds what it needs.
import { BENCH, build, CRASH, SERVER } from './tasks/build.js';
import { CommandError, node, orExit, tool } from './tasks/commands.js';
import { install } from './tasks/install.js';
import { prepare } from './tasks/prepare.js';

const [name = '', ...args] = process.argv.slice(2);

function lint() {
  tool('oxlint', ['--config', 'oxlint.config.js', '--type-aware']);
  tool('oxfmt', ['--check']);
  tool('tsc', []);
}

function test() {
  // With arguments, such as a file's path, only those tests run.
  if (args.length === 0) lint();
  const chosen = args.length > 0 ? args : ['--project', '!long'];
  tool('vitest', ['run', ...chosen], { NODE_ENV: 'test' });
}

function e2e() {
  build();
  // No install fetches Cypress's binary, so that none depends on that download.
  if (!process.env.CYPRESS_RUN_BINARY) tool('cypress', ['install']);
  tool('cypress', ['run', ...args]);
}

/** @type {Partial<Record<string, () => unknown>>} */
const TASKS = {
  bench() {
    build([SERVER, BENCH]);
    node(['dist/bench/main.js', ...args]);
  },
  build,
  crash() {
    build([CRASH]);
    node(['dist/crash/main.js', ...args]);
  },
  dev: async () => (await import('./tasks/dev.js')).dev(),
  e2e,
  format: () => tool('oxfmt', []),
  lint,
  test,
};

await orExit(() => {
  if (name === 'prepare') return prepare();
  const task = TASKS[name];
  if (!task) throw new CommandError(`Name a task: ${Object.keys(TASKS).join(', ')}`);
  install();
  return task();
});
