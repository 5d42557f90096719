import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      testTimeout: 30_000,
      hookTimeout: 30_000,
      projects: [
        {
          extends: true,
          test: {
            name: 'server',
            isolate: false,
            include: ['{core,resources,server,scripts}/**/*.test.ts'],
          },
        },
        {
          extends: true,
          test: {
            name: 'console',
            include: ['src/**/*.test.{ts,tsx}'],
            environment: 'jsdom',
            setupFiles: 'src/testing/setup.ts',
          },
        },
      ],
    },
  }),
);
