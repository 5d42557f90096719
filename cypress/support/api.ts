import { ADMIN, GIVEN_PASSWORD, OWN_PASSWORD } from './accounts';

declare global {
  namespace Cypress {
    interface Chainable {
      /** Signs in through the API, as the Admin by default. Visit a page next. */
      signIn(username?: string, password?: string): Chainable;
      /** Calls `/api/v1` as whoever is signed in. Yields the response, whatever its status. */
      api(method: string, path: string, body?: object, encoding?: Encodings): Chainable;
      /** Makes a record through the API, and yields it. */
      createRecord(path: string, record: object): Chainable;
      /** Makes a user who has already changed the given password to `OWN_PASSWORD`. */
      createUser(user: { username: string; [field: string]: unknown }): Chainable;
    }
  }
}

const SESSION = 'pitboss.session';

Cypress.Commands.addAll({
  signIn: (
    username = ADMIN.username,
    password = username === ADMIN.username ? ADMIN.password : OWN_PASSWORD,
  ) =>
    cy.request('POST', '/api/v1/token/get', { username, password }).then(({ body }) => {
      localStorage.setItem(SESSION, JSON.stringify({ ...body, username, id: crypto.randomUUID() }));
    }),

  api(method, path, body, encoding = 'utf8') {
    const { token } = JSON.parse(localStorage.getItem(SESSION) ?? '{}');
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return cy.request({
      method,
      url: `/api/v1${path}`,
      body,
      headers,
      encoding,
      failOnStatusCode: false,
    });
  },

  createRecord: (path, record) =>
    cy.api('POST', path, record).then(({ status, body }) => {
      expect(status, JSON.stringify(body)).to.be.within(200, 201);
      return body;
    }),

  createUser(user) {
    cy.createRecord('/users', { type: 4, password: GIVEN_PASSWORD, ...user });
    cy.request('POST', '/api/v1/users/update-password', {
      username: user.username,
      password: GIVEN_PASSWORD,
      newPassword: OWN_PASSWORD,
      newPasswordConfirm: OWN_PASSWORD,
    });
  },
});
