const cell = (label: string) => cy.get(`textarea[aria-label="${label}"]`);
const row = (language: string) => cy.get(`form[aria-label="${language}"]`);
const icon = (label: string) => `button[aria-label="${label}"]`;
const expectNoDialog = () => cy.get('[role=dialog]').should('not.exist');
const expectTexts = (id: number, texts: object) =>
  cy.api('GET', `/localization/terms/${id}`).its('body.texts').should('deep.eq', texts);
const expectSaved = (status = 200) =>
  cy.wait('@save').its('response.statusCode').should('eq', status);
const chooseFile = (content: string) =>
  cy
    .get('input[type=file]')
    .selectFile({ contents: Cypress.Buffer.from(content), fileName: 'es.csv' }, { force: true });

beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.createRecord('/localization/terms', { key: 'bet.max', english: 'Up to {{max}}' });
  cy.createRecord('/localization/terms', { key: 'bet.min', english: 'Minimum' });
  cy.intercept('PUT', '/api/v1/localization/terms/*/texts/*').as('save');
  cy.visit('/localization');
  cell('bet.max in English').should('have.value', 'Up to {{max}}');
});

it('translates from the keyboard, and never overwrites a cell unseen', () => {
  cell('bet.max in Spanish').type(' Hasta{shift+enter}aquí {enter}');
  expectSaved();
  cy.contains('Lacks {{max}}');
  cell('bet.min in Spanish').should('have.focus').type('Oops{esc}').should('have.value', '');

  cell('bet.max in Japanese').type('さいだい');
  cy.focused().trigger('keydown', { key: 'Enter', isComposing: true });
  cell('bet.max in Japanese').should('have.focus');
  expectTexts(1, { en: 'Up to {{max}}', es: ' Hasta\naquí ' });
  cell('bet.max in Japanese').type('{esc}');

  cy.api('PUT', '/localization/terms/2/texts/ru', { text: 'Минимум' });
  cell('bet.min in Russian').type('Мин{enter}');
  expectSaved(412);
  cy.contains('Someone else changed this to: Минимум');
  cy.clickButton('Keep mine');
  expectSaved();
  expectTexts(2, { en: 'Minimum', ru: 'Мин' });
});

it('loses no typing to a slow save, a failed save or Back', () => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const textCall = { method: 'PUT', url: '/api/v1/localization/terms/*/texts/*', times: 1 };
  cy.intercept(textCall, () => held);
  cell('bet.max in Spanish').type('abc{enter}');
  cell('bet.max in Spanish').type('def{enter}');
  cy.then(() => release());
  cell('bet.max in Spanish').should('have.value', 'abcdef').and('have.attr', 'aria-busy', 'false');
  expectTexts(1, { en: 'Up to {{max}}', es: 'abcdef' });

  cy.intercept(textCall, { statusCode: 503, body: { message: 'Busy' } });
  cell('bet.max in Russian').type('До{enter}');
  cy.expectToast('Busy');
  cy.openPage('/game-types');
  cy.contains('h1', 'Game Types');
  cy.openPage('/localization');
  cell('bet.max in Russian').should('have.value', 'До');

  cy.intercept(textCall).as('left');
  cell('bet.min in Japanese').type('最小');
  cy.go('back');
  cy.wait('@left');
  expectTexts(2, { en: 'Minimum', ja: '最小' });
  // The failed text would otherwise have the browser ask before the next visit.
  cy.go('forward');
  cell('bet.max in Russian').type('{esc}').should('have.value', '');
});

it('adds, finds, edits and removes a term', () => {
  cy.clickButton('Add term');
  cy.fill({ Key: 'bet.max', Group: 'chat', 'English text': 'Send' });
  cy.clickButton('Save');
  cy.expectFieldError('Key', 'already');
  cy.fill({ Key: 'send' });
  cy.clickButton('Save');
  cell('send in English').should('have.value', 'Send');
  cy.get('tbody tr').should('have.length', 1).and('contain', 'chat').find(icon('Edit')).click();
  cy.fill({ Key: 'send.now' });
  cy.clickButton('Save');
  expectNoDialog();
  cy.contains('tr', 'send.now').find(icon('Remove')).click();
  cy.clickButton('Remove');
  cy.contains('There are no records to show');
  cy.fill({ 'Search keys and texts': 'MINIM' });
  cy.get('tbody th').should('have.text', 'bet.min');
});

