import { exactly, textsOf } from './matching';
import { MENU, TABS } from './menu';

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
      /** Goes to a page as a person would: by its entry in the menu, and then its tab. */
      openPage(path: string): Chainable;
    }
  }
}

const MENU_ENTRIES = `${MENU} a`;
const AT_ONCE = { waitForAnimations: false, scrollBehavior: 'center' } as const;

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

  openPage(path) {
    const tab = `${TABS} a[href="${path}"]`;
    cy.get(`${MENU_ENTRIES}[data-pages~="${path}"]`).then((entry) => {
      const isFirst = entry.attr('href') === path;
      if (isFirst || Cypress.$(tab).length === 0) cy.wrap(entry).last().click(AT_ONCE);
      if (!isFirst) cy.get(tab).click(AT_ONCE);
    });
    cy.get(`nav a[href="${path}"][aria-current=page]`);
  },
});
