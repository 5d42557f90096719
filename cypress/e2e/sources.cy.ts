import { textsOf } from '../support/matching';

const ACTIVE_MOD = 'Active Mod for Roulette';

const createSource = (name: string, gameType: number, more = {}) =>
  cy.createRecord('/sources', {
    name,
    gameType,
    order: 1,
    timeout: 30,
    ip: '192.0.2.1',
    port: 4000,
    ...more,
  });

beforeEach(() => {
  cy.startServer();
  cy.signIn();
});

it('creates, edits, filters and removes', () => {
  createSource('Salon shoe', 4);
  cy.openList('/sources');
  cy.openCreate();
  cy.fill({ Name: 'Main wheel', Order: '1', Timeout: '30', IP: '192.0.2.7' });
  cy.choose('Game Type', 'Roulette');
  cy.clickButton('Save');
  cy.expectFieldError('Port', 'The Port field is required when IP is set');
  cy.fill({ Port: '4001' });
  cy.save();
  cy.expectColumn('Source', ['192.0.2.7:4001', '192.0.2.1:4000']);

  cy.openEdit('Main wheel');
  cy.field('Game Type').should('be.disabled');
  cy.fill({ Name: 'Gold wheel' });
  cy.save();

  cy.fill({ Name: 'GOLD' });
  cy.search();
  cy.expectColumn('Name', ['Gold wheel']);
  cy.removeRow('Gold wheel');
  cy.resetFilters();
  cy.expectColumn('Name', ['Salon shoe']);

  cy.clickButton('Advanced');
  cy.choose('Game Type', 'Poker');
  cy.search();
  cy.expectColumn('Name', []);
});

it('groups the rows by game type', () => {
  createSource('First wheel', 1);
  createSource('Salon shoe', 4);
  createSource('Second wheel', 1);
  cy.openList('/sources');
  cy.get('tbody th').should((headings) =>
    expect(textsOf(headings)).to.deep.eq(['Roulette', 'Baccarat']),
  );
  cy.expectColumn('Name', ['First wheel', 'Second wheel', 'Salon shoe']);
});

it('sets and clears the Active Mod values, and keeps the rest of the player', () => {
  const player = { playerType: 1, ownKey: { kept: true } };
  createSource('Main wheel', 1, { player });
  cy.openList('/sources');
  cy.openEdit('Main wheel');
  cy.field(ACTIVE_MOD).should('not.be.checked').check();
  cy.field('Croupier interface').should('have.value', 'roulette-studio');
  cy.save();
  cy.api('GET', '/sources/1')
    .its('body.player')
    .should('deep.eq', {
      ...player,
      timeBeforeCloseOnWait: 1_000_000,
      maxStateWait: 1_000_000,
      croupierInterface: 'roulette-studio',
      isv2Studio: true,
      isv2IgnoreNext5Mode: true,
    });

  cy.openEdit('Main wheel');
  cy.field(ACTIVE_MOD).should('be.checked').uncheck();
  cy.save();
  cy.api('GET', '/sources/1').its('body.player').should('deep.eq', player);
});
