/** The whole text. A label may end with the asterisk of a required field. */
export const exactly = (text: string) => new RegExp(`^\\s*${Cypress._.escapeRegExp(text)}[\\s*]*$`);

/** Watches for a call from now on, and gives the alias to wait for. */
export function nextCall(route: { method: string | RegExp; pathname: string | RegExp }) {
  const alias = Cypress._.uniqueId('call');
  cy.intercept(route).as(alias);
  return `@${alias}`;
}

export const textsOf = (elements: JQuery) => elements.toArray().map((each) => each.textContent);
