// The example of docs/developers/adding-an-entity.md, added to a copy of the project as its only change.
let project: string;

before(() => {
  cy.task<string>('buildWithExample', null, { timeout: 300_000 }).then((folder) => {
    project = folder;
  });
});

beforeEach(() => {
  cy.startServer({ project });
  cy.signIn();
});

it('gets a menu entry, a list, a validated form and a table', () => {
  cy.createRecord('/tables', {
    tableId: 101,
    name: 'Gold wheel',
    gameType: 1,
    options: { isLeft: true },
  });
  cy.createRecord('/studios', { name: 'Old hall', status: 'closed' });
  cy.visit('/');
  cy.openPage('/studios');
  cy.expectPage('/studios', 'Studios');
  cy.get('[aria-label="Keep in Favourites"]').click();
  cy.contains('nav li a', 'Studios').find('svg');

  cy.openList('/studios');
  cy.openCreate();
  cy.contains('[role=dialog]', 'Create studio');
  cy.field('Status').should('have.value', 'Open');
  cy.fill({ Name: 'No', Seats: '0' });
  cy.clickButton('Save');
  cy.expectFieldError('Name', 'The Name field must be at least 3 characters');
  cy.expectFieldError('Seats', 'The Seats field must be 1 or more');
  cy.fill({ Name: 'North hall', Seats: '12' });
  cy.choose('Tables', 'Gold wheel');
  cy.save();

  cy.restartServer();
  cy.openList('/studios');
  cy.expectColumn('Name', ['Old hall', 'North hall']);
  cy.choose('Status', 'Open');
  cy.search();
  cy.expectColumn('Seats', ['12']);
  cy.api('GET', '/studios/2').its('body.tables').should('deep.eq', [101]);

  cy.contains('button', 'Import');
  cy.get('[aria-label="Select North hall"]').check();
  cy.get('[aria-label="Selected rows"]').contains('button', 'Edit').click();
  cy.field('Add a field to change').click();
  cy.contains('[role=option]', /^Seats$/).click();
  cy.focused().type('20{enter}');
  cy.clickButton('Apply');
  cy.expectColumn('Seats', ['20']);
});

it('gets routes with the same validation', () => {
  cy.api('POST', '/studios', { name: 'No', status: 'open' }).should(({ status, body }) => {
    expect(status).to.eq(400);
    expect(body.errors).to.deep.eq({ name: 'The Name field must be at least 3 characters' });
  });
  cy.api('GET', '/studios').its('body.pagination.totalCount').should('eq', 0);

  cy.createRecord('/studios', { name: 'North hall' }).its('status').should('eq', 'open');
  cy.api('POST', '/studios', { name: 'north HALL' }).its('status').should('eq', 409);
  cy.api('PUT', '/studios/1', { seats: 8 })
    .its('body')
    .should('include', { name: 'North hall', seats: 8 });
  cy.api('DELETE', '/studios/1').its('isOkStatusCode').should('eq', true);
  cy.api('GET', '/studios/1').its('status').should('eq', 404);
});

it('gets a page right', () => {
  cy.createUser({ username: 'with', allowedPages: ['/studios'] });
  cy.createUser({ username: 'without', allowedPages: ['/sources'] });
  cy.signIn('with');
  cy.api('GET', '/studios').its('status').should('eq', 200);
  cy.signIn('without');
  cy.api('GET', '/studios').its('status').should('eq', 403);
});

it('gets OpenAPI', () => {
  cy.api('GET', '/openapi.json')
    .its('body.paths')
    .should((paths) => {
      expect(paths['/api/v1/studios']).to.have.keys('get', 'post');
      expect(paths['/api/v1/studios/{id}']).to.have.keys('get', 'put', 'delete');
      const { schema } = paths['/api/v1/studios'].post.requestBody.content['application/json'];
      expect(schema.properties.name).to.include({ type: 'string', minLength: 3 });
    });
});
