import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { buildId } from './scripts/tasks/buildId.js';
import { resourceModules } from './scripts/vite/resourceModules.ts';
import { sizeBudgets } from './scripts/vite/sizeBudgets.ts';
import { textsWhereUsed } from './scripts/vite/textsWhereUsed.ts';
import { withoutUnusedParts } from './scripts/vite/withoutUnusedParts.ts';

export default defineConfig({
  plugins: [
    react(),
    resourceModules(),
    textsWhereUsed(),
    withoutUnusedParts(),
    sizeBudgets([
      { name: 'Sign-in page', maxKb: 131.7, modules: [] },
      // The largest of the languages.
      { name: 'Sign-in page in Russian', maxKb: 137.2, modules: ['src/i18n/books/signIn.ru.ts'] },
      {
        name: 'First list',
        maxKb: 330,
        // With the lazy parts that the shell starts by itself.
        modules: [
          'src/AdminApp.tsx',
          'src/features/users/slots.tsx',
          'src/features/alarms/AlarmBell.tsx',
          'src/features/alarms/NewestAlarm.tsx',
          'src/api/push/follow.ts',
        ],
      },
    ]),
  ],
  define: { BUILD_ID: JSON.stringify(buildId()) },
  build: {
    outDir: 'dist/console',
    target: ['chrome120', 'edge120', 'firefox125', 'safari17.4'],
    // All of those preload modules by themselves.
    modulePreload: { polyfill: false },
    // The budgets above measure what people download, so the warning about one chunk adds nothing.
    chunkSizeWarningLimit: Infinity,
  },
});
