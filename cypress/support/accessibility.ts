import 'cypress-axe';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
// The markup is the same in each theme and width, so there only these rules can come out otherwise.
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const LAYOUT_RULES = ['scrollable-region-focusable', 'target-size'];

const LOADING = [
  '[aria-busy=true]',
  '[role=progressbar]:not([aria-valuenow])',
  '.MuiSkeleton-root',
  ...['Loading', 'Cargando', '読み込み中', 'Загрузка'].map(
    (text) => `[role=status]:contains(${text})`,
  ),
].join();
/** The dialog, drawer, menu or calendar on top. */
export const LAYER = ':is(.MuiModal-root, .MuiPickerPopper-root):not([aria-hidden=true])';
const QUIET = { log: false };

let callsUnderWay = 0;
let sideBarChecked = false;
const faults: string[] = [];

export const wideScreen = () => cy.viewport(1920, 1080, QUIET);
export const phoneScreen = () => cy.viewport(390, 844, QUIET);

/** So that `settled` can wait for the page's calls. */
export const visitCountingCalls = (path: string, onLoad: (page: Window) => void = () => {}) =>
  cy.visit(path, {
    onBeforeLoad(page) {
      const send = page.fetch.bind(page);
      callsUnderWay = 0;
      page.fetch = (...call) => {
        callsUnderWay++;
        return send(...call).finally(() => callsUnderWay--);
      };
    },
    onLoad,
  });

/** Visits with axe. `cy.injectAxe` needs `eval`, which the CSP forbids; a script of this origin runs. */
export function visitWithAxe(path: string) {
  cy.readFile('node_modules/axe-core/axe.min.js', QUIET).then((body: string) =>
    cy.intercept('/axe.js', { body, headers: { 'content-type': 'text/javascript' } }),
  );
  visitCountingCalls(path, ({ document }) => {
    sideBarChecked = false;
    document.head.append(Object.assign(document.createElement('script'), { src: '/axe.js' }));
  });
  cy.window(QUIET).should('have.property', 'axe');
  cy.get('h1');
}

/** Lets the page draw, and ends its transitions: a colour half-way is neither theme's. */
const drawn = () =>
  cy.window(QUIET).then(async (page) => {
    await new Promise((done) => page.requestAnimationFrame(() => page.setTimeout(done)));
    for (const animation of page.document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });

export function settled() {
  drawn();
  cy.document(QUIET).should(() => {
    // A form's Save stays busy under the question that it has asked.
    const loading = Cypress.$(LOADING).not('.MuiModal-root[aria-hidden=true] button *');
    if (callsUnderWay > 0 || loading.length > 0) throw new Error('Still loading');
  });
  // What has just loaded may have enabled a button, whose colour then changes.
  drawn();
}

/** As if another tab had changed the setting, which also works under an open dialog. */
function setTheme(theme: 'light' | 'dark') {
  cy.window(QUIET).then((page) => {
    const key = 'pitboss.layout';
    page.localStorage.setItem(key, JSON.stringify({ darkMode: theme === 'dark' }));
    page.dispatchEvent(new StorageEvent('storage', { key }));
  });
  cy.get(`html[data-theme=${theme}]`, QUIET);
  drawn();
}

/** The side bar is much of each page and always the same, so it is checked once per visit. */
function scope() {
  if (Cypress.$(LAYER).length > 0) return LAYER;
  const exclude = sideBarChecked ? ['.MuiDrawer-docked'] : [];
  return { exclude };
}

function runAxe(view: string, runOnly: string[]) {
  cy.then(() =>
    cy.checkA11y(
      scope(),
      { runOnly, resultTypes: ['violations'] },
      (violations) => {
        for (const { id, nodes } of violations) {
          faults.push(`${view}: ${id} at ${nodes[0]?.html}. ${nodes[0]?.failureSummary}`);
        }
      },
      true,
    ),
  );
}

/** A grid may scroll in its own box, but the page and a dialog may not. */
function checkFit(view: string) {
  cy.document(QUIET).then(() => {
    for (const box of Cypress.$('html, [role=dialog], .MuiDialogContent-root').toArray()) {
      const excess = box.scrollWidth - box.clientWidth;
      if (excess > 0) faults.push(`${view}: ${box.tagName} is ${excess} px too wide`);
    }
  });
}

/** Checks what is on screen as it stands. */
export function inspectAsIs(view: string) {
  settled();
  runAxe(view, WCAG_22_AA);
  checkFit(view);
}

/** Checks what is on a wide screen in both themes, and then on a phone. */
export function inspect(view: string) {
  settled();
  cy.document(QUIET).then(({ documentElement }) => {
    // A change of theme is slow, so each view starts in the one that the last ended in.
    const themes = ['light', 'dark'] as const;
    for (const theme of documentElement.dataset.theme === 'dark' ? themes.toReversed() : themes) {
      setTheme(theme);
      runAxe(`${view}, ${theme}`, theme === 'light' ? WCAG_22_AA : COLOUR_RULES);
    }
    const headings = Cypress.$('h1').length;
    if (headings !== 1) faults.push(`${view}: ${headings} h1`);
  });
  cy.then(() => (sideBarChecked = true));
  checkFit(view);
  phoneScreen();
  drawn();
  runAxe(`${view}, phone`, LAYOUT_RULES);
  checkFit(`${view}, phone`);
  wideScreen();
}

/** The open dialog's other tabs, but for those that the page's last dialog had too. */
export function inspectTabs(view: string, seen: Set<string>) {
  cy.then(() => {
    for (const tab of Cypress.$(`${LAYER} [role=tab][aria-selected=false]`).toArray()) {
      if (seen.has(tab.textContent)) continue;
      seen.add(tab.textContent);
      cy.then(() => tab.click());
      cy.wrap(tab, QUIET).should('have.attr', 'aria-selected', 'true');
      inspectAsIs(`${view}, ${tab.textContent}`);
    }
  });
}

/** Faults are gathered, so that one run names them all. */
export const expectNoFaults = () =>
  cy.then(() => {
    const found = faults.splice(0);
    expect(found.length, `faults\n${found.join('\n')}\n`).to.eq(0);
  });
