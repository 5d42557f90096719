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
      { name: 'Sign-in page', maxKb: 150, modules: [] },
      // The largest of the languages.
      { name: 'Sign-in page in Russian', maxKb: 150, modules: ['src/i18n/books/signIn.ru.ts'] },
      {
        name: 'First list',
        maxKb: 420,
        modules: ['src/AdminApp.tsx', 'src/crud/ResourcePage.tsx', 'src/features/users/slots.tsx'],
      },
    ]),
  ],
  define: { BUILD_ID: JSON.stringify(buildId()) },
  // The budgets above measure what people download, so the warning about one chunk adds nothing.
  build: { outDir: 'dist/console', chunkSizeWarningLimit: Infinity },
});
