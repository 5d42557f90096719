import { JOBS } from '../../core/pages';
import {
  expectNoFaults,
  inspect,
  inspectAsIs,
  inspectTabs,
  LAYER,
  phoneScreen,
  settled,
  visitWithAxe,
} from '../support/accessibility';
import {
  inspectAuthenticator,
  inspectSignInSteps,
  inspectTokens,
} from '../support/accessibilityAccounts';
import {
  button,
  chooseFile,
  FURTHER,
  inspectDialog,
  inspectSaying,
} from '../support/accessibilityDialogs';
import { inspectAlarms, inspectRound, inspectSkipLink } from '../support/accessibilityShell';
import { MENU, pathsOf } from '../support/menu';

const SECTIONS = ['top', ...JOBS.map(({ job }) => job)];
const SETTINGS = {
  testIsolation: false,
  viewportWidth: 1920,
  viewportHeight: 1080,
  // axe takes a while over a long table.
  defaultCommandTimeout: 30_000,
};

/**
 * The buttons that open a dialog, besides each list's Edit. One that many pages share, such as
 * History or Remove, is opened on one of them.
 */
const DIALOGS: Record<string, string[]> = {
  '/partners': ['Saved filters', 'Columns', 'Duplicate'],
  '/operators': ['Create', 'JSON edit', 'History', 'Remove'],
  '/engine-operators': ['JSON edit'],
  '/users': ['End sign-ins'],
  '/approval-rules': ['Create'],
  '/alarm-channels': ['Create'],
  '/access-review': ['Show: What auditor can do'],
  '/table-operations': ['Cancel round', 'Logout croupier'],
  '/limits': ['Create', 'Copy limits', 'Derive currency', 'Import / Export'],
  '/overview': ['Write a note', 'Earlier notes'],
  '/dealers': ['Badge', 'Disable'],
  '/admin-chat/flags': ['Close flag'],
  '/aggregator': ['Pause All', 'Pause'],
  '/currencies': ['Import xml/json'],
  '/softswiss-currencies': ['Import xml/json file'],
  '/wazdan-freespins': ['Add', 'Show', 'Review', 'Import csv'],
  '/altente-freespins': ['Add', 'Cancel'],
  '/bgaming-freespins': ['Add issue'],
  '/tomhorn-freespins': ['Add campaign', 'Assign player', 'Players'],
  '/localization': [
    'Languages',
    'Import',
    'Export',
    'Help & Tournaments',
    'Deploy',
    'Add term',
    'Remove',
  ],
  '/files': ['Import'],
};

/** What a page shows only once it has been asked for something. */
const IN_USE: Record<string, () => void> = {
  '/video-monitoring': () => {
    cy.field('Streams').type('101');
    cy.contains('[role=option]', '101').click();
    cy.field('Streams').blur();
    cy.get('main video');
  },
  '/limits/coverage': () => {
    cy.choose('Operator', 'Aurora Casino');
    cy.get('main td');
  },
  '/table-limits': () => {
    cy.choose('Operator', 'Aurora Casino');
    cy.choose('Table', 'Riga Roulette');
    cy.choose('Currency', 'EUR');
    cy.clickButton('Check');
    cy.get('main dd');
  },
  '/upload-free-chips': () => {
    chooseFile(
      'rows.csv',
      '5;demo-secret-aurora-casino;101;one;60;EUR',
      'much;none;101;two;60;EUR',
    );
    cy.get('main td');
  },
  '/admin-chat': () => {
    cy.get('main a[href="/admin-chat/101"]').click({ scrollBehavior: 'center' });
    cy.get('main [role=log]');
  },
  '/audit': () => {
    inspectDialog('/audit, calendar', button('Choose date'), inspectAsIs);
    cy.api('PUT', '/partners/2', { notes: 'To undo' });
    cy.choose('Resource', 'Partners');
    cy.clickButton('Search');
    cy.contains('tr.entry', 'Meridian Play').find('button').click({ scrollBehavior: 'center' });
  },
  '/logs': () => {
    cy.simulator('round', { tableId: 101 }).then(({ roundId }) =>
      cy.fill({ UID: '000417', 'Round ID': String(roundId) }),
    );
    cy.choose('Operator', 'Aurora Casino');
    cy.clickButton('Search Logs');
    inspectDialog('/logs, Show', button('Show'));
  },
};

