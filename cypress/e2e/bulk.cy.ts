const choose = (text: string) =>
  cy
    .get('[role=dialog] input[type=file]')
    .selectFile({ contents: Cypress.Buffer.from(text), fileName: 'partners.csv' }, { force: true });

it('imports a file, edits and removes in bulk, and takes its own export for no change', () => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/partners', { displayName: 'South', notes: 'Stays' });
  cy.openList('/partners');

  cy.clickButton('Import');
  choose('Id;Company\n40;North One\n;No');
  cy.choose('Company', 'Display name');
  cy.clickButton('Preview');
  cy.contains('[role=dialog] tr', 'Column "Company"').should('contain', 'at least 3 characters');
  choose('Id;Company\n40;North One\n;North Two');
  cy.contains('[role=dialog] tr', 'Column "Company"').should('not.exist');
  cy.clickButton('Preview');
  cy.clickButton('Apply');
  cy.expectColumn('Id', ['1', '40', '41']);

  cy.field('Display name').type('north{enter}');
  cy.expectColumn('Display name', ['North One', 'North Two']);
  cy.get('[aria-label="Select North One"]').check();
  cy.clickButton('Select all 2 that match');
  cy.get('[aria-label="Select North Two"]').should('be.checked');
  cy.get('[aria-label="Selected rows"]').contains('button', 'Edit').click();
  cy.field('Add a field to change').click();
  cy.contains('[role=option]', /^Notes$/).click();
  cy.focused().type('Moved in');
  cy.clickButton('Preview');
  cy.clickButton('Apply');
  cy.expectColumn('Notes', ['Moved in', 'Moved in']);

  cy.window().then((page) => cy.spy(page.URL, 'createObjectURL').as('saved'));
  cy.clickButton('Export CSV');
  cy.expectToast('Rows exported: 2');
  cy.clickButton('Import');
  cy.get<sinon.SinonSpy>('@saved')
    .then((spy) => spy.lastCall.args[0].text())
    .then(choose);
  cy.clickButton('Preview');
  cy.contains('[role=dialog]', 'This file changes nothing.');
  cy.clickButton('Back');
  cy.clickButton('Cancel');

  cy.get('[aria-label="Select this page"]').check();
  cy.get('[aria-label="Selected rows"]').contains('button', 'Remove').click();
  cy.field('Type 2 to confirm').type('2');
  cy.clickButton('Apply');
  cy.expectColumn('Display name', []);
  cy.resetFilters();
  cy.expectColumn('Notes', ['Stays']);
});
