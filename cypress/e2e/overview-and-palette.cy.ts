import { jumpTo } from '../support/palette';

const card = (name: string) => cy.get(`main section[aria-label="${name}"]`);

it('ticks off a first step', () => {
  cy.startServer();
  cy.signIn();
  cy.visit('/overview');
  card('The first hour').should('contain', '0 of 7 done');
  card('Tables').should('not.exist');
  card('The first hour').contains('a', 'Operators').click();
  cy.expectPage('/operators', 'Operators');
  cy.openCreate();
  cy.fill({ Name: 'First casino' });
  cy.clickButton('Save');
  cy.expectToast('Success');

  jumpTo('over', 'Overview');
  card('The first hour').contains('a', 'Operators').should('contain', 'Done');
  card('Latest changes').should('contain', 'First casino');
});

it('follows the floor, and jumps to records and deliveries', () => {
  cy.startServer({ command: 'demo' });
  cy.signIn();
  cy.api('PUT', '/tables/104/closeHand').its('status').should('eq', 200);
  cy.visit('/overview');
  card('Tables').should('contain', '1 closed').find('li').first().should('contain', '104');
  card('Aggregators').should('contain', '2 of 3 active');
  card('Undelivered grants')
    .contains('a', /Wazdan.*Unknown/)
    .click();
  cy.contains('[role=dialog] button', 'Settle');
  cy.clickButton('Close');

  jumpTo('rio roy', 'Rio Royale');
  cy.expectPage('/operators/7', 'Operators');
  cy.contains('main h2', 'Rio Royale');

  cy.simulator('outage', { system: 'engine', mode: 'nonsense' });
  cy.openPage('/overview');
  card('Tables').should('contain', 'Unknown').and('not.contain', 'closed');
  card('Latest changes').should('contain', 'Riga Baccarat');
});
