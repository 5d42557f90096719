import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { resourceModules } from './scripts/vite/resourceModules.ts';

export default defineConfig({
  plugins: [react(), resourceModules()],
  define: { BUILD_ID: JSON.stringify('dev') },
  build: { outDir: 'dist/console' },
});
