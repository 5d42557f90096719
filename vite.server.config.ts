import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/server',
    target: 'node20',
    sourcemap: true,
    rolldownOptions: {
      input: { cli: 'server/cli.ts', 'sqlite-worker': 'server/db/sqlite-worker.js' },
      // One flat folder, so that the worker sits beside whichever chunk starts it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
