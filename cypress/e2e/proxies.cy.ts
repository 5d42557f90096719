const createProxy = (proxyId: number) =>
  cy.createRecord('/proxies', { proxyId, source: `wss://proxy${proxyId}.example.com`, type: 1 });

beforeEach(() => {
  cy.startServer();
  cy.signIn();
});

it('creates, edits, sorts and removes', () => {
  createProxy(20);
  cy.openList('/proxies');
  cy.openCreate();
  cy.fill({ 'Proxy ID': '20', Source: 'proxy.example.com' });
  cy.clickButton('Save');
  cy.expectFieldError('Source', 'URL');
  cy.fill({ Source: ' wss://proxy.example.com ' });
  cy.saveRefused(409);
  cy.expectFieldError('Proxy ID', 'already');
  cy.fill({ 'Proxy ID': '3' });
  cy.save();
  cy.expectColumn('Source', ['wss://proxy20.example.com', 'wss://proxy.example.com']);

  cy.sortBy('Proxy ID');
  cy.openEdit('wss://proxy.example.com');
  cy.field('Proxy ID').should('be.disabled');
  cy.fill({ Source: 'wss://moved.example.com' });
  cy.save();
  cy.expectColumn('Source', ['wss://moved.example.com', 'wss://proxy20.example.com']);

  cy.removeRow('wss://moved.example.com');
  cy.expectColumn('Proxy ID', ['20']);
});

it('shows the page before when the only row of the last page is removed', () => {
  const ids = Cypress._.range(1, 12);
  for (const id of ids) createProxy(id);
  cy.openList('/proxies');
  cy.get('button[aria-label="Page 2"]').click();
  cy.expectColumn('Proxy ID', ['11']);
  cy.removeRow('11');
  cy.expectColumn('Proxy ID', ids.slice(0, 10).map(String));
});

it('says what still uses a proxy, and keeps it', () => {
  createProxy(7);
  cy.createRecord('/sources', {
    name: 'Main wheel',
    gameType: 1,
    order: 1,
    timeout: 30,
    proxy: 7,
    proxyPort: 9000,
  });
  cy.openList('/proxies');
  cy.rowAction('7', 'Remove');
  cy.contains('[role=dialog]', 'Confirm remove?');
  cy.clickButton('Remove');
  cy.expectToast('This proxy cannot be removed. It is used by');
  cy.api('GET', '/proxies/7').its('status').should('eq', 200);
});
