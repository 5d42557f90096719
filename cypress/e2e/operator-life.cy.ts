const card = (name: string) => cy.get(`main section[aria-label="${name}"]`);
const press = (name: string) =>
  cy.contains('main button', name).click({ scrollBehavior: 'center' });
const expectBets = (operatorId: number, count: number) =>
  cy.simulator('round', { tableId: 101 }).should(({ transactions }) => {
    const own = transactions.filter((each) => each.operatorId === operatorId);
    expect(own.filter(({ type }) => type === 'debit')).to.have.length(count);
  });

it('rotates a secret while players play, suspends, and takes a new operator live', () => {
  cy.startServer({ command: 'demo' });
  cy.signIn();
  cy.openList('/operators');
  cy.contains('main a', 'Fjord Bet').click();

  press('Rotate secret');
  cy.clickButton('Apply');
  card('Secret').should('contain', 'The previous secret works until');
  expectBets(2, 1);

  press('Suspend');
  cy.focused().type('Unpaid invoices');
  cy.clickButton('Suspend');
  cy.contains('main [role=alert]', 'Unpaid invoices');
  expectBets(2, 0);

  press('Set up like this…');
  cy.simulator().then(({ systems }) => {
    const wallet = `${systems.wallet.url}/simulated/harbour`;
    cy.fill({
      Name: 'Harbour Casino',
      'Credit URL': `${wallet}/credit`,
      'Debit URL': `${wallet}/debit`,
      'Get balance URL': `${wallet}/balance`,
      'Rollback URL': `${wallet}/rollback`,
    });
  });
  cy.clickButton('Preview');
  cy.clickButton('Apply');
  cy.contains('h2', 'Harbour Casino');
  card('Readiness').should('contain', 'Ready to go live');
  press('Check wallet');
  card('Wallet addresses').should('contain', 'can be reached');
});
