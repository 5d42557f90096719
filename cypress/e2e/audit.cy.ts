import { strFromU8, unzipSync } from 'fflate';

const OPERATOR = 4;
const ROULETTES = [100, 200, 300, 400, 500].flatMap((studio) =>
  [1, 2, 3, 5].map((game) => studio + game),
);
const CURRENCIES = (
  'AUD BRL CAD CHF CNY CZK DKK EUR GBP GEL HUF IDR ' +
  'INR JPY KRW KWD KZT MXN NOK PLN SEK TRY USD ZAR'
).split(' ');

const copyFrom = (currency: string) =>
  cy
    .api('POST', '/limits/copy', {
      fromOperator: 1,
      fromTables: [101],
      fromCurrencies: [currency],
      toOperators: [OPERATOR],
      toTables: ROULETTES,
      toCurrencies: CURRENCIES,
      rewriteExisting: true,
    })
    .its('body');

/** The files' texts by name. The zip itself holds times, and so never repeats. */
const exportedFiles = () =>
  cy.api('GET', `/limits/export/${OPERATOR}`, undefined, 'binary').then(({ body }) => {
    const files = unzipSync(Uint8Array.from(Cypress.Buffer.from(body, 'binary')));
    return Cypress._.mapValues(files, (bytes) => strFromU8(bytes));
  });

it('finds a wrong Copy over 480 limits in the Audit Log, and undoes it', () => {
  cy.startServer({ command: 'demo' });
  cy.signIn();
  copyFrom('EUR').should('include', { created: 480 });
  exportedFiles().then((before) => {
    expect(Object.keys(before)).to.have.length(ROULETTES.length);
    copyFrom('NOK').should('include', { updated: 480 });
    exportedFiles().should('not.deep.equal', before);

    cy.openList('/audit');
    cy.choose('Action', 'Copy');
    cy.search();
    cy.location('search').should('eq', '?action=copy');
    cy.get('tr.entry').should('have.length', 2).first().contains('480 records').click();
    cy.contains('details[open] tr', 'Table max').should('have.text', 'Table max10,000100,000');
    cy.clickButton('Undo');
    cy.contains('[role=dialog] dt', 'To change').next().should('have.text', '480');
    cy.fill({ 'Reason (optional)': 'Wrong' });
    cy.clickButton('Undo');
    cy.expectToast('The change was undone');
    cy.contains('a', 'Undone by').click();
    cy.contains('tr.entry', 'Undoes').should('contain', 'Wrong');

    exportedFiles().should('deep.equal', before);
  });
});
