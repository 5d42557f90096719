import { ADMIN } from '../support/accounts';

const IDLE_SECONDS = 12;
const UNTIL_IDLE = { timeout: IDLE_SECONDS * 2000 };

it('warns, logs out, says why, and returns to the page after the next sign-in', () => {
  cy.startServer({ env: { PITBOSS_IDLE_SECONDS: String(IDLE_SECONDS) } });
  cy.intercept('GET', '/api/v1/proxies*').as('list');
  cy.visit('/proxies');
  cy.submitSignIn(ADMIN.username, ADMIN.password);
  cy.wait('@list').its('request.headers.authorization').as('authorization', { type: 'static' });

  cy.contains('You will be logged out in', UNTIL_IDLE).should('be.visible');
  cy.location('pathname', UNTIL_IDLE).should('eq', '/login');
  cy.expectToast('You were logged out because you were inactive');

  cy.submitSignIn(ADMIN.username, ADMIN.password);
  cy.expectPage('/proxies', 'Proxy');
  cy.contains('You were logged out').should('not.exist');

  cy.get('@authorization')
    .then((authorization) =>
      cy.request({ url: '/api/v1/users/me', headers: { authorization }, failOnStatusCode: false }),
    )
    .its('status')
    .should('eq', 401);
});
