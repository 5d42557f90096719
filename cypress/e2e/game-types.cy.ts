beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.openList('/game-types');
});

it('creates, edits, sorts and removes', () => {
  cy.openCreate();
  cy.clickButton('Save');
  cy.expectFieldError('Name', 'The Name field is required');
  cy.fill({ Name: 'Dragon Tiger' });
  cy.choose('Family', 'Baccarat');
  cy.save();
  cy.row('Dragon Tiger').should('contain', '10').and('contain', 'Baccarat');

  cy.openEdit('Dragon Tiger');
  cy.fill({ Name: 'Andar Bahar' });
  cy.save();
  cy.contains('thead span', 'Name').click();
  cy.get('tbody tr').first().should('contain', 'Andar Bahar');

  cy.removeRow('Andar Bahar');
  cy.expectColumn('ID', ['2', '4', '7', '3', '8', '9', '1', '6', '5']);
});

it('asks before it drops what was typed', () => {
  cy.openCreate();
  cy.field('Name').type('Dice{esc}');
  cy.contains('Discard your changes?').should('be.visible');
  cy.clickButton('Cancel');
  cy.field('Name').should('have.value', 'Dice').type('{esc}');
  cy.clickButton('Discard');
  cy.get('[role=dialog]').should('not.exist');
});
