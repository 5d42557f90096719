import { jumpTo } from '../support/palette';

const inDialog = (button: string) => cy.contains('[role=dialog] button:enabled', button).click();

before(() => cy.startServer({ command: 'demo' }));
beforeEach(() => cy.signIn());

it('goes from a round id to its evidence pack, and on to erasing its player after a hold', () => {
  cy.visit('/proxies');
  jumpTo('demo-unanswered', 'demo-unanswered');
  cy.contains('main', 'Debit without an answer');
  cy.clickButton('Evidence');
  cy.clickButton('Save pack');
  cy.contains('[role=dialog]', 'Saved as');
  const file = `${Cypress.config('downloadsFolder')}/evidence_demo-unanswered_000417.zip`;
  cy.readFile(file, null)
    .then((zip) => crypto.subtle.digest('SHA-256', new Uint8Array(zip)))
    .then((digest) => {
      const hash = Cypress.Buffer.from(digest).toString('hex');
      cy.contains('[role=dialog]', hash);
      cy.api('GET', '/audit?action=export').its('body.items.0.key').should('eq', hash);
    });
  cy.clickButton('Close');

  cy.contains('main td a', '000417').click();
  cy.contains('main h2', 'Ana');
  cy.contains('main', 'My bet left my balance');
  cy.clickButton('Hold');
  cy.fill({ Reason: 'Dispute' });
  inDialog('Hold');
  cy.contains('main button:disabled', 'Erase…');
  cy.clickButton('Release hold');
  inDialog('Release hold');
  cy.contains('main button:enabled', 'Erase…').click();
  cy.contains('[role=dialog]', 'Their chat messages');
  cy.fill({ Reason: 'Asked for', 'Type the player ID to confirm': '000417' });
  inDialog('Erase for good');
  cy.contains('main', 'were erased');
  cy.get('main').should('contain', '[erased]').and('not.contain', 'My bet left my balance');
});

it("cancels a campaign's grants, which gives back what was not played", () => {
  cy.visit('/campaigns/1');
  cy.contains('main', '107.00 EUR spent of 250.00 EUR');
  cy.clickButton('Cancel all that can still be canceled');
  cy.contains('[role=dialog] button:enabled', /^Cancel \d+ grants$/).click();
  cy.contains('[role=dialog]', 'Canceled');
  cy.clickButton('Close');
  cy.get('main').should('contain', 'spent of 250.00 EUR').and('not.contain', '107.00 EUR');
});
