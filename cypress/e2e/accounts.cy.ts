import { TOTP } from 'otpauth';
import { ADMIN } from '../support/accounts';

const STEP_MS = 30_000;

function enterCode(code: string) {
  cy.fill({ 'Authenticator code': code });
  cy.clickButton('Confirm');
}

function signInWith(code: string) {
  cy.logOut();
  cy.submitSignIn(ADMIN.username, ADMIN.password);
  enterCode(code);
}

it('sets up an authenticator, and signs in with its code and with a recovery code', () => {
  cy.startServer();
  cy.signIn();
  cy.visit('/profile');
  cy.clickButton('Set up');
  cy.fill({ 'Current password': ADMIN.password });
  cy.clickButton('Continue');

  cy.get('[role=dialog] code').then((key) => {
    const authenticator = new TOTP({ secret: key.text().replaceAll(' ', '') });
    cy.fill({ 'Authenticator code': authenticator.generate() });
    cy.clickButton('Turn on');
    cy.get('[aria-label="Recovery codes"] li').then((items) => {
      const recoveryCode = items.first().text();
      cy.clickButton('I have saved them');
      cy.contains('10 recovery codes left').should('be.visible');

      // The present code is spent, and the next one is already accepted.
      const code = authenticator.generate({ timestamp: Date.now() + STEP_MS });
      signInWith(code);
      cy.expectPage('/overview', 'Overview');

      signInWith(code);
      cy.expectToast('The code is wrong, or was already used');
      enterCode(recoveryCode);
    });
  });

  cy.expectPage('/overview', 'Overview');
  cy.openPage('/users');
  cy.contains('tr', 'admin').should('contain', 'Authenticator on');
  cy.get('button[aria-label^="Account:"]').click();
  cy.contains('[role=menuitem]', 'Profile').click();
  cy.contains('9 recovery codes left').should('be.visible');
});
