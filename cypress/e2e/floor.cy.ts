const switchOf = (name: string) => cy.get(`[role=switch][aria-label="Closed: ${name}"]`);
const card = (url: string) => cy.get(`section[aria-label="${url}"]`);

before(() => cy.startServer({ command: 'demo' }));
beforeEach(() => cy.signIn());

it('stops the rounds of a closed table, and gets over an outage without a reload', () => {
  cy.clock(Date.now(), ['setInterval', 'clearInterval']);
  cy.visit('/table-operations');
  switchOf('Riga Roulette').click();
  cy.focused().type('Wheel check');
  cy.clickButton('Close table');
  cy.expectToast('Table closed');
  cy.row('101').should('not.contain', 'Cancel round');
  cy.simulator('round', { tableId: 101 }).its('played').should('eq', false);

  cy.simulator('outage', { system: 'engine', mode: 'down' });
  cy.tick(10_000);
  cy.contains('Table statuses are unknown: The game back end').should('be.visible');
  cy.row('101').should('contain', 'Unknown');
  cy.simulator('outage', { system: 'engine', mode: 'none' });
  cy.tick(10_000);
  switchOf('Riga Roulette').should('be.checked').click();
  cy.expectToast('Table opened');
  cy.simulator('round', { tableId: 101 }).its('played').should('eq', true);
});

it('pauses and resumes an aggregator, and shows a deployment on every page', () => {
  cy.visit('/aggregator');
  cy.simulator()
    .its('systems.aggregator-1.url')
    .then((url: string) => {
      card(url).contains('button', 'Pause').click();
      cy.contains('[role=dialog] button', 'Pause').click();
      card(url).should('contain', 'Paused');
      cy.simulator().its('systems.aggregator-1.paused').should('eq', true);
      card(url).contains('button', 'Resume').click();
      card(url).should('contain', 'Active');
      cy.simulator().its('systems.aggregator-1.paused').should('eq', false);
    });

  cy.clickButton('Start Deployment');
  cy.contains('button', 'End Deployment');
  cy.visit('/proxies');
  cy.get('aside[aria-label=Deployment]').should('contain', 'Started by admin. Time left: 59:');
});

it('creates, edits and removes a dealer', () => {
  cy.openList(`/dealers?filter=${encodeURIComponent('{"name":"Zelda"}')}`);
  cy.openCreate('Create dealer');
  cy.fill({ Name: 'Zelda Kron', Password: 'pw12', Barcode: '0-417' });
  cy.field('Dealer').check();
  cy.choose('Tables', 'Riga Poker');
  cy.save();
  cy.expectColumn('Tables', ['108']);

  cy.openEdit('Zelda Kron');
  cy.field('Viewer').check();
  cy.field('All tables').check();
  cy.save();
  cy.expectColumn('Dealer', ['No']);
  cy.expectColumn('Tables', ['All tables']);

  cy.removeRow('Zelda Kron');
  cy.expectColumn('Name', []);
});

it("shows another's change and new chat without a poll", () => {
  cy.clock(Date.now(), ['setInterval', 'clearInterval']);
  cy.openList('/partners');
  cy.api('PUT', '/partners/1', { displayName: 'Renamed elsewhere' });
  cy.row('Renamed elsewhere');
  cy.visit('/admin-chat/101');
  cy.get('main').should('contain', 'Ana');
  cy.simulator('speak', { uid: '000417', message: 'Is this table live?' });
  cy.get('main').should('contain', 'Is this table live?');
});

it('raises one alarm for a stalled table, tells the webhook, and clears it', () => {
  const slowly = { timeout: 60_000 };
  const poker = () => cy.contains('main li', 'Riga Poker');
  function expectTold(types: string[]) {
    cy.simulator().then(({ systems }) => {
      const told = (systems.receiver?.messages ?? [])
        .filter(({ service, body }) => service === 'webhook' && body.data?.tableId === 108)
        .map(({ body }) => body.type);
      if (told.length < types.length) expectTold(types);
      else expect(told).to.deep.equal(types);
    });
  }
  cy.api('POST', '/in-release-switch', { inRelease: false });
  cy.simulator('table', { tableId: 108, trouble: 'stall' });
  cy.createRecord('/alarm-thresholds', { kind: 'stuck', gameType: 9, seconds: 10 });
  cy.visit('/table-operations?view=tiles');
  poker().contains('Stuck round', slowly);
  expectTold(['alarm.raised']);

  poker().contains('button', 'Acknowledge').click();
  cy.focused().type('Calling the studio');
  cy.clickButton('Acknowledge');
  poker().should('contain', 'admin: Calling the studio');
  expectTold(['alarm.raised', 'alarm.acknowledged']);

  switchOf('Riga Poker').click();
  cy.clickButton('Close table');
  cy.contains('main li', 'Riga Poker', slowly).should('not.contain', 'Stuck round');
  expectTold(['alarm.raised', 'alarm.acknowledged', 'alarm.cleared']);
});
