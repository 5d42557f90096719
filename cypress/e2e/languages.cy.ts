const LANGUAGES = [
  {
    locale: 'es',
    heading: 'Fuentes',
    create: 'Crear',
    save: 'Guardar',
    schemaFault: ['Orden', 'El campo «Orden» es obligatorio'],
    ruleFault: ['Proxy', 'El proxy es obligatorio si no se indica la IP'],
  },
  {
    locale: 'ja',
    heading: 'ソース',
    create: '作成',
    save: '保存',
    schemaFault: ['順序', '「順序」は必須です'],
    ruleFault: ['プロキシ', 'IPを指定しない場合はプロキシが必須です'],
  },
  {
    locale: 'ru',
    heading: 'Источники',
    create: 'Создать',
    save: 'Сохранить',
    schemaFault: ['Порядок', 'Заполните поле «Порядок»'],
    ruleFault: ['Прокси', 'Если IP не задан, укажите прокси'],
  },
] as const;

/** Asks the page, since what comes from the browser's cache passes no intercept. */
const expectLoaded = (locales: string[]) =>
  cy.window().should(({ performance }) => {
    const files = performance.getEntriesByType('resource').map(({ name }) => name);
    expect(files.flatMap((file) => /\/(es|ja|ru)-[^/]+$/.exec(file)?.[1] ?? [])).to.deep.eq(
      locales,
    );
  });

before(() => cy.startServer());

beforeEach(() => cy.signIn());

for (const { locale, heading, create, save, schemaFault, ruleFault } of LANGUAGES) {
  it(`starts in ${locale} without a moment of English, and checks a form in it`, () => {
    const shown = new Set<string>();
    cy.visit('/sources', {
      onBeforeLoad(page) {
        page.localStorage.setItem('pitboss.locale', JSON.stringify(locale));
        new page.MutationObserver(() =>
          shown.add(page.document.getElementById('root')?.textContent ?? ''),
        ).observe(page.document, { childList: true, characterData: true, subtree: true });
      },
    });
    cy.expectPage('/sources', heading);
    cy.get('html').should('have.attr', 'lang', locale);
    cy.clickButton(create);
    cy.clickButton(save);
    cy.expectFieldError(schemaFault[0], schemaFault[1]);
    cy.expectFieldError(ruleFault[0], ruleFault[1]);
    cy.then(() => {
      const all = [...shown].join('\n');
      expect(all)
        .to.contain(heading)
        .and.not.match(/Loading|Sources|Create/);
    });
  });
}

it('downloads a language when it is chosen, and keeps what is typed', () => {
  cy.visit('/audit');
  cy.fill({ Key: 'half typed' });
  expectLoaded([]);

  cy.get('button[aria-label=Language]').click();
  cy.contains('[role=menuitemradio]', 'Russian').click();
  cy.expectPage('/audit', 'Журнал аудита');
  cy.field('Ключ').should('have.value', 'half typed');
  expectLoaded(['ru']);

  cy.get('button[aria-label="Выберите дату"]').first().click();
  cy.get('[role=columnheader]:not(th)').first().should('have.attr', 'aria-label', 'понедельник');
});
