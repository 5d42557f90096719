import {
  act,
  attach,
  confirm,
  create,
  edit,
  enter,
  expectAt,
  expectCall,
  expectNoDialog,
  open,
  pick,
  press,
  remove,
  search,
} from './steps';

const ANA = '000417';
const switchOf = (name: string) => cy.get(`[role=switch][aria-label="Closed: ${name}"]`);

export function floor() {
  it('keeps dealers', () => {
    open('/dealers');
    create(
      'POST /dealers',
      () => {
        enter({ Name: 'Zelda Kron', Password: 'pw12' });
        cy.field('Dealer').check({ force: true });
        attach('zelda.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
        cy.get('[role=dialog] img').should('have.prop', 'naturalWidth', 9);
      },
      'Create dealer',
    )
      .its('photo')
      .should('match', /^http:.*\/uploads\/pictures\//);
    search('GET /dealers', { Name: 'Zelda' });
    edit('Zelda Kron', 'PUT /dealers/:id', { 'Nick Name': 'Zel' });
    remove('Zelda Kron', 'DELETE /dealers/:id');
  });

  it('broadcasts, chats, blocks, and searches the history', () => {
    cy.simulator('speak', { uid: ANA, message: 'Hello there' });
    open('/admin-chat');
    enter({ 'Table IDs': '101', Message: 'New shoe soon' });
    press('Send');
    expectCall('POST /admin-chat')
      .its('body')
      .should('deep.include', { tableIds: [101] });
    cy.expectToast('Messages sent successfully');
    cy.contains('article', 'Table 101').contains('Show chat').click({ force: true });
    expectAt('/admin-chat/101', '/admin-chat/:table');
    cy.contains('[role=log] p', 'Hello there');
    cy.get('button[aria-label="Block Ana"]').click({ force: true });
    cy.expectToast('Ana is blocked');
    expectCall('POST /admin-chat/get-dealer-tables');

    cy.contains('li a', 'Ana').click({ force: true });
    cy.field('Player ID').should('have.value', ANA);
    expectAt('/chat-history');
    act('Hello there', 'Unblock Ana');
    cy.expectToast('Ana is not blocked');
    press('Export to CSV');
    cy.expectToast('records to CSV');
  });

  it('plays a stream, and finds a round in the logs', () => {
    open('/video-monitoring');
    pick('Streams', 'Riga Roulette');
    cy.get('main video', { timeout: 20_000 }).should('have.prop', 'readyState').and('be.above', 1);

    open('/logs');
    cy.simulator('round', { tableId: 101 }).then(({ roundId }) => {
      enter({ UID: ANA, 'Round ID': String(roundId) });
    });
    pick('Operator', 'Aurora Casino');
    press('Search Logs');
    act('debit', 'Show');
    cy.get('[role=dialog] [aria-label=POST] pre').should('contain', 'http');
    press('Close');
    expectNoDialog();
  });

  // Last, because the half-pause stops the players.
  it('runs tables and aggregators', () => {
    open('/table-operations');
    switchOf('Riga Baccarat').click({ force: true });
    cy.expectToast('Table closed');
    switchOf('Riga Baccarat').should('be.checked').and('be.enabled').click({ force: true });
    cy.expectToast('Table opened');
    cy.simulator('round', { tableId: 102 });
    cy.row('102').contains('button', 'Cancel round').click({ force: true });
    cy.get('[role=dialog]');
    confirm('Cancel round', 'POST /tables/cancel-round/:tableId');
    cy.row('103').find('button[aria-label^="Logout croupier"]').click({ force: true });
    cy.get('[role=dialog]');
    confirm('Logout croupier', 'POST /tables/logout-croupier/:tableId');

    open('/aggregator');
    press('Pause');
    expectCall('POST /aggregator-admin/pause');
    press('Resume');
    expectCall('POST /aggregator-admin/resume');
    cy.simulator('outage', { system: 'aggregator-3', mode: 'none' });
    press('Pause All');
    cy.get('[role=dialog]');
    confirm('Pause All', 'GET /aggregator-admin/pause-all');
    press('Resume All');
    expectCall('GET /aggregator-admin/resume-all');
    cy.contains('Half Paused Off').find('input').click();
    cy.contains('Is Half Paused On');
    press('Start Deployment');
    cy.get('section[aria-label=Deployment]').should('contain', 'Started by admin');
  });
}
