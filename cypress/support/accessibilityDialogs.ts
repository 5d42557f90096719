import { inspect, LAYER } from './accessibility';
import { TABS } from './menu';

export const button = (name: string) =>
  cy
    .get('main button:enabled')
    .filter((_, each) => (each.ariaLabel ?? each.textContent) === name)
    .first();

/** It must take the focus, close on Escape, and give the focus back. */
export function inspectDialog(view: string, opener: Cypress.Chainable<JQuery>, check = inspect) {
  opener.then((element) => {
    cy.wrap(element).click({ scrollBehavior: 'center', waitForAnimations: false });
    cy.get(`${LAYER}:focus-within`);
    check(view);
    cy.focused().trigger('keydown', { key: 'Escape', force: true });
    cy.get(LAYER).should('not.exist');
    cy.wrap(element).should('have.focus');
  });
}

export function chooseFile(fileName: string, ...lines: string[]) {
  const contents = Cypress.Buffer.from(lines.join('\n'));
  cy.get('input[type=file]').selectFile({ contents, fileName }, { force: true });
}

const press = (name: string) => button(name).click({ scrollBehavior: 'center' });

/** The dialog on top, once it says this. */
export function inspectSaying(text: string) {
  cy.get(LAYER).should('contain', text);
  inspect(text);
}

