const TILE = 'main section[aria-label$="(101)"]';

before(() => cy.startServer({ command: 'demo' }));
beforeEach(() => cy.signIn());

function expectPlayback() {
  cy.get(`${TILE} :is([role=status], [role=alert])`, { timeout: 20_000 }).should('not.exist');
  cy.get<HTMLVideoElement>(`${TILE} video`).then((video) => {
    const before = video[0]!.currentTime;
    cy.wrap(video)
      .invoke('prop', 'currentTime')
      .should('be.above', before + 0.3);
  });
}

it("finds a round's transactions, shows one, and finds them again by the link", () => {
  cy.simulator('round', { tableId: 101 }).then(({ roundId, transactions }) => {
    const made = transactions.filter(({ uid }) => uid === '000417');
    const expectFound = () =>
      cy.expectColumn(
        'Round ID',
        made.map(() => String(roundId)),
      );
    expect(made).not.to.have.length(0);
    cy.visit('/logs');
    cy.fill({ UID: '000417', 'Round ID': String(roundId) });
    cy.choose('Operator', 'Aurora Casino');
    cy.clickButton('Search Logs');
    cy.expectToast('Logs loaded successfully');
    expectFound();
    cy.rowAction(made[0]!.type, 'Show');
    cy.get('[role=dialog]').should('contain', made[0]!.transactionId);
    cy.get('[role=dialog] [aria-label=POST] pre').should('contain', 'http');
    cy.url().then((link) => cy.openList(link, '/logger'));
    expectFound();
  });
});

it('plays a tile, says when its stream is down, and recovers without a reload', () => {
  cy.visit('/video-monitoring');
  cy.field('Streams').type('101');
  cy.contains('[role=option]', '101').click();
  cy.field('Streams').blur();
  cy.get(`${TILE} video`);
  expectPlayback();

  cy.simulator('outage', { system: 'video', mode: 'down' });
  cy.contains(`${TILE} [role=alert]`, /The stream (has stalled|is down)/, { timeout: 20_000 });
  cy.simulator('outage', { system: 'video', mode: 'none' });
  expectPlayback();
});
