const ADD = 'Add to SoftSwiss Currencies';

const chooseFile = (text: string) =>
  cy
    .get('[role=dialog] input[type=file]')
    .selectFile({ contents: Cypress.Buffer.from(text), fileName: 'list.xml' }, { force: true });

// Tomorrow, so that the file is not older than a rate typed in the test, even at midnight.
const DAY = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);

const ecb = (usd: string) => `<Envelope><Cube><Cube time="${DAY}">
  <Cube currency="USD" rate="${usd}"/>
  <Cube currency="IDR" rate="20000"/>
</Cube></Cube></Envelope>`;

beforeEach(() => {
  cy.startServer();
  cy.signIn();
});

it('creates, edits, filters and removes currencies, with a multiplier', () => {
  cy.openList('/currencies');
  cy.clickButton('Create');
  cy.clickButton('Save');
  cy.expectFieldError('In Euro', 'The In Euro field is required');
  cy.fill({ 'Full name': 'Bitcoin', Code: 'BTC', 'In Euro': '2,5' });
  cy.choose('Type', 'Crypto');
  cy.save();

  cy.clickButton('Create');
  cy.fill({ 'Full name': 'Satoshi', Code: 'SAT' });
  cy.choose('Update Type', 'Multiplier');
  cy.choose('Base currency', 'BTC');
  cy.fill({ Multiplier: '0.00000001' });
  cy.field('In Euro').should('be.disabled').and('have.value', '0.000000025');
  cy.save();

  cy.rowAction('Bitcoin', 'Edit');
  cy.field('Code').should('be.disabled');
  cy.fill({ 'In Euro': '143.48' });
  cy.save();
  cy.expectColumn('In Euro', ['143.48', '1.00', '0.00000143']);

  cy.choose('Update Types', 'Manual');
  cy.choose('Types', 'Crypto');
  cy.search();
  cy.expectColumn('Code', ['BTC']);
  cy.resetFilters();

  cy.rowAction('Satoshi', ADD);
  cy.row('Satoshi').find(`[aria-label="${ADD}"]`).should('not.exist');
  cy.api('GET', '/softswiss-currencies/SAT').its('body.baseSymbol').should('eq', 'BTC');

  cy.rowAction('Bitcoin', 'Remove');
  cy.clickButton('Remove');
  cy.expectToast('It is used by Currencies (1: SAT)');
  cy.clickButton('Cancel');
  cy.removeRow('Satoshi');
  cy.expectColumn('Code', ['BTC', 'EUR']);
});

it('previews a file of rates, and imports it once it is sound', () => {
  cy.createRecord('/currencies', { code: 'USD', fullName: 'Dollar', toEUR: 0.9 });
  cy.openList('/currencies');
  cy.clickButton('Import xml/json');
  chooseFile(ecb('many'));
  cy.contains('[role=dialog] tr', 'The rate "many" must be a number above 0');
  cy.contains('[role=dialog] button', /^Import$/).should('be.disabled');

  chooseFile(ecb('2'));
  cy.contains('1 rate moves by more than 20%');
  cy.contains('[role=dialog] tr', '0.9 → 0.5').should('contain', '-44.4%');
  cy.api('PUT', '/currencies/USD', { toEUR: 0.55 });
  cy.clickButton('Import');
  cy.contains(
    '[role=dialog] [role=alert]',
    'The data changed since the preview, so nothing was saved',
  );
  cy.contains('[role=dialog] tr', '0.55 → 0.5');
  cy.clickButton('Import');
  cy.expectToast('Import completed');
  cy.expectColumn('In Euro', ['1.00', '0.00005', '0.50']);
});

it("imports, creates, searches, edits and removes the aggregator's currencies", () => {
  cy.openList('/softswiss-currencies');
  cy.contains('Empty results');
  cy.clickButton('Import xml/json file');
  chooseFile('<list><currency symbol="ALL" name="Lek" number="008"/></list>');
  cy.contains('[role=tab]', 'New (1)');
  cy.clickButton('Import');
  cy.expectToast('Import completed');
  cy.expectColumn('Number', ['008']);

  cy.intercept('POST', '/api/v1/softswiss-currencies').as('create');
  cy.clickButton('Create');
  cy.fill({ Name: 'Dinar', Symbol: 'KWD', Number: '414', 'Fraction digits': '3' });
  cy.save();
  cy.wait('@create').its('request.body').should('deep.equal', {
    name: 'Dinar',
    symbol: 'KWD',
    baseSymbol: null,
    number: 414,
    units: 3,
  });

  cy.fill({ Search: 'dinar' });
  cy.expectColumn('Symbol', ['KWD']);
  cy.rowAction('KWD', 'Edit');
  cy.field('Symbol').should('be.disabled');
  cy.fill({ Name: 'Kuwaiti Dinar' });
  cy.save();
  cy.removeRow('Kuwaiti Dinar');
  cy.contains('Empty results');
});
