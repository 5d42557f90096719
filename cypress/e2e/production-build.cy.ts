import { ADMIN } from '../support/accounts';

beforeEach(() => cy.startServer());

it('runs under the CSP, whose violations fail a test', () => {
  const errors: string[] = [];
  cy.on('uncaught:exception', ({ message }) => {
    errors.push(message);
    return false;
  });
  cy.visit('/login');
  cy.document().then((page) => {
    page.head.append(Object.assign(page.createElement('script'), { text: 'window.ran = true' }));
  });
  cy.wrap(errors).its(0).should('contain', 'blocked inline');
  cy.window().should('not.have.property', 'ran');
});

it('loads the JSON editor, which flags bad JSON', () => {
  cy.signIn();
  cy.createRecord('/sources', {
    name: 'Main wheel',
    gameType: 1,
    order: 1,
    timeout: 30,
    ip: '192.0.2.1',
    port: 4000,
  });
  // The trailing slash makes any relative address of the editor's files point at the wrong folder.
  cy.openList('/sources/', '/sources');
  cy.openEdit('Main wheel');
  cy.get('.ace_variable').should('contain', 'playerType');

  cy.fillJson('player', '{"playerType": 2,');
  cy.contains('The Player must be a valid json string').should('be.visible');
  cy.clickButton('Save');
  cy.get('[role=dialog]').should('exist');

  cy.fillJson('player', '{"playerType": 2}');
  cy.contains('valid json string').should('not.exist');
  cy.save();
  cy.api('GET', '/sources/1')
    .its('body')
    .should('deep.include', { player: { playerType: 2 }, version: 2 });
});

it('opens a deep link that has dots in it, through the sign-in', () => {
  cy.visit(`/users?filter=${encodeURIComponent('{"email":"a.b@example.com"}')}`);
  cy.submitSignIn(ADMIN.username, ADMIN.password);
  cy.expectPage('/users', 'Users');
  cy.field('Email').should('have.value', 'a.b@example.com');
});

it('opens the console for a path with dots, and answers 404 for a missing asset', () => {
  cy.visit('/reset-password/first.second.third');
  cy.expectPage('/reset-password/first.second.third', 'Set a new password');
  cy.request({ url: '/assets/gone.js', failOnStatusCode: false }).should(({ status, headers }) => {
    expect(status).to.eq(404);
    expect(headers['content-type']).not.to.contain('html');
  });
});

it('reloads once, and shows the page, when a deploy has removed its script', () => {
  let loads = 0;
  cy.on('window:before:load', () => loads++);
  // React reports the lost script in the moment before the reload.
  cy.on('uncaught:exception', ({ message }) => !message.includes('dynamically imported module'));
  cy.signIn();
  cy.openList('/proxies');
  cy.intercept({ pathname: /^\/assets\/page-.*\.js$/, times: 1 }, { statusCode: 404 });
  cy.contains('nav a', 'Aggregator').click({ scrollBehavior: 'center' });
  cy.contains('There are no aggregators').should('be.visible');
  cy.then(() => expect(loads, 'page loads').to.eq(2));
});
