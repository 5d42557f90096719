import { expect, it } from 'vitest';
import { fieldKeeper } from '../../../core/sheets/fieldKeeper';
import { catalog } from '../../../resources/catalog';
import { copyName, duplicateOf } from './duplicate';

it('leaves out nested secrets, generated values and what belongs to the original alone', () => {
  const copy = (name, record, defaults = {}) =>
    JSON.parse(JSON.stringify(duplicateOf(catalog.get(name).fields, record, defaults)));
  const wazdanSettings = { secret: 'hush', unknown: 'hush' };
  const operator = copy(
    'operators',
    { name: 'Aurora', salt: 'hush', public: 'hush', logo: 'hush', wazdanSettings },
    { salt: 'new' },
  );
  expect(operator).toMatchObject({ name: 'Aurora', salt: 'new' });
  expect(JSON.stringify(operator)).not.toContain('hush');
  expect(copy('partners', { id: 1, displayName: 'North', partners: [1] })).toEqual({
    displayName: 'North',
  });
  expect(copy('users', { username: 'ann', email: 'ann@example.com', type: 6 })).toEqual({
    type: 6,
  });

  expect(copy('partners-settings', { settings: { a: [{ token: 'hush', b: 1 }] } })).toEqual({
    settings: { a: [{ b: 1 }] },
  });

  const { fields } = catalog.get('engine-operators');
  const settings = JSON.stringify({ ssBrand: 'b', ssAuthToken: 'hush' });
  expect(fieldKeeper(fields)({ settings })).toEqual({
    settings: { ssBrand: 'b' },
  });
});

it.each([
  ['dealers', { name: 'Anastasija Kalniņa-Bērziņa' }, { name: 'Anastasija Kalniņa (copy)' }],
  ['provider-games', { name: null }, {}],
  ['users', { username: 'ann' }, {}],
])('marks the name of one of the %s, within its limits', (name, original, expected) => {
  const { label } = catalog.get(name).select;
  expect(copyName(label, original, (text) => `${text} (copy)`)).toEqual(expected);
});
