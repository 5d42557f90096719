const ANA = '000417';

before(() => cy.startServer({ command: 'demo' }));
beforeEach(() => cy.signIn());

it('broadcasts to the game back end, table by table', () => {
  cy.visit('/admin-chat');
  cy.contains('article', 'Table 101');
  cy.fill({ 'Table IDs': '101, 102', Message: 'New shoe soon' });
  cy.clickButton('Send');
  cy.expectToast('Messages sent successfully to all selected tables');
  cy.simulator()
    .its('chatCommands')
    .should((commands) =>
      expect(commands.map(({ tableIds, message }) => [tableIds, message])).to.deep.eq([
        [[101], 'New shoe soon'],
        [[102], 'New shoe soon'],
      ]),
    );
});

it('silences a blocked player, and finds and exports what she said', () => {
  cy.simulator('speak', { uid: ANA, message: '=2+3 is <b>rigged</b>' });
  cy.visit('/admin-chat/101');
  cy.contains('[role=log] p', '=2+3 is <b>rigged</b>').should('be.visible');
  cy.get('button[aria-label="Block Ana"]').click();
  cy.fill({ Reason: 'Accusations' });
  cy.contains('[role=dialog] button', 'Block').click();
  cy.expectToast('Ana is blocked');
  cy.simulator('speak', { uid: ANA }).its('spoke').should('eq', false);

  cy.contains('li a', 'Ana').click();
  cy.contains('main section a', 'Chat History').click();
  cy.field('Player ID').should('have.value', ANA);
  cy.fill({ Message: 'RIGGED</b>' });
  cy.clickButton('Search');
  cy.expectColumn('Message', ['=2+3 is <b>rigged</b>']);

  cy.window().then((page) => cy.spy(page.HTMLAnchorElement.prototype, 'click').as('saved'));
  cy.clickButton('Export to CSV');
  cy.expectToast('Exported 1 records to CSV');
  cy.get('@saved')
    .its('lastCall.thisValue.download')
    .then((name) => cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`))
    .should('contain', ";Ana;1;'=2+3 is <b>rigged</b>");

  cy.rowAction(ANA, 'Unblock Ana');
  cy.expectToast('Ana is not blocked');
  cy.simulator('speak', { uid: ANA }).its('spoke').should('eq', true);
});
