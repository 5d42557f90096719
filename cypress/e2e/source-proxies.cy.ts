beforeEach(() => {
  cy.startServer();
  cy.signIn();
  for (const name of ['Main wheel', 'Salon shoe']) {
    cy.createRecord('/sources', {
      name,
      gameType: 1,
      order: 1,
      timeout: 30,
      ip: '192.0.2.1',
      port: 4000,
    });
  }
  cy.createRecord('/source-proxies', {
    sourceId: 2,
    apiKey: 'salon-key',
    slaveId: 1,
    url: '192.0.2.8',
  });
  cy.openList('/source-proxies');
});

it('creates, edits, filters and removes', () => {
  cy.openCreate();
  cy.choose('Source', 'Main wheel');
  cy.fill({ 'API key': 'wheel-key', 'Slave ID': 'two', 'URL/IP': '192.0.2.9' });
  cy.clickButton('Save');
  cy.expectFieldError('Slave ID', 'number');
  cy.fill({ 'Slave ID': '2' });
  cy.save();
  cy.expectColumn('Source Name', ['Salon shoe', 'Main wheel']);

  cy.choose('Source', 'Main wheel');
  cy.search();
  cy.openEdit('Main wheel');
  cy.fill({ 'URL/IP': 'relay.example.com' });
  cy.save();
  cy.expectColumn('URL', ['relay.example.com']);

  cy.removeRow('Main wheel');
  cy.resetFilters();
  cy.expectColumn('Source Name', ['Salon shoe']);
});

it('masks the API key, and keeps it out of the address and the storage', () => {
  cy.createRecord('/source-proxies', {
    sourceId: 1,
    apiKey: 'wheel-key',
    slaveId: 2,
    url: '192.0.2.9',
  });
  cy.fill({ 'API key': 'wheel-key' });
  cy.search();
  cy.expectColumn('Source Name', ['Main wheel']);
  cy.url().should('not.contain', 'wheel-key');
  cy.getAllLocalStorage().then(JSON.stringify).should('not.contain', 'wheel-key');

  cy.row('Main wheel').should('not.contain', 'wheel-key');
  cy.rowAction('Main wheel', 'Reveal');
  cy.row('Main wheel').should('contain', 'wheel-key');
});
