import type { InstallationOptions } from '../tasks/installation';
import { ADMIN } from './accounts';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Replaces the server with one that has fresh data. Yields what it printed. */
      startServer(options?: InstallationOptions): Chainable<string>;
      /** Stops the server and starts it on the same data. Yields what it printed. */
      restartServer(): Chainable<string>;
      /** Yields the oldest unread message that the server has sent. */
      nextMail(): Chainable<{ to: string; subject: string; text: string }>;
    }
  }
}

Cypress.Commands.addAll({
  startServer: (options = {}) =>
    cy.task('startServer', {
      ...options,
      env: { PITBOSS_ADMIN_PASSWORD: ADMIN.password, ...options.env },
    }),
  restartServer: () => cy.task('restartServer'),
  nextMail: () => cy.task('nextMail'),
});
