import { expectNoFaults, inspect } from './accessibility';
import { inspectDialog } from './accessibilityDialogs';
import { jumpTo } from './palette';

export function inspectSkipLink() {
  inspect('/no-such-page');
  const tabTo = (text: string) => {
    cy.press(Cypress.Keyboard.Keys.TAB);
    cy.focused().should('have.text', text).and('have.css', 'outline-style', 'solid');
  };
  tabTo('Skip to content');
  cy.focused().should('be.visible').click();
  tabTo('Home');
  expectNoFaults();
}

/** The demo has open alarms within a minute of its start. */
export function inspectAlarms() {
  const acknowledge = () => cy.contains('main li button', 'Acknowledge', { timeout: 60_000 });
  cy.get('header a[href="/alarms"]').last().click();
  acknowledge();
  inspect('Alarms');
  inspectDialog('Alarms, Acknowledge', acknowledge());
  expectNoFaults();
}

export function inspectRound() {
  const evidence = () => cy.contains('main button', 'Evidence');
  jumpTo('demo-canceled', 'demo-canceled');
  evidence();
  inspect('A round');
  inspectDialog('A round, Evidence', evidence());
  expectNoFaults();
}
