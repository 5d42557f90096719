import { exactly, textsOf } from './matching';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Clicks the button with this text, in the top dialog if one is open. */
      clickButton(text: string): Chainable;
      /** Fills in and sends the sign-in page's form. */
      submitSignIn(username: string, password: string): Chainable;
      logOut(): Chainable;
      expectToast(text: string): Chainable;
      /** The address and the heading. */
      expectPage(path: string, heading: string): Chainable;
      expectMenu(entries: string[]): Chainable;
      menuEntry(label: string): Chainable<JQuery>;
    }
  }
}

const MENU_ENTRIES = 'nav[aria-label="Main menu"] a';

Cypress.Commands.addAll({
  // A dialog hides all that is behind it from screen readers, and so from this.
  clickButton: (text) => cy.contains('button:not([aria-hidden=true] *)', exactly(text)).click(),

  submitSignIn(username, password) {
    cy.fill({ Username: username, Password: password });
    cy.clickButton('Sign In');
  },

  logOut() {
    cy.get('button[aria-label^="Account:"]').click();
    cy.contains('[role=menuitem]', 'Log out').click();
    cy.location('pathname').should('eq', '/login');
  },

  expectToast: (text) =>
    cy.contains('[aria-label=Notifications] [role=alert]', text).should('be.visible'),

  expectPage(path, heading) {
    cy.location('pathname').should('eq', path);
    cy.get('h1').should('have.text', heading);
  },

  expectMenu: (entries) =>
    cy.get(MENU_ENTRIES).should((links) => expect(textsOf(links)).to.deep.eq(entries)),

  menuEntry: (label) => cy.contains(MENU_ENTRIES, exactly(label)),
});
