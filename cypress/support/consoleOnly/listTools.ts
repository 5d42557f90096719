import { act, confirm, enter, expectForm, expectNoDialog, open, press, search } from './steps';

const tool = (label: string) => cy.get(`main button[aria-label="${label}"]`).click({ force: true });
const NAMES = ['Meridian Play', 'Meridian Play (copy)'];

export function listTools() {
  it('duplicates, saves a filter, chooses columns, links and exports', () => {
    open('/partners');
    act('Meridian Play', 'Duplicate');
    expectForm();
    confirm('Save', 'POST /partners').should('include', { displayName: NAMES[1] });

    search('GET /partners', { 'Display name': 'meridian' });
    cy.expectColumn('Display name', NAMES);
    tool('Saved filters');
    enter({ 'Name of this filter': 'Mine' });
    press('Save');
    expectNoDialog();
    tool('Columns');
    cy.contains('[role=dialog] label', /^Id$/).find('input').uncheck({ force: true });
    cy.get('[role=dialog]').trigger('keydown', { key: 'Escape', force: true });
    expectNoDialog();

    press('Reset');
    tool('Saved filters');
    cy.contains('[role=dialog] [role=button]', 'Mine').click({ force: true });
    expectNoDialog();
    cy.expectColumn('Display name', NAMES);

    cy.window().then((page) => {
      cy.stub(page.navigator.clipboard, 'writeText').as('copied').resolves();
      cy.spy(page.URL, 'createObjectURL').as('saved');
    });
    tool('Copy link');
    cy.get('@copied').should('be.calledWithMatch', /\/partners\?filter=.*meridian/);
    tool('Export CSV');
    cy.expectToast('Rows exported: 2');
    cy.get<sinon.SinonSpy>('@saved')
      .then((spy) => spy.lastCall.args[0].text())
      .should(
        'match',
        /^Id;Display name;.*\r\n\w+;Meridian Play;.*\r\n\w+;Meridian Play \(copy\);/,
      );
  });
}
