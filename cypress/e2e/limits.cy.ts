const expectTableMax = (operatorId: number, currency: string, max: number) =>
  cy
    .api('GET', `/table-limits?operatorId=${operatorId}&tableId=101&currency=${currency}`)
    .its('body.table.max')
    .should('eq', max);

beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/tables', { tableId: 101, name: 'Riga', gameType: 4 });
  cy.createRecord('/currencies', { code: 'JPY', fullName: 'Yen', toEUR: 0.005, fractionDigits: 0 });
  cy.createRecord('/partners', { displayName: 'Northlight' });
  cy.createRecord('/operators', { name: 'Aurora', partnerGroupId: 1 });
  cy.createRecord('/operators', { name: 'Borealis' });
});

it('creates, edits, filters and removes limits', () => {
  cy.api('GET', '/limits/type/4').then(({ body: settings }) =>
    cy.createRecord('/limits', { partnerId: 2, tableId: 101, currency: 'EUR', settings }),
  );
  cy.openList('/limits');
  cy.openCreate();
  cy.choose('Operator', 'Aurora');
  cy.choose('Currency', 'JPY');
  cy.choose('Table ID', '101 Riga');
  cy.field('Table max').should('have.value', '2000000').parent().should('contain', '€10,000');
  cy.save();

  cy.openEdit('Aurora');
  cy.fill({ 'Table max': '900000' });
  cy.clickButton('Save');
  cy.expectFieldError('Player max', 'Player max 1000000 is above Table max 900000');
  cy.field('Player max').should('be.focused');
  cy.openTab('Table');
  cy.fill({ 'Table max': '3000000' });
  cy.save();
  expectTableMax(1, 'JPY', 3_000_000);

  cy.openEdit('Borealis');
  cy.clickButton('JSON');
  cy.fillJson('settings', '{"table":');
  cy.contains('The Value must be a valid json string');
  cy.clickButton('Cancel');
  cy.clickButton('Discard');
  cy.get('[role=dialog]').should('not.exist');

  cy.choose('Partner', 'Northlight');
  cy.search();
  cy.expectColumn('Operator', ['Aurora']);
  cy.clickButton('Remove All (1)');
  cy.contains('[role=dialog]', 'Partner: Northlight');
  cy.contains('[role=dialog] button', /^Remove$/).should('be.disabled');
  cy.get('[role=dialog] input[inputmode=numeric]').type('1');
  cy.contains('[role=dialog] button', /^Remove$/).click();
  cy.contains('There are no records to show');
  cy.resetFilters();
  cy.expectColumn('Operator', ['Borealis']);
});

it('makes limits from a template, and changes them with it after a preview', () => {
  cy.openList('/limits-templates');
  cy.openCreate();
  cy.fill({ Name: 'Standard' });
  for (const currency of ['EUR', 'JPY']) {
    cy.clickButton('Add limit');
    cy.choose('Table', 'Riga');
    cy.choose('Currency', currency);
    cy.field('Table max');
  }
  cy.clickButton('Save Template');
  cy.expectColumn('Limits', ['2']);

  cy.openList('/limits');
  cy.openCreate();
  cy.choose('Operator', 'Aurora');
  cy.choose('Template', 'Standard');
  cy.contains('It has 2 limits');
  cy.clickButton('Save');
  cy.contains('dt', 'To create').next().should('have.text', '2');
  cy.api('GET', '/limits').its('body.items').should('be.empty');
  cy.clickButton('Apply');
  cy.expectColumn('Currency', ['EUR', 'JPY']);

  cy.openList('/limits-templates');
  cy.openEdit('Standard');
  cy.fill({ 'Table max': '12000' });
  cy.clickButton('Save Template');
  cy.contains('[role=dialog]', 'Apply').should('contain', 'Table max').and('contain', 'Aurora');
  expectTableMax(1, 'EUR', 10_000);
  cy.clickButton('Apply');
  cy.get('[role=dialog]').should('not.exist');
  expectTableMax(1, 'EUR', 12_000);

  cy.rowAction('Standard', 'Remove');
  cy.clickButton('Remove');
  cy.expectToast('This template cannot be removed');
});

it('caps what is worth too much, and still tells what the limit was before', () => {
  cy.api('GET', '/limits/type/4?currency=JPY').then(({ body: settings }) =>
    cy.createRecord('/limits', { partnerId: 1, tableId: 101, currency: 'JPY', settings }),
  );
  cy.openList('/limits');
  cy.fill({ 'Table max from (€)': '8000' });
  cy.clickButton('Adjust amounts');
  cy.clickButton('Preview');
  cy.contains('[role=dialog]', '2,000,000 → 1,600,000');
  cy.api('GET', '/audit?resource=limits').its('body.items.0.at').as('before', { type: 'static' });
  cy.clickButton('Apply');
  cy.contains('td', '1,600,000').should('contain', '€8,000');

  cy.get('@before').then((asOf) =>
    cy.visit(`/limits?filter=${encodeURIComponent(JSON.stringify({ partnerId: [1], asOf }))}`),
  );
  cy.contains('These are the limits as they stood on');
  cy.contains('td', '2,000,000').should('contain', '€10,000');
});
