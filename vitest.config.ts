import { availableParallelism } from 'node:os';
import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

const SAMPLE_CHECKS = '{core,domain,server}/**/*.samples.test.ts';

/** The exhaustive tests, which `npm test` leaves to `npm test -- --project long` and to CI. */
const LONG = [
  // These start and kill processes.
  'server/{cli,db/secretKeys,features/pull/command,features/change-requests/once}',
  'server/{resilience/*,engine/outbox/kill}',
  'simulator/crash',
  // These try something on every route or operation.
  'server/**/{everyOperation,everyRoute,leastPrivilege,narrowedReading,badInput}',
  // These open the data of every format, or start again for every change to a declaration.
  'server/{backup/dataSets,db/renamedFields,db/laterRelease}',
].map((files) => `${files}.test.ts`);

const ON_SERVER = { setupFiles: 'server/testing/unorderedRows.ts' };

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // Tests often wait, for a thread or a timer, and one more worker fills those waits.
      maxWorkers: availableParallelism() + 1,
      silent: 'passed-only',
      // Loading the libraries anew for each file would take as long as the tests.
      isolate: false,
      testTimeout: 60_000,
      hookTimeout: 30_000,
      // Generous, so that a busy machine is slow rather than red. The default is one second.
      expect: { poll: { timeout: 30_000 } },
      projects: [
        // These read public files that are not part of the project.
        ...(process.env.SAMPLES_DIR
          ? [{ extends: true as const, test: { name: 'samples', include: [SAMPLE_CHECKS] } }]
          : []),
        {
          extends: true,
          test: {
            name: 'server',
            include: ['{core,domain,resources,server,simulator,scripts}/**/*.test.ts'],
            exclude: [SAMPLE_CHECKS, ...LONG],
            ...ON_SERVER,
          },
        },
        { extends: true, test: { name: 'long', include: LONG, ...ON_SERVER } },
        {
          extends: true,
          test: {
            name: 'console',
            include: ['src/**/*.test.{ts,tsx}'],
            environment: 'jsdom',
            // Rendering leaves much short-lived garbage.
            execArgv: ['--max-semi-space-size=64'],
            setupFiles: 'src/testing/setup.ts',
          },
        },
      ],
    },
  }),
);
