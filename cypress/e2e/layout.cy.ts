import { DEMO_PASSWORD } from '../../simulator/samples/users';
import { settled, visitCountingCalls } from '../support/accessibility';
import { ADMIN } from '../support/accounts';
import { sidewaysFaults } from '../support/fit';
import { exactly } from '../support/matching';
import { MENU, pathsOf } from '../support/menu';

const LANGUAGES = ['en', 'es', 'ja', 'ru'];
const FAVOURITES = [
  '/table-operations',
  '/limits-templates',
  '/softswiss-currencies',
  '/tomhorn-freespins',
  '/alarm-channels',
];
const NOT_IN_THE_MENU = [
  '/alarms',
  '/change-requests?view=all',
  '/change-requests/1',
  '/profile',
  '/operators/1',
  '/campaigns/1',
  '/admin-chat/101',
  '/players/1/000417',
  '/rounds/demo-canceled',
];
const PATIENT = { defaultCommandTimeout: 30_000, scrollBehavior: 'center' } as const;

/** As if another tab had chosen it. */
function setLanguage(language: string) {
  cy.window({ log: false }).then((page) => {
    const key = 'pitboss.locale';
    page.localStorage.setItem(key, JSON.stringify(language));
    page.dispatchEvent(new StorageEvent('storage', { key }));
  });
  cy.get(`html[lang=${language}]`, { log: false });
  settled();
}

before(() => cy.startServer({ command: 'demo' }));

describe('a window of 1280 × 800', { ...PATIENT, viewportHeight: 800 }, () => {
  beforeEach(() => {
    cy.signIn();
    visitCountingCalls('/overview');
  });

  it('holds the whole menu, with five favourites and the clocks', () => {
    for (const path of FAVOURITES) {
      cy.openPage(path);
      cy.get('[aria-label="Keep in Favourites"][aria-pressed=false]').click();
    }
    cy.get(`${MENU} ul`).eq(1).find('a').should('have.length', FAVOURITES.length);
    cy.get(`${MENU} [aria-expanded=false]`).should('not.exist');
    cy.get('aside [role=timer]').should('have.length', 2);
    for (const language of LANGUAGES) {
      setLanguage(language);
      cy.get('aside.MuiDrawer-paper, aside nav').each(([box]) => {
        expect(box!.scrollHeight, `height in ${language}`).to.be.at.most(box!.clientHeight);
        expect(box!.scrollWidth, `width in ${language}`).to.be.at.most(box!.clientWidth);
      });
    }
  });

  it('cuts off no button and scrolls no list sideways, on any page in any language', () => {
    const faults: string[] = [];
    cy.get(`${MENU} a`).then((entries) => {
      const paths = new Set([...pathsOf(entries), ...NOT_IN_THE_MENU]);
      expect(paths.size, 'pages').to.be.above(50);
      for (const language of LANGUAGES) {
        setLanguage(language);
        for (const path of paths) {
          cy.window({ log: false }).then((page) => {
            page.history.pushState(null, '', path);
            page.dispatchEvent(new PopStateEvent('popstate'));
          });
          // A page's script comes first, and only then does it ask for its rows.
          settled();
          settled();
          cy.document({ log: false }).then((page) => {
            expect(page.location.pathname + page.location.search).to.contain(path);
            faults.push(...sidewaysFaults(page).map((fault) => `${language} ${path}: ${fault}`));
          });
        }
      }
    });
    cy.then(() => expect(faults.length, `faults\n${faults.join('\n')}\n`).to.eq(0));
  });
});

/** Presses it, once nothing on the way to it is off to the side. */
function tap(target: () => Cypress.Chainable<JQuery>, leastSize = 24) {
  target().should((found) => {
    const { ownerDocument: page } = found[0]!;
    const { left, right, width, height } = found[0]!.getBoundingClientRect();
    expect(page.documentElement.scrollWidth).to.be.at.most(page.documentElement.clientWidth);
    expect([left >= 0, right <= page.documentElement.clientWidth]).to.deep.eq([true, true]);
    expect(Math.min(width, height), 'size').to.be.at.least(leastSize);
  });
  target().click();
}

const FINGER = 40;
const tapButton = (place: string, text: string) =>
  tap(() => cy.contains(`${place} button`, exactly(text)), FINGER);

function signInByHand(username: string, password: string) {
  cy.visit('/login');
  cy.submitSignIn(username, password);
  cy.get('header button[aria-label^="Account:"]');
}

for (const [width, table] of [
  [375, 'Riga Poker'],
  [320, 'Riga Baccarat'],
] as const) {
  describe(
    `a phone of ${width} px`,
    { ...PATIENT, viewportWidth: width, viewportHeight: 667 },
    () => {
      it('approves a request', () => {
        const reason = `Asked at ${width}`;
        cy.signIn();
        cy.api('POST', '/approval-rules', { page: '/limits', verbs: ['remove'], fromRows: 1 });
        cy.api('GET', '/limits?limit=1').then(({ body }) =>
          cy.request({
            method: 'DELETE',
            url: `/api/v1/limits/${body.items[0].id}?propose=true`,
            auth: { bearer: JSON.parse(localStorage.getItem('pitboss.session')!).token },
            headers: { 'x-reason': encodeURIComponent(reason) },
          }),
        );
        cy.clearLocalStorage();

        signInByHand('risk.lead', DEMO_PASSWORD);
        tap(() => cy.get('header a[href="/change-requests"]'));
        tap(() => cy.contains('tr', reason).find('a'));
        tapButton('main', 'Approve');
        tapButton('[role=dialog]', 'Approve');
        cy.contains('output', 'Applied');
      });

      it('acknowledges an alarm', () => {
        signInByHand(ADMIN.username, ADMIN.password);
        tap(() => cy.get('header a[href="/alarms"]').last());
        // The demo has two open alarms within a minute of its start.
        cy.contains('main li button', 'Acknowledge', { timeout: 90_000 });
        tapButton('main li', 'Acknowledge');
        cy.get('[role=dialog] input').type(`Seen at ${width}`);
        tapButton('[role=dialog]', 'Acknowledge');
        cy.contains('main li', `Seen at ${width}`).should('contain', 'Acknowledged');
      });

      it('closes a table', () => {
        signInByHand(ADMIN.username, ADMIN.password);
        tap(() => cy.get('header [aria-label="Toggle menu"]'));
        tap(() => cy.contains(`${MENU} a`, exactly('Tables')), FINGER);
        tap(() => cy.contains('nav a:not(.MuiDrawer-root *)', 'Table Operations'));
        cy.expectPage('/table-operations', 'Table Operations');
        tap(() => cy.row(table).find('.MuiSwitch-root'));
        tapButton('[role=dialog]', 'Close table');
        cy.expectToast('Table closed');
        cy.row(table).find('[role=switch]').should('be.checked');
      });
    },
  );
}
