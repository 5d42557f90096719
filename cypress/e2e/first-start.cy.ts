import { GIVEN_PASSWORD, OWN_PASSWORD } from '../support/accounts';

function setOwnPassword(current: string) {
  cy.contains('You must change your password');
  cy.fill({
    'Current password': current,
    'New password': OWN_PASSWORD,
    'Password confirmation': OWN_PASSWORD,
  });
  cy.clickButton('Update Password');
}

it('goes from the printed password to records that outlast a restart', () => {
  cy.startServer({ env: { PITBOSS_ADMIN_PASSWORD: '' } }).then((output) => {
    expect(output).to.contain(`Pitboss is running at ${Cypress.config('baseUrl')}`);
    const printed = /First sign-in: admin \/ (\S+)/.exec(output)![1]!;
    cy.visit('/');
    cy.location('pathname').should('eq', '/login');
    cy.field('Password').should('have.value', '');
    cy.submitSignIn('admin', printed);
    setOwnPassword(printed);
  });
  cy.expectPage('/overview', 'Overview');

  cy.openList('/proxies');
  cy.openCreate();
  cy.fill({ 'Proxy ID': '7', Source: 'wss://proxy.example.com' });
  cy.save();

  cy.openList('/sources');
  cy.openCreate();
  cy.fill({ Name: 'Main wheel', Order: '1', Timeout: '30', 'Proxy port': '9000' });
  cy.choose('Game Type', 'Roulette');
  cy.choose('Proxy', '7');
  cy.save();

  cy.openList('/users');
  cy.openCreate();
  cy.fill({
    Username: 'studio',
    Password: GIVEN_PASSWORD,
    'Password confirmation': GIVEN_PASSWORD,
  });
  cy.openTab('Access');
  cy.field('Only the pages enabled below').check();
  cy.get('[role=switch][aria-label=Sources]').check();
  cy.save();

  cy.restartServer().should('not.contain', 'First sign-in');

  cy.openList('/users');
  cy.expectColumn('User name', ['admin', 'studio']);
  cy.openList('/proxies');
  cy.expectColumn('Source', ['wss://proxy.example.com']);
  cy.logOut();

  cy.submitSignIn('studio', GIVEN_PASSWORD);
  setOwnPassword(GIVEN_PASSWORD);
  cy.expectPage('/sources', 'Sources');
  cy.expectMenu(['Sources']);
  cy.row('Main wheel').should('contain', 'ID 7, port 9000');
});

it('leads through the first hour, and ticks what has worked', () => {
  const step = (title: string) => cy.contains('main [role=tab]', title);
  const expectProgress = (text: string) => {
    cy.visit('/overview');
    cy.contains('section[aria-label="The first hour"]', text);
  };
  cy.startServer();
  cy.signIn();
  expectProgress('0 of 7 done');

  step('Set up e-mail').click();
  cy.get('[role=tabpanel]').should('contain', 'has accepted no e-mail yet');
  cy.api('POST', '/alarm-channels', { name: 'Desk', type: 'mail', address: 'desk@example.com' });
  cy.api('POST', '/alarm-channels/1/test');
  cy.nextMail().its('subject').should('contain', 'Pitboss test');
  expectProgress('1 of 7 done');
  step('Set up e-mail').should('contain', 'Done');

  step('their roles').should('not.contain', 'Done');
  cy.createUser({ username: 'risk', roles: [1] });
  cy.createUser({ username: 'second', type: 1 });
  cy.api('POST', '/approval-rules', { page: '/limits', verbs: ['edit'] });
  expectProgress('3 of 7 done');
  step('their roles').should('contain', 'Done');
  step('approval rule').should('contain', 'Done');

  step('single sign-on').click();
  cy.clickButton('Skip this step');
  step('single sign-on').should('contain', 'Skipped');
  cy.clickButton('Hide the guide');
  cy.contains('The first hour').should('not.exist');
  cy.clickButton('Show the guide');
  cy.contains('3 of 6 done');
});

it('opens the demo with its login filled in and sample data', () => {
  cy.startServer({ command: 'demo', env: { PITBOSS_ADMIN_PASSWORD: '' } });
  cy.visit('/sources');
  cy.clickButton('Sign In');
  cy.expectPage('/sources', 'Sources');
  cy.contains('header', 'Demo').should('be.visible');
  cy.get('button[aria-label=Edit]').should('have.length.above', 1);
});