/** Dialogs that take more than one button to reach, once their page is in use. */
export const FURTHER: Record<string, () => void> = {
  '/partners': () => {
    press('Edit');
    cy.get(`${LAYER} form`);
    cy.field('Display name').clear();
    cy.clickButton('Save');
    inspectSaying('is required');
    cy.fill({ 'Display name': 'Mine' });
    cy.api('PUT', '/partners/1', { displayName: 'Theirs', notes: 'Kept' });
    cy.clickButton('Save');
    inspectSaying('Changed by both of you');
    cy.clickButton('Back');
    cy.clickButton('Cancel');
    inspectSaying('Discard');
    cy.clickButton('Discard');
  },
  '/proxies': () => {
    press('Import');
    chooseFile('proxies.csv', 'Proxy ID;Source;Owner', '7;nowhere;me');
    cy.choose('Owner', 'Leave out');
    cy.clickButton('Preview');
    inspectSaying('Correct this row');
    cy.clickButton('Cancel');
    cy.get('main [aria-label="Select this page"]').check({ scrollBehavior: 'center' });
    cy.contains('main button', 'Edit').click({ scrollBehavior: 'center' });
    cy.field('Add a field to change').click();
    cy.contains('[role=option]', /^Source$/).click();
    inspectSaying('leave empty is cleared');
    cy.clickButton('Cancel');
    cy.clickButton('Discard');
    inspect('Ticked rows');
    press('Clear selection');
  },
  '/operators': () => {
    press('Duplicate');
    cy.get(`${LAYER} form`);
    cy.fill({ Name: 'Aurora Casino' });
    cy.clickButton('Save');
    inspectSaying('A record like this already exists');
    cy.clickButton('Cancel');
    cy.clickButton('Cancel');
    cy.clickButton('Discard');

    cy.contains('main a', 'Aurora Casino').click();
    press('Check wallet');
    cy.contains('main', 'can be reached');
    inspect("An operator's page");
    for (const name of ['Suspend', 'Rotate secret', 'Set up like this…'])
      inspectDialog(`An operator's page, ${name}`, button(name));
  },
  '/admin-chat/flags': () => {
    cy.contains('main a', 'Oliver').click({ scrollBehavior: 'center' });
    cy.contains('main h2', 'Timeline');
    inspect("A player's page");
    for (const name of ['Hold', 'Erase…']) inspectDialog(`A player's page, ${name}`, button(name));
    for (const tab of ['Transactions', 'Grants']) {
      cy.contains('[role=tab]', tab).click({ scrollBehavior: 'center' });
      cy.get('main td.kind').first().should('contain', tab.slice(0, -1));
      inspectDialog(`A player's page, ${tab}, Show`, button('Show'));
    }
  },
  '/admin-chat': () => {
    inspectDialog('Block', button('Block Ana'));
    cy.field('Message').type('One mom');
    cy.get(`${TABS} a[href="/chat-history"]`).click({ scrollBehavior: 'center' });
    inspectSaying('Leave without sending?');
    cy.clickButton('Cancel');
    cy.field('Message').clear();
    cy.openPage('/admin-chat');
    cy.contains('[role=tab]', 'Saved replies').click();
    cy.contains('main td', 'Checking a bet');
    inspect('Saved replies');
    cy.contains('[role=tab]', 'Queue').click();
    inspectDialog('Reply from the queue', cy.contains('main td button', 'Reply'));
    inspect('The chat queue');
  },
  '/upload-free-chips': () => {
    chooseFile('ids.csv', '5;demo-secret-aurora-casino;101;auth0|417;60;EUR');
    inspectDialog('Confirm the IDs', button('Confirm the IDs…'));
  },
  '/table-operations': () => {
    cy.get('main tbody input[aria-label^=Select]').first().check({ scrollBehavior: 'center' });
    inspectDialog('Close selected', button('Close selected'));
    cy.get('main [role=switch]:not(:checked)').first().click({ scrollBehavior: 'center' });
    inspectSaying('Close this table?');
    cy.clickButton('Cancel');
    press('Tiles');
    cy.get('main li').should('contain', 'Dealer');
    inspect('Tiles');
    press('List');
  },
  '/limits': () => {
    cy.choose('Operator', 'Aurora Casino');
    cy.clickButton('Search');
    cy.contains('main button:enabled', 'Remove All').click({ scrollBehavior: 'center' });
    inspectSaying('To remove');
    cy.clickButton('Cancel');
    press('Adjust amounts');
    inspectSaying('Round to tidy figures');
    cy.clickButton('Cancel');
    press('Compare');
    inspectSaying('Choose an operator');
    cy.choose('Operator', 'Aurora Casino');
    cy.choose('Or with a template', 'High rollers');
    inspectSaying('Other values (5)');
    cy.clickButton('Close');
  },
  '/limits/coverage': () => {
    press('Select missing');
    inspectDialog('Fill selected', cy.contains('main button:enabled', 'Fill selected'));
  },
  '/currencies': () => {
    press('Import xml/json');
    chooseFile('rates.json', '[{"code": "USD", "toEUR": 0.5}]');
    inspectSaying('Changed (');
    const contents = Cypress.Buffer.from('[{"code": "USD", "name": "Dólar"}]', 'latin1');
    cy.get('input[type=file]').selectFile({ contents, fileName: 'rates.json' }, { force: true });
    cy.get(LAYER).should('contain', 'How was this file saved?').find('[role=combobox]').click();
    cy.contains('[role=option]', 'Windows-1252').click();
    cy.get('[role=option]').should('not.exist');
    inspectSaying('Dólar');
    cy.clickButton('Close');
    cy.clickButton('Cancel');
  },
  '/campaigns': () => {
    cy.contains('main a', 'Monthly report').click();
    cy.get('main td');
    inspect('/campaigns/report');
    cy.contains('main a', 'All campaigns').click();
    cy.contains('main a', 'Welcome back').click();
    cy.get('main dd');
    inspect('/campaigns/1');
    inspectDialog('/campaigns/1, Grant', button('Grant'));
    inspectDialog('/campaigns/1, Cancel all', button('Cancel all that can still be canceled'));
  },
  '/wazdan-freespins': () => {
    // Beside the demo's one unknown grant, so that there are several to settle.
    cy.api('POST', '/wazdan-freespins/add', {
      operatorId: 1,
      playerId: 'lost-2',
      tableId: 9001,
      currency: 'EUR',
      type: 'regular',
      count: 1,
      stake: 1,
      startDate: '2090-03-01T00:00:00Z',
      endDate: '2090-03-31T00:00:00Z',
    });
    press('Review');
    cy.clickButton('Settle');
    inspectSaying('What became of it?');
    cy.clickButton('Cancel');
    cy.contains('button', 'Select all unknown').click();
    cy.clickButton('Settle selected');
    inspectSaying('What became of these 2?');
    cy.clickButton('Cancel');
    cy.clickButton('Close');
    press('Import csv');
    chooseFile(
      'grants.csv',
      'secret;table_id;player_id;type;currency;start_date;end_date;count;stake;value',
      ...['1', 'much'].map(
        (stake) =>
          `demo-secret-aurora-casino;9001;one;regular;EUR;2090-03-01;2090-03-31;10;${stake};`,
      ),
    );
    inspectSaying('10 EUR');
    cy.clickButton('Close');
  },
  '/localization': () => {
    press('Languages');
    cy.get('[role=dialog] button[aria-label=Delete]:enabled').first().click();
    inspectSaying('Delete language?');
    cy.clickButton('Cancel');
    cy.clickButton('Close');
  },
  '/chat-history': () => {
    press('Saved filters');
    cy.get(`${LAYER} button[aria-label^="Share "]`).first().click();
    inspectSaying('Stop sharing');
    cy.get('[role=menu]').trigger('keydown', { key: 'Escape', force: true });
    cy.get('[role=menu]').should('not.exist');
    cy.get(`${LAYER} button[aria-label^="Remove "]`).first().click();
    inspectSaying('will lose it too');
    cy.clickButton('Cancel');
    // The button has the focus again, and its tooltip would take the Escape.
    cy.get(`${LAYER} input`).focus();
    cy.get('[role=tooltip]').should('not.exist');
    inspectSaying('Shared with');
    cy.focused().trigger('keydown', { key: 'Escape', force: true });
  },
  '/audit': () => inspectDialog('Undo', button('Undo')),
};
