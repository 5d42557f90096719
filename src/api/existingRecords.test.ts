import { expect, it } from 'vitest';
import { Role } from '../../core/access';
import { catalog } from '../../resources/catalog';
import { forExistingBackEnd } from './existingRecords';

const bodyOf = (name: string, data, previous = {}) =>
  forExistingBackEnd(catalog.get(name).fields, data, previous);

it("leaves out the bundled server's defaults and a password's confirmation", () => {
  const user = { username: 'ana', password: 'p' };
  const more = { passwordConfirm: 'p', disabled: false, requireTotp: false };
  expect(bodyOf('users', { ...user, ...more })).toEqual(user);
});

it("returns a back end's own field, even under the name of an extra one", () => {
  const user = { id: 1, disabled: true, shoeSize: 38 };
  expect(bodyOf('users', user, user)).toEqual(user);
});

it("does not return a table's state, which may have changed since the list was read", () => {
  const table = { id: 1, name: 'Riga', closed: false, sourceIds: [2] };
  expect(bodyOf('tables', table, table)).toEqual({ id: 1, name: 'Riga' });
});

it('keeps what was hidden, and empties what the edit hides', () => {
  const before = { type: Role.GameProvider, tables: [101], allowedPages: ['/tables'] };
  expect(bodyOf('users', { type: Role.Partner, partners: [1] }, before)).toEqual({
    type: Role.Partner,
    partners: [1],
    tables: [],
    allowedPages: ['/tables'],
  });
});
