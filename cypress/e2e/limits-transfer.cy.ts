import { strFromU8, unzipSync } from 'fflate';

const LIMITS_OF_TARGET = '/limits?partnerId[]=4&orderBy=tableId';

const expectCount = (label: string, count: string) =>
  cy.contains('dt:not([aria-hidden=true] *)', label).next().should('have.text', count);

function importFile(text: string) {
  cy.get('input[type=file]').selectFile(
    { contents: Cypress.Buffer.from(text), fileName: 'limits.csv' },
    { force: true },
  );
  cy.contains('[role=dialog]', 'limits.csv');
  cy.contains('[role=dialog] button:not([role=tab])', /^Import$/).click();
}

it('copies limits after a preview, exports them, and imports the edited file and the whole zip', () => {
  cy.startServer({ command: 'demo' });
  cy.signIn();
  cy.openList('/limits');
  cy.clickButton('Copy limits');
  cy.choose('Source operator', 'Fjord Bet');
  cy.choose('Source tables', 'Riga Poker');
  cy.choose('Source currencies', 'EUR (Default)');
  cy.choose('Target operators', 'Midnight Sun Club');
  cy.choose('Target tables', 'Malta Poker');
  cy.choose('Target currencies', 'EUR');
  cy.choose('Target currencies', 'USD');
  cy.clickButton('Save');
  expectCount('To create', '2');
  cy.api('GET', LIMITS_OF_TARGET).its('body.items').should('be.empty');
  cy.clickButton('Apply');
  cy.expectToast('Success');
  cy.get('[role=dialog]').should('not.exist');

  cy.clickButton('Import / Export');
  cy.choose('Operators', 'Midnight Sun Club');
  cy.contains('[role=dialog] button:not([role=tab])', /^Export$/).click();
  cy.readFile(`${Cypress.config('downloadsFolder')}/Midnight Sun Club.zip`, null).then((zip) => {
    const csv = strFromU8(unzipSync(new Uint8Array(zip))['208 Malta Poker.csv']!);
    cy.openTab('Import');
    cy.choose('Operators', 'Midnight Sun Club');
    cy.choose('Tables', 'Malta Poker');
    cy.field('Rewrite existing').check();
    importFile(csv.replace('EUR;', 'XYZ;').replace('USD;0;;1;', 'USD;0;;many;'));
    cy.get('[aria-label="Invalid rows"]')
      .should('contain', 'line 2: There is no currency "XYZ"')
      .and('contain', 'line 3: Table min "many"');
    importFile(csv.replace(';2000;', ';3000;'));
  });
  cy.contains('[role=dialog] li', 'Table max 2,000 → 3,000');
  cy.clickButton('Apply');
  expectCount('Found in file', '2');
  expectCount('Updated', '1');
  expectCount('Ignored', '1');
  cy.api('GET', `${LIMITS_OF_TARGET}&currency=EUR`)
    .its('body.items.0.settings.table.max')
    .should('eq', 3000);

  const zip = `${Cypress.config('downloadsFolder')}/Midnight Sun Club.zip`;
  cy.get('input[type=file]').selectFile(zip, { force: true });
  cy.contains('[role=dialog]', 'For a whole export');
  cy.contains('[role=dialog] button:not([role=tab])', /^Import$/).click();
  cy.contains('[role=dialog] li', 'Table max 3,000 → 2,000');
});
