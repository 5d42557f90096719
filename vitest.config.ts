import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

const SAMPLE_CHECKS = '{core,domain,server}/**/*.samples.test.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // The default leaves one core idle, which on two is half of them.
      maxWorkers: '100%',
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
            exclude: [SAMPLE_CHECKS],
            setupFiles: 'server/testing/unorderedRows.ts',
          },
        },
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
