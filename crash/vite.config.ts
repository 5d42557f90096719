import { defineConfig, mergeConfig } from 'vite';
import server from '../vite.server.config.ts';

// The server is built again here with its packages inlined, which halves the time of each start.
export default mergeConfig(
  server,
  defineConfig({
    ssr: { noExternal: true, external: ['@node-rs/argon2'] },
    build: { rolldownOptions: { input: { main: 'crash/main.ts' } } },
  }),
);
