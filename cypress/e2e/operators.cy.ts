import { fullOperator } from '../../resources/testing/fullOperator';

const svg = (width: number, height: number) => ({
  contents: Cypress.Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`,
  ),
  fileName: 'logo.svg',
});

const chooseLogo = (file) =>
  cy.get('input[type=file][aria-label=Logo]').selectFile(file, { force: true });
const read = (path: string) => cy.api('GET', path).its('body');
const expectLobby = (names: string[]) =>
  cy
    .get('ol[aria-label=Tables] li')
    .should((items) => expect(items.toArray().map((item) => item.textContent)).to.deep.eq(names));

beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/tables', { tableId: 101, name: 'Riga', gameType: 4 });
  cy.createRecord('/tables', { tableId: 102, name: 'Malta', gameType: 4 });
  cy.createRecord('/partners', { displayName: 'Northlight' });
});

it('creates an operator across its tabs, with its back operator, and removes both', () => {
  cy.openList('/operators');
  cy.openCreate();
  cy.field('Secret').should('be.disabled');
  cy.fill({ Name: 'Aurora' });
  cy.choose('Group', 'Northlight');
  chooseLogo(svg(300, 100));
  cy.contains("The Logo's min ratio 2:1 (width:height).");
  chooseLogo(svg(200, 100));
  cy.get('[role=dialog] img');
  cy.openTab('1XBET');
  cy.fill({ 'Back secret': 'hush', 'Cyber type': 'x' });

  cy.openTab('Skin Map');
  cy.clickButton('Add');
  cy.choose('Table', 'Lobby');
  cy.choose('Skin', 'alg2');

  cy.openTab('Lobby settings');
  expectLobby(['Riga · 101', 'Malta · 102']);
  cy.field('Use default settings').uncheck();
  cy.get('[aria-label="Move Malta up"]').click();
  cy.get('[aria-label="Remove Cards"]').click();
  cy.clickButton('Copy');
  cy.expectToast('Copied');
  cy.field('Use default settings').check();
  expectLobby(['Riga · 101', 'Malta · 102']);
  cy.clickButton('Paste');
  cy.expectToast('Pasted');
  expectLobby(['Malta · 102', 'Riga · 101']);

  cy.openTab('Max Coverage');
  cy.clickButton('Add');
  cy.choose('Table', 'Riga');
  cy.fill({ Value: '34' });
  cy.clickButton('Add');

  cy.clickButton('Save');
  cy.expectFieldError('Cyber type', 'must be a number');
  cy.fill({ 'Cyber type': '2' });
  cy.save();
  cy.row('Aurora')
    .should('contain', 'Northlight')
    .find('img')
    .should('have.prop', 'naturalWidth', 200);
  read('/operators/1').should('deep.include', {
    xbetSettings: { backSecret: 'hush', cyberType: 2 },
    skinMap: [{ tableId: 0, type: 'alg2' }],
  });
  read('/engine-operators/1').should(({ settings }) => {
    expect(settings.maxCoverageMap).to.deep.eq({ 101: 34 });
    expect(settings.lobbyRows.orderTables).to.deep.eq([102, 101]);
    expect(settings.lobbyRows.orderGroups).to.have.length(6);
  });

  cy.rowAction('Aurora', 'Remove');
  cy.contains('[role=dialog]', 'Please confirm removing operator');
  cy.clickButton('Cancel');
  cy.removeRow('Aurora');
  read('/engine-operators').its('items').should('be.empty');
});

it('keeps every other value through an edit and a JSON edit', () => {
  const operator = {
    ...fullOperator(),
    name: 'Aurora',
    kolyseoSettings: { url: 'u', foreign: { n: 1 } },
  };
  cy.createRecord('/operators', operator).then((created) => {
    cy.openList('/operators');
    cy.openEdit('Aurora');
    cy.fill({ Name: 'Borealis' });
    cy.save();
    const renamed = { ...created, name: 'Borealis', version: 2 };
    read('/operators/1').should('deep.eq', renamed);

    cy.rowAction('Borealis', 'JSON edit');
    cy.fillJson('document', JSON.stringify({ ...renamed, apiId: 'x' }));
    cy.clickButton('Save');
    cy.contains('The API ID field must be a number');
    cy.fillJson('document', JSON.stringify({ ...renamed, apiId: 5, homeUrl: undefined }));
    cy.save();
    read('/operators/1').should('deep.eq', { ...renamed, apiId: 5, homeUrl: null, version: 3 });
  });
});

it('syncs, edits and removes a back operator', () => {
  cy.createRecord('/operators', { name: 'Aurora', ssAuthToken: 'hush' });
  cy.api('POST', '/operators/1', { name: 'Borealis', creditUrl: 'https://wallet.example' });
  read('/engine-operators/1').should('include', { name: 'Borealis' });
  cy.api('DELETE', '/engine-operators/1');
  cy.openList('/operators');
  cy.clickButton('Sync all');
  cy.expectToast('Success');

  cy.openList('/engine-operators');
  cy.expectColumn('Urls', ['{"credit":"https://w…']);
  cy.contains('button', 'Create').should('not.exist');
  cy.openEdit('Borealis');
  cy.field('Name').should('be.disabled');
  cy.field('Credit').should('be.disabled');
  chooseLogo(svg(100, 100));
  cy.get('[role=dialog] img');
  cy.openTab('Settings');
  cy.field('Roll reverse').check();
  cy.openTab('Lobby settings');
  cy.field('Use default settings').uncheck();
  cy.get('[aria-label="Remove Riga"]').click();
  cy.save();
  read('/engine-operators/1').should(({ settings }) => {
    expect(settings).to.include({ rollReverse: true, ssAuthToken: 'hush' });
    expect(settings.logo).to.match(/^pictures\//);
    expect(settings.lobbyRows.orderTables).to.deep.eq([102]);
  });

  cy.rowAction('Borealis', 'JSON edit');
  cy.fillJson('document', '{"maxCoverage": ');
  cy.contains('The Settings must be a valid json string');
  cy.fillJson('document', '{"maxCoverage": 7}');
  cy.save();
  cy.expectColumn('Settings', ['{"maxCoverage":7}']);
  cy.removeRow('Borealis');
  cy.contains('There are no records to show');
});

it('creates, edits and removes a partner with its tree', () => {
  cy.createRecord('/operators', { name: 'Aurora', partnerGroupId: 1 });
  cy.openList('/partners');
  cy.openCreate();
  cy.fill({ 'Display name': 'Meridian', 'Contact email': 'nobody', Notes: ' a ' });
  cy.openTab('Operators');
  cy.contains('[role=treeitem] [role=treeitem]', 'Aurora').click();
  cy.clickButton('Save');
  cy.expectFieldError('Contact email', 'valid e-mail');
  cy.expectFieldError('Notes', 'The Notes field must be at least 3 characters');
  cy.fill({ 'Contact email': 'desk@example.com', Notes: 'Monthly' });
  cy.save();
  read('/operators/1').should('include', { partnerName: 'Meridian' });

  cy.openEdit('Meridian');
  // Someone else adds an operator meanwhile, which an edit of the address must not undo.
  cy.createRecord('/operators', { name: 'Fjord', partnerGroupId: 2 });
  cy.fill({ Address: 'Lima' });
  cy.clickButton('Save');
  cy.contains('[role=dialog] tr', 'Operators').should('contain', 'Aurora, Fjord');
  cy.clickButton('Continue editing');
  cy.contains('Their changes are now in the form');
  cy.save();
  read('/partners/2').should('deep.include', { address: 'Lima', partners: [1, 2] });
  cy.removeRow('Northlight');
  cy.expectColumn('Display name', ['Meridian']);
});

it('creates, edits and removes a table', () => {
  cy.openList('/tables');
  cy.openCreate();
  cy.fill({ Name: 'Wheel', 'Table ID': '103' });
  cy.choose('Game type', 'Roulette');
  cy.field('Active Mod for Roulette').check();
  cy.clickButton('Save');
  cy.contains('Please provide "isLeft" key with value true or false');
  cy.choose('Zero side', 'Right');
  cy.get('input[aria-label="Desktop picture"]').selectFile(svg(1920, 600), { force: true });
  cy.get('[role=dialog] img');
  cy.save();
  cy.expectColumn('Zero side', ['Right', '', '']);
  read('/tables/103')
    .its('options')
    .should('include', { timer: 20 })
    .and('have.property', 'pictureDesktop');

  cy.openEdit('Wheel');
  cy.field('Table ID').should('be.disabled');
  cy.field('Active Mod for Roulette').should('be.checked').uncheck();
  cy.get('[aria-label="Remove Desktop picture"]').click();
  cy.save();
  read('/tables/103').its('options').should('deep.eq', { isLeft: false });
  cy.removeRow('Wheel');
  cy.expectColumn('Table ID', ['102', '101']);
});
