import { defineConfig } from 'cypress';
import { createTasks } from './cypress/tasks/createTasks.ts';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 900,
  defaultCommandTimeout: 10_000,
  requestTimeout: 10_000,
  fixturesFolder: false,
  // Cypress would otherwise strip these from the server's policy.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
  e2e: {
    async setupNodeEvents(on, config) {
      const { baseUrl, tasks, cleanUp } = await createTasks();
      on('task', tasks);
      on('after:run', cleanUp);
      return { ...config, baseUrl };
    },
  },
});
