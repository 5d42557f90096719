import { FAMILY_DEFAULTS } from '../../domain/limits/limit';
import { exactly, textsOf } from '../support/matching';

const RATES = {
  AUD: [0.6012, 2],
  BRL: [0.1634, 2],
  BTC: [78_450.5, 8],
  CAD: [0.6587, 2],
  CHF: [1.0642, 2],
  GBP: [1.1783, 2],
  IDR: [0.00005614, 2],
  JPY: [0.006127, 0],
  KWD: [2.975, 3],
  NOK: [0.08563, 2],
  TRY: [0.02318, 2],
  USD: [0.9137, 2],
};
// One is left out, so that "Select all" is no short cut.
const WANTED = ['EUR', ...Object.keys(RATES).filter((code) => code !== 'CHF')];
const TABLES = Cypress._.range(101, 141);
const BACCARAT = 4;

// The rates are 163.2, 0.336 and 0.0000127, so the multipliers are 200, 0.25 and 0.00001.
const EXPECTED = {
  JPY: { table: ['200', '2,000,000'], chips: '200 1,000 5,000 20,000 100,000 200,000' },
  KWD: { table: ['0.25', '2,500'], chips: '0.25 1.25 6.25 25 125 250' },
  BTC: { table: ['0.00001', '0.1'], chips: '0.00001 0.00005 0.00025 0.001 0.005 0.01' },
};

const cell = (table: number, currency: string) =>
  cy.get(`td[aria-label^="Table ${table}, ${currency}:"]`);

const expectTexts = (elements: Cypress.Chainable<JQuery>, texts: string[]) =>
  elements.should((found) => expect(textsOf(found)).to.deep.eq(texts));

const expectTotals = (inOrder: number, missing: number) =>
  expectTexts(cy.get('[aria-label=Totals] li'), [
    `${inOrder} in order`,
    '0 suspicious',
    `${missing} missing`,
  ]);

const checked = (tab: string) =>
  cy.contains('section[aria-label=Default] dt', exactly(tab)).next().find('dd');

/** With the mouse alone: `cy.choose` also leaves the field, which would cost a user a click. */
function pick(label: string, option: string) {
  cy.field(label).click();
  cy.contains('[role=option]', option).click();
}

function previewAndApply() {
  cy.clickButton('Preview');
  cy.clickButton('Apply');
  cy.get('[role=dialog]').should('not.exist');
}

before(() => {
  cy.startServer();
  cy.signIn();
  for (const [code, [toEUR, fractionDigits]] of Object.entries(RATES)) {
    cy.createRecord('/currencies', { code, fullName: code, toEUR, fractionDigits });
  }
  for (const name of ['Source', 'Newcomer', 'Latecomer']) cy.createRecord('/operators', { name });
  for (const tableId of TABLES) {
    cy.createRecord('/tables', { tableId, name: `Table ${tableId}`, gameType: BACCARAT });
  }
  cy.createRecord('/limits', {
    partnerId: 1,
    tableId: 101,
    currency: 'EUR',
    settings: FAMILY_DEFAULTS.baccarat,
  });
  cy.createRecord('/limits/copy', {
    fromOperator: 1,
    fromTables: [101],
    fromCurrencies: ['EUR'],
    toOperators: [1],
    toTables: TABLES.slice(1),
    toCurrencies: ['EUR'],
  });
});

it('gives a new operator 40 tables in 12 currencies in at most 20 clicks', () => {
  let clicks = 0;
  cy.signIn();
  cy.visit('/', {
    onBeforeLoad: (page) => page.addEventListener('click', () => clicks++, { capture: true }),
  });
  cy.openPage('/limits');
  cy.clickButton('Derive currency');
  pick('Source operator', 'Source');
  pick('Target operators', 'Newcomer');
  // A multiple select stays open, over the field below it.
  cy.focused().type('{esc}');
  cy.field('Target currencies').click();
  for (const code of WANTED) cy.focused().type(`${code}{enter}`);
  cy.focused().type('{esc}');
  previewAndApply();
  cy.then(() => expect(clicks, 'clicks, of the 20 allowed').to.eq(9));

  cy.openPage('/limits/coverage');
  cy.expectPage('/limits/coverage', 'Coverage');
  cy.choose('Operator', 'Newcomer');
  expectTotals(480, 0);
  for (const [currency, { table }] of Object.entries(EXPECTED)) {
    expectTexts(
      cy.get(`td[aria-label*=", ${currency}:"]`),
      TABLES.map(() => table.join('–')),
    );
  }

  cy.openPage('/table-limits');
  cy.expectPage('/table-limits', 'Table Limits');
  cy.contains('Select operator, table and currency to check limits');
  cy.choose('Operator', 'Newcomer');
  cy.choose('Table', 'Table 140');
  for (const [currency, { table, chips }] of Object.entries(EXPECTED)) {
    cy.choose('Currency', currency);
    cy.clickButton('Check');
    expectTexts(checked('Table'), table);
    expectTexts(checked('Chips'), chips.split(' '));
  }
});

it('fills the selected cells from another operator, and opens one to edit', () => {
  cy.signIn();
  cy.visit('/limits/coverage?operator=3');
  expectTotals(0, 40);
  cell(101, 'EUR').find('.tick').click({ scrollBehavior: 'center' });
  cell(103, 'EUR').click({ shiftKey: true, scrollBehavior: 'center' });
  cy.clickButton('Fill selected (3)');
  cy.choose('From operator', 'Source');
  previewAndApply();
  expectTotals(3, 37);
  cell(102, 'EUR').should('have.text', '1–10,000').click({ scrollBehavior: 'center' });
  cy.get('[role=dialog]').should('contain', 'Edit limit');
});

it('cancels a slow preview of the gaps, and keeps its form', () => {
  cy.signIn();
  cy.visit('/limits/coverage?operator=3&only=missing');
  cy.clickButton('Select missing');
  cy.contains('main button:enabled', 'Fill selected').click();
  cy.choose('From operator', 'Source');
  cy.intercept('POST', '**/limits/fill?dryRun=true', { delay: 20_000, body: {} });
  cy.clickButton('Preview');
  cy.get('[role=dialog] [aria-label="Work in progress"]').contains('button', 'Cancel').click();
  cy.contains('[role=alert]', 'Canceled. Nothing was saved.');
  cy.field('From operator').should('have.value', 'Source');
});
