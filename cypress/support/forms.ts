import { exactly, textsOf } from './matching';

declare global {
  namespace Cypress {
    interface Chainable {
      /** The input with this label, in the top dialog if one is open. */
      field(label: string): Chainable<JQuery>;
      /** Replaces the text of each field, by label. */
      fill(values: Record<string, string>): Chainable;
      /** Sets a time in UTC, such as `2030-03-05 04:00`. */
      fillTime(label: string, time: string): Chainable;
      /** Picks from the select with this label. */
      choose(label: string, option: string): Chainable;
      /** Replaces the text of the JSON editor of this field. */
      fillJson(path: string, text: string): Chainable;
      openTab(name: string): Chainable;
      expectTabs(names: string[]): Chainable;
      /** The field is marked invalid, and described by this message. */
      expectFieldError(label: string, message: string): Chainable;
    }
  }
}

Cypress.Commands.addQuery('field', (label) => {
  const findLabel = cy.now('contains', 'label:not([aria-hidden=true] *)', exactly(label));
  return (subject) =>
    (findLabel as (within: unknown) => JQuery<HTMLLabelElement>)(subject).map(
      (_, { control }) => control,
    );
});

Cypress.Commands.addAll({
  fill(values) {
    for (const [label, text] of Object.entries<string>(values)) {
      cy.field(label).type(`{selectAll}{del}${text.replaceAll('{', '{{}')}`, { delay: 0 });
    }
  },

  // Through the picker's hidden input, as a browser's autofill does.
  fillTime: (label, time) =>
    cy.field(`${label} (UTC)`).then((input) => {
      const { prototype } = input[0]!.ownerDocument.defaultView!.HTMLInputElement;
      Reflect.set(prototype, 'value', time, input[0]);
      input[0]!.dispatchEvent(new Event('input', { bubbles: true }));
    }),

  choose(label, option) {
    cy.field(label).click();
    // An option's own text comes before its hint.
    cy.get('[role=option]')
      .should((options) =>
        expect(options.toArray().map((each) => each.firstChild?.textContent)).to.include(option),
      )
      .filter((_, each) => each.firstChild?.textContent === option)
      .click();
    // A multiple select stays open.
    cy.field(label).blur();
  },

  fillJson(path, text) {
    cy.get(`[id="json-${path}"] .ace_scroller`).click();
    // Pasted, because the editor closes the brackets and quotes that are typed.
    cy.focused().type(Cypress.platform === 'darwin' ? '{cmd+a}' : '{ctrl+a}', { force: true });
    cy.focused().trigger('paste', { force: true, clipboardData: { getData: () => text } });
  },

  openTab: (name) => cy.contains('[role=tab]', name).click(),

  expectTabs: (names) =>
    cy.get('[role=tab]').should((tabs) => expect(textsOf(tabs)).to.deep.eq(names)),

  expectFieldError: (label, message) =>
    cy.field(label).should((input) => {
      expect(input).to.have.attr('aria-invalid', 'true');
      const note = input[0]!.ownerDocument.getElementById(input.attr('aria-describedby') ?? '');
      expect(note?.textContent).to.contain(message);
    }),
});
