import type { Answered } from '../../tasks/consoleOnly/standIn';
import { exactly } from '../matching';

// The walk is long, so these steps skip what other specs cover: keystrokes and waiting for motion.
// None uses `cy.intercept`, which would answer the browser's preflights by itself.

const TOP = ':not([aria-hidden=true] *)';
const QUICK = { force: true, log: false };

export const visited = new Set<string>();
let since = 0;

/** Waits for a call to succeed, and yields it. Later steps look only at the calls after it. */
export const expectCall = (name: string) =>
  cy
    .then(() => cy.task<Answered & { index: number }>('awaitCall', { name, since }))
    .then((call) => {
      expect(call.status, `${name} ${call.failure ?? ''}`).to.be.below(300);
      since = call.index + 1;
      return call;
    });

export function expectAt(path: string, route = path) {
  cy.location('pathname').should('eq', path);
  cy.then(() => visited.add(route));
}

export function open(path: string) {
  cy.openPage(path);
  // Its tab, or without tabs its entry.
  cy.get(`nav a[href="${path}"]`)
    .last()
    .then((link) => cy.get('h1').should('have.text', link.text()));
  expectAt(path);
}

export const press = (text: string) =>
  cy.contains(`button:not([role=tab])${TOP}`, exactly(text)).should('be.enabled').click(QUICK);

export const act = (row: string, action: string) =>
  cy.row(row).find(`button[aria-label="${action}"]`).click(QUICK);

/** Fills inputs at once, as a browser's autofill does. */
export function enter(values: Record<string, string>) {
  for (const [label, text] of Object.entries(values)) {
    cy.field(label).then((found) => {
      const input = found[0]!;
      Reflect.set(Object.getPrototypeOf(input), 'value', text, input);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    });
  }
}

export function pick(label: string, option: string) {
  cy.field(label).click(QUICK);
  cy.contains('[role=option]', new RegExp(`^${Cypress._.escapeRegExp(option)}`)).click(QUICK);
  cy.field(label).blur(QUICK);
}

export const attach = (fileName: string, text: string, input = 'input[type=file]') =>
  cy.get(input).selectFile({ fileName, contents: Cypress.Buffer.from(text) }, QUICK);

export const expectForm = () => cy.get('[role=dialog] form');
export const expectNoDialog = () => cy.get('[role=dialog]').should('not.exist');

/** Presses a dialog's button, and yields the body of the call that closes it. */
export const confirm = (button: string, call: string) => {
  press(button);
  return expectCall(call).then(({ body }) => expectNoDialog().then(() => body));
};

export function create(call: string, fill: () => unknown, button = 'Create') {
  press(button);
  expectForm();
  fill();
  return confirm('Save', call);
}

export function edit(row: string, call: string, values: Record<string, string>) {
  act(row, 'Edit');
  expectForm();
  enter(values);
  return confirm('Save', call);
}

export function remove(row: string, call: string) {
  act(row, 'Remove');
  confirm('Remove', call);
}

/** Searches, and yields the query that went out. */
export function search(call: string, values: Record<string, string> = {}) {
  enter(values);
  press('Search');
  return expectCall(call).its('query');
}