function inspectPage(path: string) {
  cy.openPage(path);
  inspect(path);
  cy.get('h1').should('have.focus');
  cy.get('main').then((main) => {
    const edit = main.find('button[aria-label=Edit]').length > 0 ? ['Edit'] : [];
    const seenTabs = new Set<string>();
    for (const name of [...edit, ...(DIALOGS[path] ?? [])]) {
      inspectDialog(`${path}, ${name}`, button(name), (view) => {
        inspect(view);
        inspectTabs(view, seenTabs);
      });
    }
  });
  if (IN_USE[path]) {
    IN_USE[path]();
    inspect(`${path}, in use`);
  }
  FURTHER[path]?.();
  cy.get(LAYER).should('not.exist');
}

before(() => cy.startServer({ command: 'demo' }));

describe('accessibility', SETTINGS, () => {
  it('holds before sign-in', () => {
    for (const path of [
      '/login',
      '/forgot-password',
      '/reset-password/any',
      '/sign-on?code=spent',
      '/files',
    ]) {
      visitWithAxe(path);
      cy.get('main').should('not.contain', 'Loading').and('not.contain', 'Waiting');
      inspect(`${path}, signed out`);
    }
    cy.intercept('/api/v1/users/check-reset-link', { works: true });
    visitWithAxe('/reset-password/any');
    cy.field('New password');
    inspect('/reset-password/any, with a link that works');
    expectNoFaults();
  });

  it('holds in the later steps of signing in', () => {
    inspectSignInSteps();
    expectNoFaults();
  });

  describe('signed in', () => {
    before(() => {
      cy.signIn();
      visitWithAxe('/no-such-page');
    });

    it('starts with a skip link, and shows the focus', inspectSkipLink);

    it('holds in the top bar, the profile and the menu of a phone', () => {
      cy.get('header button:not([aria-expanded=true], [aria-pressed])').each((each) => {
        inspectDialog(`Top bar, ${each.attr('aria-label')}`, cy.wrap(each));
      });
      cy.get('button[aria-label^="Account:"]').click();
      cy.contains('[role=menuitem]', 'Profile').click();
      cy.get(LAYER).should('not.exist');
      inspectDialog('/profile, Change password', button('Change password'));
      inspectDialog('/profile, Link sign-on', button('Link sign-on'));
      inspectTokens();
      inspectAuthenticator();
      inspect('/profile');
      phoneScreen();
      inspectDialog('Menu', cy.get('header button[aria-expanded=false]').first(), inspectAsIs);
      expectNoFaults();
    });

    for (const [index, group] of SECTIONS.entries()) {
      it(`holds on each page of the menu's section "${group}", and in its dialogs`, () => {
        settled();
        cy.get(`${MENU} ul`)
          .should('have.length', SECTIONS.length)
          .eq(index)
          .find('a')
          .then((entries) => pathsOf(entries).forEach(inspectPage));
        expectNoFaults();
      });
    }

    it('holds in the alarms', inspectAlarms);
    it('holds in a round', inspectRound);

    it('holds in the requests', () => {
      cy.get('header a[href="/change-requests"]').click();
      cy.openTab('Upcoming');
      cy.contains('main a', '#1');
      inspect('Upcoming');
      cy.contains('main a', '#1').click();
      cy.contains('h2', 'What it will do');
      inspect('A request');
      inspectDialog('A request, Withdraw', button('Withdraw'));

      cy.createRecord('/users', { username: 'second.admin', type: 1, password: 'Second-admin-1' });
      cy.createRecord('/approval-rules', { page: '/partners', verbs: ['remove'], fromRows: 1 });
      cy.createRecord('/partners', { displayName: 'A held removal' });
      cy.openPage('/partners');
      cy.rowAction('A held removal', 'Remove');
      cy.clickButton('Schedule…');
      inspectSaying('Empty: at once');
      cy.contains('[role=dialog] button', /^Remove$/).click();
      inspectSaying('This needs a second person');
      cy.clickButton('Back');
      cy.clickButton('Cancel');
      expectNoFaults();
    });

    it('holds in the idle warning', () => {
      // Always half a minute from the end, however long the check takes.
      cy.window().then(({ Storage }) => {
        const getItem = cy.stub(Storage.prototype, 'getItem').log(false).callThrough();
        getItem.withArgs('pitboss.lastRequest').callsFake(() => String(Date.now() - 1_170_000));
      });
      inspectSaying('Are you still there?');
      expectNoFaults();
    });
  });
});
