const svg = (inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">${inside}</svg>`;

const file = (fileName: string, text: string) => ({
  fileName,
  contents: Cypress.Buffer.from(text),
});

const choose = (...files: ReturnType<typeof file>[]) =>
  cy.get('input[type=file]').selectFile(files, { force: true });

function importInto(directory: string, ...files: ReturnType<typeof file>[]) {
  cy.clickButton('Import');
  cy.choose('Type', 'images');
  cy.fill({ Directory: directory });
  choose(...files);
  cy.clickButton('Upload');
}

/** Opens a published drawing as a document, with its content swapped on the way for `body`. */
function openSwapped(path: string, body: string, { keepPolicy }: { keepPolicy: boolean }) {
  cy.intercept(path, (request) =>
    request.continue((response) => {
      response.body = body;
      delete response.headers['content-length'];
      if (!keepPolicy) delete response.headers['content-security-policy'];
    }),
  );
  return cy.document().then(
    (page) =>
      new Promise((resolve) => {
        const frame = Object.assign(page.createElement('iframe'), { src: path });
        frame.addEventListener('load', () => resolve(page.body.dataset.script ?? 'did not run'));
        page.body.append(frame);
      }),
  );
}

beforeEach(() => {
  cy.startServer();
  cy.signIn();
  cy.openList('/files');
});

it('uploads, warns before replacing, removes, and only lists when signed out', () => {
  cy.contains('There are no records to show');
  importInto('lobby/winter', file('a 50%.svg', svg()), file('notes.txt', 'old'));
  cy.expectToast('Success');
  cy.contains('h2', 'images/lobby/winter');
  cy.expectColumn('Filename', ['a 50%.svg', 'notes.txt']);
  cy.contains('a', 'a 50%.svg')
    .should('have.attr', 'target', '_blank')
    .then((link) => cy.request(link.attr('href')!).its('body').should('eq', svg()));

  cy.get('main').selectFile(file('notes.txt', 'new'), { action: 'drag-drop' });
  cy.field('Directory').should('have.value', 'lobby/winter');
  cy.contains('li', 'notes.txt').should('contain', 'Replaces the file of this name');
  cy.clickButton('Upload');
  cy.contains('Replace 1 file?').should('be.visible');
  cy.request('/uploads/images/lobby/winter/notes.txt').its('body').should('eq', 'old');
  cy.clickButton('Replace');
  cy.get('[role=dialog]').should('not.exist');
  cy.request('/uploads/images/lobby/winter/notes.txt').its('body').should('eq', 'new');

  cy.removeRow('a 50%.svg');
  cy.expectColumn('Filename', ['notes.txt']);

  cy.logOut();
  cy.openList('/files');
  cy.expectPage('/files', 'Files');
  cy.expectMenu(['Files']);
  cy.expectColumn('Filename', ['notes.txt']);
  cy.contains('button', 'Import').should('not.exist');
  cy.get('button[aria-label=Remove]').should('not.exist');
  cy.contains('header a', 'Sign In').click();
  cy.location('pathname').should('eq', '/login');
});

it('refuses a way out of storage and a script, and runs nothing that it serves', () => {
  const script = svg('<script>parent.document.body.dataset.script = "ran"</script>');
  importInto('../x', file('good.svg', svg()), file('script.svg', script));
  cy.expectFieldError('Directory', 'The directory "../x"');
  cy.fill({ Directory: 'x' });
  cy.clickButton('Upload');
  cy.contains('[role=dialog] li', '"script.svg" holds a script');
  cy.api('GET', '/files').its('body').should('deep.eq', []);

  // No check can know every script, so what is served must be inert whatever it holds.
  choose(file('script.svg', svg()));
  cy.clickButton('Upload');
  cy.expectColumn('Filename', ['good.svg', 'script.svg']);
  cy.request('/uploads/images/x/script.svg')
    .its('headers.content-security-policy')
    .should('match', /^default-src 'none';.*; sandbox$/);
  openSwapped('/uploads/images/x/script.svg', script, { keepPolicy: true }).should(
    'eq',
    'did not run',
  );
  openSwapped('/uploads/images/x/good.svg', script, { keepPolicy: false }).should('eq', 'ran');
});

it('asks a visitor to sign in when the listing is closed', () => {
  cy.logOut();
  cy.startServer({ env: { PITBOSS_FILE_LISTING: 'closed' } });
  cy.visit('/files');
  cy.contains('Sign in to see the files').should('be.visible');
  cy.expectPage('/files', 'Files');
});

it("keeps to the specified calls in front of an existing back end, and shows that one's error", () => {
  cy.intercept('/api/v1/users/me', { username: 'admin', type: 1, allowedPages: null });
  cy.intercept('/api/v1/file/types', [{ id: 1, name: 'images' }]);
  cy.intercept('GET', '/api/v1/files', {
    folders: [{ name: 'old', files: [{ _id: 'a1', name: 'a.zip', date: '2026-03-01T10:00:00Z' }] }],
  });
  cy.intercept('POST', '/api/v1/files', { statusCode: 400, body: { error: 'Disk full' } }).as('up');
  cy.visit('/files');
  cy.expectColumn('Date', ['2026-03-01 10:00:00 UTC']);
  cy.get('button[aria-label=Remove]').should('not.exist');

  importInto('packs', file('b.zip', 'b'), file('c.zip', 'c'));
  cy.wait('@up').then(({ request: { body, headers } }) => {
    expect(String(body).match(/(?<= name=")\w+/g)).to.deep.eq([
      'type',
      'directory',
      'files_0',
      'files_1',
    ]);
    expect(headers).not.to.have.property('idempotency-key');
  });
  cy.expectToast('Disk full');
  cy.contains('[role=dialog] li', 'b.zip');
});