it('adds, renames, hides and deletes a language', () => {
  cy.api('PUT', '/localization/terms/1/texts/es', { text: 'Hasta {{max}}' });
  cy.reload();
  cy.clickButton('Languages');
  row('English').should('contain', '100%').find('[name=code]').should('be.disabled');
  row('Add language').find('[name=name]').type('Germn');
  row('Add language').find('[name=code]').type('de{enter}');
  row('Germn').find('[name=name]').clear().type('German{enter}');
  for (const name of ['German', 'Japanese', 'Russian'])
    cy.get(`input[aria-label="Show ${name}"]`).uncheck();
  cy.clickButton('Close');
  cy.field('Missing only').click();
  cy.get('tbody th').should('have.text', 'bet.min');
  cy.reload();
  cy.get('tbody textarea').should('have.length', 2);

  cy.clickButton('Languages');
  row('Spanish').should('contain', '50%').find(icon('Delete')).click();
  cy.contains('[role=alertdialog]', 'Delete language?').should('contain', 'translations (1)');
  cy.clickButton('Delete');
  row('Spanish').should('not.exist');
  expectTexts(1, { en: 'Up to {{max}}' });
});

it('previews and imports a file, exports it and deploys it', () => {
  cy.clickButton('Import');
  cy.choose('Language', 'Spanish');
  chooseFile('key;es\nbet.max;Hasta\nbroken');
  cy.contains('[role=alert]', 'Line 3: The header has 2 columns');
  chooseFile('key;es\nbet.max;Hasta\nwin;Ganas');
  cy.contains('[role=dialog] dt', 'New terms').next().should('have.text', '1');
  cy.get('[role=dialog]').should('contain', 'Lacks {{max}}');
  cy.clickButton('Import');
  cy.expectToast('Import completed');
  cell('win in Spanish').should('have.value', 'Ganas');

  cy.clickButton('Export');
  cy.choose('Language', 'Spanish');
  cy.choose('Format', 'CSV');
  cy.clickButton('Export');
  cy.readFile(`${Cypress.config('downloadsFolder')}/es.csv`).should('contain', 'win;;;Ganas');
  expectNoDialog();

  cy.clickButton('Deploy');
  cy.contains('Deploy the translations?');
  cy.clickButton('Deploy');
  cy.contains('Deployed: en, es, ja, ru');
  cy.request('/uploads/localization/es.json')
    .its('body')
    .should('deep.eq', { 'bet.max': 'Hasta', 'bet.min': 'Minimum', win: 'Ganas' });
});

it('writes a help text in a new folder, with a preview in which nothing runs', () => {
  const markdown = '# Rules\n\n<b>bold</b> ![wheel](/favicon.svg) [go](javascript:void)';
  cy.clickButton('Help & Tournaments');
  cy.contains('button', 'Show').should('be.disabled');
  cy.choose('Type', 'Help');
  cy.fill({ 'Game folder': 'roulette' });
  cy.get(icon('Add folder')).click();
  cy.expectToast('Folder created');
  cy.choose('Language', 'English');
  cy.clickButton('Show');
  cy.expectToast('File not found');
  cy.fill({ Markdown: markdown });
  cy.get('section[aria-label=Preview]').within(() => {
    cy.contains('h1', 'Rules');
    cy.contains('a', 'go').should('not.have.attr', 'href');
    cy.contains('<b>bold</b> [Not a published picture: wheel]');
    cy.get('img, b').should('not.exist');
  });
  cy.clickButton('Save');
  cy.expectToast('Saved');
  cy.api('GET', '/localization/help-and-tournaments/help/roulette/en.md')
    .its('body')
    .should('eq', markdown);
  cy.choose('Language', 'Spanish');
  cy.field('Markdown').should('have.value', '');
  cy.clickButton('Close');
  expectNoDialog();
});

it('goes on with other writes after a reply was lost', () => {
  function loseReplyTo(path: string, write: () => unknown) {
    const call = { method: 'POST', url: `/api/v1/localization/${path}`, times: 1 };
    cy.intercept(call, (request) => request.continue((reply) => reply.send(504, {}))).as('lost');
    write();
    cy.wait('@lost');
    cy.expectToast('No answer came, but it may have been done');
  }
  function addLanguage(name: string, code: string) {
    row('Add language').find('[name=name]').type(`{selectAll}${name}`);
    row('Add language').find('[name=code]').type(`{selectAll}${code}{enter}`);
  }
  function addFolder(name: string) {
    cy.fill({ 'Game folder': name });
    cy.get(icon('Add folder')).click();
  }

  cy.clickButton('Languages');
  loseReplyTo('languages', () => addLanguage('German', 'de'));
  row('German');
  addLanguage('French', 'fr');
  row('French');
  cy.clickButton('Close');

  cy.clickButton('Help & Tournaments');
  cy.choose('Type', 'Help');
  loseReplyTo('help-and-tournaments/folders', () => addFolder('poker'));
  addFolder('roulette');
  cy.expectToast('Folder created');
  cy.choose('Language', 'English');
  const path = 'help-and-tournaments/help/roulette/en.md';
  cy.fill({ Markdown: 'First' });
  loseReplyTo(path, () => cy.clickButton('Save'));
  cy.fill({ Markdown: 'First and more' });
  cy.clickButton('Save');
  cy.expectToast('Saved');
  cy.api('GET', `/localization/${path}`).its('body').should('eq', 'First and more');
});
