import type { Grantor } from '../../simulator/controls';

const DAY = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
const NEXT_DAY = new Date(Date.parse(DAY) + 86_400_000).toISOString().slice(0, 10);

before(() => cy.startServer({ command: 'demo' }));
beforeEach(() => cy.signIn());

function openForm(open: () => unknown) {
  open();
  cy.get('[role=dialog] form');
}

function add(page: string, button: string) {
  cy.visit(page);
  openForm(() => cy.clickButton(button));
  cy.field('Operator').should('have.focus');
  cy.choose('Operator', 'Aurora Casino');
  cy.field('Currency').type('EUR', { delay: 0 });
  cy.contains('[role=option]', /^EUR/).click();
}

function confirm(button: string) {
  cy.clickButton(button);
  cy.get('[role=dialog]').should('not.exist');
}

function copy(row: string, changes: Record<string, string>) {
  openForm(() => cy.rowAction(row, 'Copy'));
  cy.fill(changes);
  confirm('Save');
}

/** What the provider itself holds for this spec's players. */
const expectGranted = (grantor: Grantor, expected: string[]) =>
  cy.simulator('ledger', { grantor }).then((grants) => {
    const own = grants.filter(({ playerId }) => playerId?.includes('cy-'));
    expect(
      own.map(({ playerId, count, state }) => `${playerId} ${count} ${state}`),
    ).to.have.members(expected);
  });

it('grants, copies, settles and removes Wazdan spins', () => {
  add('/wazdan-freespins', 'Add');
  cy.fill({ 'Table ID': '9001', 'Player ID': 'cy-1', Count: '10', Stake: '0,2' });
  cy.fillTime('Start Date', `${DAY} 12:00`);
  cy.fillTime('End Date', `${NEXT_DAY} 12:00`);
  cy.contains('Total cost: 2 EUR');
  confirm('Save');
  cy.row('cy-1').should('contain', 'Delivered').and('contain', `${DAY} 12:00:00`);

  openForm(() => cy.rowAction('cy-1', 'Copy'));
  cy.clickButton('Save');
  cy.contains('[role=dialog]', /already granted on .* by admin/);
  cy.clickButton('Cancel');
  cy.fill({ 'Player ID': 'lost-cy-2' });
  confirm('Save');
  cy.row('lost-cy-2').should('contain', 'Unknown');
  cy.clickButton('Review');
  cy.contains('[role=dialog] tr', 'lost-cy-2').contains('button', 'Settle').click();
  cy.contains('label', 'It arrived').click();
  cy.clickButton('Settle');
  cy.contains('[role=dialog] tr', 'lost-cy-2').should('not.exist');
  confirm('Close');

  cy.choose('Operator', 'Aurora Casino');
  cy.fill({ 'Player IDs': 'cy-1, lost-cy-2' });
  cy.clickButton('Check');
  cy.get('main tbody tr').should('have.length', 2).first().should('contain', 'lost-cy-2');
  cy.rowAction('cy-1', 'Remove');
  confirm('Remove');
  cy.expectColumn('State', ['active', 'deleted']);
  expectGranted('wazdan', ['cy-1 10 canceled', 'lost-cy-2 10 active']);
});

it('adds and copies a Tom Horn campaign, assigns players and cancels it', () => {
  add('/tomhorn-freespins', 'Add campaign');
  cy.choose('Module', 'Copper Canyon');
  cy.fill({ 'Campaign name': 'One', 'Games per player': '5', 'Coin size': '1' });
  cy.fillTime('Start Date', `${DAY} 12:00`);
  cy.fillTime('End Date', `${NEXT_DAY} 12:00`);
  confirm('Save');
  copy('One', { 'Campaign name': 'Two' });
  cy.row('Two').should('contain', 'Upcoming');

  openForm(() => cy.clickButton('Assign player'));
  cy.choose('Campaign', 'Two');
  cy.fill({ Players: 'cy-1,cy-2' });
  confirm('Save');
  cy.rowAction('Two', 'Players');
  cy.get('[role=dialog] tbody tr').should('have.length', 2).and('contain', 'cy-2');
  confirm('Close');
  expectGranted('tomhorn', ['cy-1 5 active', 'cy-2 5 active']);

  cy.rowAction('Two', 'Cancel');
  confirm('Cancel campaign');
  cy.row('Two').should('contain', 'Cancelled');
  expectGranted('tomhorn', ['cy-1 5 canceled', 'cy-2 5 canceled']);
});

it('adds, copies and cancels a SoftSwiss issue', () => {
  add('/bgaming-freespins', 'Add issue');
  cy.choose('Games', 'Comet Miner');
  cy.fill({ Quantity: '7', 'Bet level': '1', 'User ID': 'cy-1' });
  cy.fill({ 'First name': 'A', 'Last name': 'B', City: 'C' });
  cy.fillTime('Valid until', `${DAY} 12:00`);
  confirm('Save');
  copy('cy-1', { 'User ID': 'cy-2' });
  cy.rowAction('cy-2', 'Cancel');
  confirm('Cancel issue');
  cy.row('cy-2').should('contain', 'canceled');
  expectGranted('softswiss', ['cy-1 7 active', 'cy-2 7 canceled']);
});

it('adds, copies and cancels Altente spins', () => {
  add('/altente-freespins', 'Add');
  cy.fill({ 'Player ID': 'cy-1', 'Game ID': '12', 'Bet amount': '1', Rounds: '3' });
  cy.fillTime('Expire Date', `${DAY} 12:00`);
  confirm('Save');
  copy('cy-1', { 'Player ID': 'cy-2' });
  cy.rowAction('cy-2', 'Cancel');
  confirm('Cancel free spins');
  cy.row('cy-2').should('contain', 'canceled');
  expectGranted('altente', ['cy-1 3 active', 'cy-2 3 canceled']);
});
