import { BASE_CALLS } from '../../core/testing/baseApi/calls';
import { words } from '../../core/testing/baseApi/shapes';
import { GIVEN_PASSWORD, OWN_PASSWORD } from '../support/accounts';
import { floor } from '../support/consoleOnly/floor';
import { freeSpins } from '../support/consoleOnly/freeSpins';
import { limits } from '../support/consoleOnly/limits';
import { listTools } from '../support/consoleOnly/listTools';
import { referenceData } from '../support/consoleOnly/referenceData';
import { describeSession, report, signIn } from '../support/consoleOnly/session';
import {
  enter,
  expectAt,
  expectCall,
  expectNoDialog,
  press,
  visited,
} from '../support/consoleOnly/steps';

const ROUTES = words(`
  /login /forgot-password /reset-password/:token / /welcome /users /sources /source-proxies /proxies
  /partners /operators /engine-operators /partners-settings /tables /table-operations /dealers
  /limits /limits-templates /table-limits /currencies /softswiss-currencies /config /aggr-config
  /provider-games /provider-names /game-types /localization /files /aggregator /wazdan-freespins
  /tomhorn-freespins /altente-freespins /bgaming-freespins /upload-free-chips /admin-chat
  /admin-chat/:table /chat-history /video-monitoring /logs`);

const NEVER_SENT = [
  // Other calls give the same, or nothing is known of their use.
  'GET /game_types',
  'GET /tables/game-types',
  'GET /partner-groups',
  'GET /dashboards',
  'GET /user_dashboards',
  // A back operator comes with its operator.
  'POST /engine-operators',
  // No call lists the languages.
  'POST /localization/languages',
  'PUT /localization/languages/:id',
  'DELETE /localization/languages/:id',
];

function setPassword(password: string, more = {}) {
  enter({ 'New password': password, 'Password confirmation': password, ...more });
  press('Update Password');
  return expectCall('POST /users/update-password');
}

describeSession('every route and call', () => {
  it('opens a record from the palette', () => {
    cy.get('button[aria-label="Go to…"]').click();
    cy.get('[role=dialog] input').type('Pearl Coast', { delay: 0 });
    cy.contains('[role=option]', 'Pearl Coast').click();
    cy.get('[role=dialog] form');
    cy.field('Name').should('have.value', 'Pearl Coast');
    press('Cancel');
    expectNoDialog();
  });

  referenceData();
  listTools();
  limits();
  freeSpins();
  floor();

  it('lists files without sign-in, forces a password change, and resets a password', () => {
    cy.logOut();
    cy.visit('/files');
    cy.contains('main', 'default-poster-config');
    cy.contains('header a', 'Sign In').click();
    cy.contains('a', 'Forgot password?').click();
    expectAt('/forgot-password');
    enter({ Username: 'studio.tech', Email: 'studio.tech@example.com' });
    press('Request new password');
    // The demo's waiting request has told its approvers.
    cy.nextMail().its('subject').should('contain', 'waits for your approval');
    cy.nextMail().then(({ text }) => cy.visit(/\/reset-password\/\S+/.exec(text)![0]));
    setPassword('Reset-pass-3').its('body').should('have.property', 'resetToken');
    expectAt('/login', '/reset-password/:token');

    cy.visit('/');
    signIn('newcomer', GIVEN_PASSWORD);
    cy.contains('You must change your password');
    setPassword(OWN_PASSWORD, { 'Current password': GIVEN_PASSWORD });
    cy.get('button[aria-label="Account: newcomer"]');
    cy.location('pathname').should('not.be.oneOf', ['/', '/welcome']);
    cy.then(() => visited.add('/'));
  });

  it('has opened every route, and used every call that has a use', () => {
    expect(ROUTES).to.have.length(39);
    expect(Cypress._.xor(ROUTES, [...visited]).join()).to.eq('');
    report().then(({ used }) => {
      const unused = Cypress._.difference(Object.keys(BASE_CALLS), used);
      expect(Cypress._.xor(unused, NEVER_SENT).join('\n')).to.eq('');
    });
  });
});
