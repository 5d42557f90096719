it('links, duplicates, saves a filter, chooses columns and exports', () => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/partners', { displayName: 'Other' });
  cy.createRecord('/partners', { displayName: 'North', notes: '=2+3' }).then(({ id }) =>
    cy.openList(`/partners?open=${id}`),
  );
  cy.contains('[role=dialog] h2', 'North');
  cy.clickButton('Cancel');
  cy.location('search').should('eq', '');
  cy.get('main').should('have.focus');

  cy.rowAction('North', 'Duplicate');
  cy.contains('[role=dialog] h2', 'Copy of North');
  cy.field('Display name')
    .should('have.value', 'North (copy)')
    .type('{selectall}North East{ctrl+enter}');
  cy.expectColumn('Notes', ['—', '=2+3', '=2+3']);
  cy.row('North').find('[aria-label=Duplicate]').should('have.focus');

  cy.field('Display name').type('north{enter}');
  cy.expectColumn('Display name', ['North', 'North East']);
  cy.clickButton('Saved filters');
  cy.field('Name of this filter').type('Northern{enter}');
  cy.clickButton('Columns');
  cy.contains('[role=dialog] label', /^Id$/).find('input').uncheck();

  cy.openList('/partners');
  cy.clickButton('Saved filters');
  cy.contains('[role=dialog] [role=button]', 'Northern').click();
  cy.expectColumn('Display name', ['North', 'North East']);
  cy.window().then((page) => cy.spy(page.URL, 'createObjectURL').as('saved'));
  cy.clickButton('Export CSV');
  cy.expectToast('Rows exported: 2');
  cy.get<sinon.SinonSpy>('@saved')
    .then((spy) => spy.lastCall.args[0].text())
    .should('match', /^Id;Display name;.*\r\n2;North;;;;;'=2\+3\r\n3;North East;;;;;'=2\+3\r\n$/);
});
