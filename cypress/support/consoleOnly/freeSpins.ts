import {
  act,
  attach,
  confirm,
  create,
  enter,
  expectCall,
  expectForm,
  expectNoDialog,
  open,
  pick,
  press,
} from './steps';

const SECRET = 'demo-secret-aurora-casino';
const inDays = (days: number) =>
  `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)} 12:00`;
const PERIOD = { 'Start Date (UTC)': inDays(3), 'End Date (UTC)': inDays(4) };

function importSpins(button: string, path: string, tableId: number) {
  press(button);
  attach(
    'spins.csv',
    `secret;table_id;player_id;type;currency;start_date;end_date;count;stake;value
${SECRET};${tableId};from-file;regular;EUR;${inDays(3)};${inDays(4)};10;0.2;`,
    '[role=dialog] input[type=file]',
  );
  cy.contains('td.status', 'Ready');
  press('Import');
  expectCall(`POST ${path}/import`);
  cy.expectToast('Import successful complete');
  cy.get('[role=dialog]').type('{esc}');
  expectNoDialog();
}

function add(button: string, path: string, values: Record<string, string>, picks: object) {
  const fill = () => {
    for (const [label, option] of Object.entries({ ...picks, Currency: 'EUR' }))
      pick(label, option);
    enter(values);
  };
  return create(`POST ${path}/add`, fill, button);
}

export function freeSpins() {
  const Operator = 'Aurora Casino';

  it('grants, imports and removes Wazdan spins', () => {
    const path = '/wazdan-freespins';
    open(path);
    const spins = { 'Table ID': '9001', 'Player ID': 'cy-1', Count: '10', Stake: '0.2' };
    add('Add', path, { ...spins, ...PERIOD }, { Operator });
    importSpins('Import csv', path, 9001);
    pick('Operator', Operator);
    enter({ 'Player IDs': 'cy-1, from-file' });
    press('Check');
    cy.expectColumn('Player ID', ['from-file', 'cy-1']);
    act('cy-1', 'Remove');
    confirm('Remove', `POST ${path}/delete`);
  });

  it('runs a Tom Horn campaign', () => {
    const path = '/tomhorn-freespins';
    open(path);
    const campaign = { 'Campaign name': 'Spare', 'Games per player': '5', 'Coin size': '1' };
    add('Add campaign', path, { ...campaign, ...PERIOD }, { Module: 'Copper Canyon' });
    press('Assign player');
    expectForm();
    pick('Campaign', 'Spare');
    enter({ Players: 'cy-1,cy-2' });
    confirm('Save', `POST ${path}/assign`);
    act('Spare', 'Cancel');
    confirm('Cancel campaign', `POST ${path}/cancel`);
    importSpins('Import', path, 11_001);
  });

  it('grants and cancels SoftSwiss and Altente spins, and uploads chips', () => {
    open('/bgaming-freespins');
    const player = { 'User ID': 'cy-1', 'First name': 'A', 'Last name': 'B', City: 'C' };
    const issue = { Quantity: '7', 'Bet level': '1', 'Valid until (UTC)': inDays(3) };
    add('Add issue', '/softswiss/freespins', { ...player, ...issue }, { Operator, Games: 'Comet' });
    act('cy-1', 'Cancel');
    confirm('Cancel issue', 'POST /softswiss/freespins/cancel');

    open('/altente-freespins');
    const spins = { 'Player ID': 'cy-1', 'Game ID': '12', 'Bet amount': '1', Rounds: '3' };
    add('Add', '/altente-freespins', { ...spins, 'Expire Date (UTC)': inDays(3) }, { Operator });
    act('cy-1', 'Cancel');
    confirm('Cancel free spins', 'POST /altente-freespins/cancel');

    open('/upload-free-chips');
    attach('chips.csv', `5.00;${SECRET};101;cy-1;60;EUR`);
    cy.contains('td.status', 'Ready');
    press('Upload');
    cy.contains('dt', 'Successful').next().should('have.text', '1');
  });
}
