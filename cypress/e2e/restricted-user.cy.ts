const CLOSED_PAGES = ['/users', '/proxies', '/source-proxies', '/game-types'];

beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/proxies', { proxyId: 7, source: 'wss://proxy.example.com', type: 1 });
  cy.createUser({ username: 'studio', allowedPages: ['/sources'] });
  cy.signIn('studio');
});

it('is offered only the allowed page in the menu', () => {
  cy.visit('/');
  cy.expectPage('/sources', 'Sources');
  cy.expectMenu(['Sources']);
});

it('is sent back from a typed address', () => {
  for (const page of CLOSED_PAGES) {
    cy.visit(page);
    cy.expectPage('/sources', 'Sources');
  }
});

it('is refused by the API', () => {
  cy.api('GET', '/sources').its('status').should('eq', 200);
  const refused = [
    ['GET', '/users'],
    ['GET', '/users/1'],
    ['POST', '/users', { username: 'second', type: 1, password: 'Second-pass-1' }],
    ['PUT', '/users/2', { allowedPages: null }],
    ['GET', '/source-proxies'],
    ['POST', '/proxies', { proxyId: 8, source: 'wss://other.example.com', type: 1 }],
    ['PUT', '/proxies/7', { source: 'wss://other.example.com' }],
    ['DELETE', '/proxies/7'],
    ['POST', '/game-types', { name: 'Dice' }],
  ] as const;
  for (const [method, path, body] of refused) {
    cy.api(method, path, body).its('status').should('eq', 403);
  }
});

it('can still fill the selects of the allowed page', () => {
  cy.openList('/sources');
  cy.openCreate();
  cy.fill({ Name: 'Main wheel', Order: '1', Timeout: '30', 'Proxy port': '9000' });
  cy.choose('Game Type', 'Baccarat');
  cy.choose('Proxy', '7');
  cy.save();
  cy.expectColumn('Game Type', ['Baccarat']);
});
