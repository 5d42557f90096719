export function jumpTo(typed: string, option: string) {
  cy.get('button[aria-label="Go to…"]:not([aria-hidden=true] *)');
  cy.get('body').type('{ctrl+k}');
  cy.get('[role=dialog] [role=combobox]').type(typed);
  cy.get('[role=option][aria-selected=true]').should('contain', option);
  cy.focused().type('{enter}');
}
