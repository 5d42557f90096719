import type { Controls } from '../../simulator/controls';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Yields the state of the demo's simulator, as it is now: an assertion does not ask again. */
      simulator(): Chainable<Controls['state']['answer']>;
      /** Makes one of the control calls in docs/developers/testing.md, and yields its answer. */
      simulator<Name extends keyof Controls>(
        name: Name,
        body?: Controls[Name]['body'],
      ): Chainable<Controls[Name]['answer']>;
    }
  }
}

Cypress.Commands.add('simulator', (name: keyof Controls = 'state', body = {}) =>
  cy
    .task<string>('simulatorUrl', null, { log: false })
    .then((url) =>
      name === 'state'
        ? cy.request(`${url}/control/state`)
        : cy.request('POST', `${url}/control/${name}`, body),
    )
    .its('body', { log: false }),
);
