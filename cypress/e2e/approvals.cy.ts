import { DEMO_PASSWORD } from '../../simulator/samples/users';

const TARGET = '/limits?partnerId=4&limit=1';
const count = () => cy.api('GET', TARGET).its('body.pagination.totalCount');
const inDialog = (name: string) =>
  cy.contains('[role=dialog] button', new RegExp(`^${name}$`)).click();

before(() => cy.startServer({ command: 'demo' }));

it('holds a Copy for a colleague, and refuses it to its author', () => {
  cy.signIn();
  cy.openList('/approval-rules');
  cy.openCreate();
  cy.field('Changes');
  cy.choose('Page', 'Limits');
  cy.choose('Changes', 'Create');
  cy.fill({ 'From rows': '2' });
  cy.save();

  cy.openList('/limits');
  cy.clickButton('Copy limits');
  cy.choose('Source operator', 'Fjord Bet');
  cy.choose('Source tables', 'Riga Poker');
  cy.choose('Source currencies', 'EUR (Default)');
  cy.choose('Target operators', 'Midnight Sun Club');
  cy.choose('Target tables', 'Malta Poker');
  cy.choose('Target tables', 'Lima Poker');
  cy.choose('Target currencies', 'EUR');
  cy.clickButton('Save');
  cy.contains('[role=dialog]', 'from 2 rows within an hour');
  cy.fill({ 'Reason (optional)': 'A new lobby' });
  cy.clickButton('Ask for approval');
  cy.contains('[role=alert] a', 'Open the request').click();
  cy.expectPage('/change-requests/3', 'Requests');
  cy.contains('main button', 'Withdraw');
  cy.contains('main button', /^Approve$/).should('not.exist');
  cy.api('POST', '/change-requests/3/approve').its('status').should('eq', 403);
  count().should('eq', 0);

  cy.signIn('risk.lead', DEMO_PASSWORD);
  cy.visit('/limits');
  cy.get('header a[aria-label="Requests: 2 for you"]').click();
  cy.contains('tr', 'A new lobby').find('a').click();
  cy.contains('dt', 'To create').next().should('have.text', '2');
  cy.clickButton('Approve');
  inDialog('Approve');
  cy.contains('output', 'Applied');
  count().should('eq', 2);
  cy.contains('dt', 'Audit entry').next().find('a').click();
  cy.contains('tr.entry', 'admin').should('contain', 'Approved by risk.lead');
});

it('applies what was approved at its time, and reverts it', () => {
  cy.signIn();
  const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();
  cy.request('POST', '/api/v1/token/get', { username: 'risk.lead', password: DEMO_PASSWORD }).then(
    ({ body }) => {
      const times = `runAt=${inSeconds(8)}&revertAt=${inSeconds(10)}`;
      cy.api('POST', `/limits/delete-all?propose=true&${times}`, { partnerId: 4 });
      cy.request({
        method: 'POST',
        url: '/api/v1/change-requests/4/approve',
        auth: { bearer: body.token },
      });
    },
  );
  cy.visit('/change-requests/4');
  cy.contains('output', 'Reverted', { timeout: 30_000 });
  cy.api('GET', '/audit?resource=limits&limit=2')
    .its('body.items')
    .should((entries) =>
      expect(entries.map(({ action, via }) => `${action} ${via}`)).to.deep.eq([
        'revert schedule',
        'remove schedule',
      ]),
    );
  count().should('eq', 2);
});

it("takes a table's maintenance window in one dialog, and withdraws it from Upcoming", () => {
  cy.signIn();
  cy.openList('/table-operations', '/tables');
  cy.contains('tr', 'Riga Poker').find('[role=switch]').click();
  cy.clickButton('Schedule…');
  cy.fillTime('Close at', '2099-03-05 04:00');
  cy.fillTime('Open again at', '2099-03-05 06:00');
  inDialog('Schedule');
  cy.expectToast('Scheduled as request #5');
  cy.contains('tr', 'Riga Poker').find('a[aria-label^="A change to this is scheduled"]');

  cy.visit('/change-requests?view=upcoming');
  cy.contains('tr', 'Riga Poker')
    .should('contain', 'Runs: 2099-03-05 04:00 UTC')
    .and('contain', 'Reverts: 2099-03-05 06:00 UTC')
    .contains('button', 'Withdraw')
    .click();
  inDialog('Withdraw');
  cy.contains('tr', 'New cameras');
  cy.contains('tr', 'Riga Poker').should('not.exist');
});
