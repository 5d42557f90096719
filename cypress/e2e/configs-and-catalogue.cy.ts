const picture = (fileName: string) => ({
  fileName,
  contents: Cypress.Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>'),
});

beforeEach(() => {
  cy.startServer();
  cy.signIn();
});

it('keeps configs, their pictures and their lock', () => {
  cy.openList('/config');
  cy.openEdit('default_table_settings');
  cy.get('input[aria-label="Default picture"]').selectFile(picture('table.svg'), { force: true });
  cy.get('[role=dialog] img');
  cy.fillJson('value', '[1]');
  cy.clickButton('Save');
  cy.contains('The Value must be a JSON object to hold the path of the picture');
  cy.fillJson('value', '{"felt": "green"}');
  cy.save();
  cy.api('GET', '/config/1')
    .its('body.value.logo')
    .should('match', /^pictures\/.*\.svg$/);

  cy.openEdit('default_poster');
  cy.get('input[aria-label="Default poster"]').selectFile(picture('night.svg'), { force: true });
  cy.get('[role=dialog] img').should('have.prop', 'naturalWidth', 20);
  cy.save();
  cy.api('GET', '/config/2')
    .its('body.value.poster')
    .should('eq', 'default-poster-config/default-posters/night.svg');
  cy.removeRow('default_poster');

  cy.openCreate();
  cy.fill({ Key: 'protocol', Type: '3' });
  cy.fillJson('value', '{"version": "1.3", "strict": true}');
  cy.field('Editable').uncheck();
  cy.save();
  cy.row('protocol').should('contain', '{"version":"1.3","st…');
  cy.row('protocol').find('button[aria-label=Remove]').should('be.disabled');
  cy.openEdit('protocol');
  cy.field('Key').should('be.disabled');
  cy.contains('button', 'Save').should('be.disabled');
});

it('creates, edits and removes an aggregator config and partner settings', () => {
  cy.openList('/aggr-config');
  cy.openCreate();
  cy.fill({ Key: 'timeout' });
  cy.fillJson('value', '4000');
  cy.save();
  cy.openEdit('timeout');
  cy.fillJson('value', '"none"');
  cy.save();
  cy.expectColumn('Value', ['"none"']);
  cy.removeRow('timeout');

  cy.createRecord('/operators', { name: 'Aurora Casino' });
  cy.openList('/partners-settings');
  cy.openCreate();
  cy.clickButton('Save');
  cy.expectFieldError('Token', 'The Token field is required');
  cy.choose('Operator ID', 'Aurora Casino');
  cy.choose('Game Type', 'Baccarat');
  cy.fill({ Token: 'token-1' });
  cy.save();
  cy.row('Baccarat').should('contain', '1 Aurora Casino');
  cy.openEdit('Baccarat');
  cy.choose('Game Type', 'Poker');
  cy.save();
  cy.removeRow('Poker');
  cy.contains('There are no records to show');
});

it('keeps provider names and games', () => {
  cy.createRecord('/provider-name', { name: 'Mascot', tableIdMin: 1, tableIdMax: 99 });
  cy.openList('/provider-names', '/provider-name');
  cy.openCreate();
  cy.fill({ Name: 'Wazdan', 'Table Id Min': '100', 'Table Id Max': '199' });
  cy.choose('Game Types', 'Poker');
  cy.save();
  cy.fill({ Table: '150' });
  cy.search();
  cy.expectColumn('Game Types', ['Poker']);
  cy.openEdit('Wazdan');
  cy.field('_ID').should('be.disabled').and('have.value', '2');
  cy.fill({ Name: 'Wazdan Live' });
  cy.save();
  cy.removeRow('Wazdan Live');

  cy.openList('/provider-games');
  cy.openCreate();
  cy.choose('Provider', 'R. Franco (Wanabet)');
  cy.choose('Category', 'Poker');
  cy.fill({ 'Game ID': '007', 'Table ID': '150' });
  cy.save();
  cy.openEdit('007');
  cy.field('Provider').should('be.disabled');
  cy.fill({ RTP: '96,5' });
  cy.save();
  cy.get('button[aria-label=Remove]').should('not.exist');
  cy.api('GET', '/provider-games/1')
    .its('body')
    .should('include', { providerId: 'rfranko', category: 'POCKER', gameId: '007', rtp: 96.5 });
});
