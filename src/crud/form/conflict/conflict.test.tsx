import { screen, within } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { answer } from '../../../testing/calls';
import { findConflict, STALE } from '../../testing/conflicts';
import { button, openEdit, renderEntity, saved, serve } from '../../testing/entityScreen';
import JsonDialog from '../JsonDialog';

vi.mock('../../../../core/fields/nested/JsonInput', () => ({
  default: ({ label, value, onChange }) => (
    <textarea aria-label={label} value={value} onChange={({ target }) => onChange(target.value)} />
  ),
}));

const STORED = {
  id: 7,
  version: 4,
  code: 'A',
  name: 'Alpha',
  kind: 'regular',
  price: 1,
  rate: 1,
  token: 'hush',
  extras: { a: 1, b: 1 },
  vendor: { server: 'old.example', port: 1 },
};

beforeEach(() => {
  serve('/widgets', [STORED]);
  for (const path of ['/tables', '/operators', '/game-types', '/currencies']) serve(path);
});

async function editing(options = {}) {
  const { user } = renderEntity('widgets', options);
  return { user, form: await openEdit(user, 'Alpha') };
}

it('resolves a conflict field by field, and then another', async () => {
  const second = {
    ...STORED,
    version: 5,
    name: 'Theirs',
    price: 2,
    token: 'their-secret',
    extras: { a: 2, b: 1 },
    vendor: { server: 'new.example', port: 1, legacy: true },
  };
  answer('get', '/widgets/A', [200, second], [200, { ...second, version: 6, rate: 6 }]);
  const calls = answer('put', '/widgets/A', STALE, STALE, [200, STORED]);
  const { user, form } = await editing();
  await form.fill({ Name: 'Mine', Price: '3', Token: 'my-secret', Extras: '{"a":1,"b":3}' });
  await user.click(button('Add a reason'));
  await user.paste('Переезд 100%');
  await form.save();

  const conflict = await findConflict(user);
  expect(screen.queryByText('Stale')).toBeNull();
  expect(conflict.group('Name')).toHaveTextContent('OriginalAlphaTheirs TheirsMine Mine');
  expect(conflict.dialog).not.toHaveTextContent(/hush|-secret/);
  expect(conflict.taken()).toEqual([
    'Extras › a12',
    'Vendor › Serverold.examplenew.example',
    'Vendor › legacy—true',
  ]);
  await conflict.keep('Name', 'Mine');
  await conflict.keep('Price', 'Theirs');
  expect(button('Continue editing', conflict.dialog)).toBeDisabled();
  await conflict.keep('Token', 'Mine');
  await conflict.finish();
  expect(form.field('Price')).toHaveValue('2');
  await form.save();

  const again = await findConflict(user);
  expect(again.taken()).toEqual(['Rate16']);
  await again.finish();
  await form.save();
  await saved();
  expect(calls.map(({ headers }) => headers['if-match'])).toEqual(['"4"', '"5"', '"6"']);
  expect(calls[2].headers['x-reason']).toBe(encodeURIComponent('Переезд 100%'));
  expect(calls[2].body).toMatchObject({
    ...second,
    version: 6,
    rate: 6,
    name: 'Mine',
    token: 'my-secret',
    extras: { a: 2, b: 3 },
  });
});

it('keeps the typing through Back, a failed read and a removal', async () => {
  answer('get', '/widgets/A', [200, { ...STORED, version: 5, name: 'Theirs' }], [500], [404]);
  const calls = answer('put', '/widgets/A', STALE, STALE, [404]);
  const { user, form } = await editing();
  await form.fill({ Name: 'Mine' });
  await form.save();
  await user.click(button('Back', (await findConflict(user)).dialog));
  await form.save();
  await screen.findByText('Stale');
  await form.save();
  await within(form.dialog).findByText(/^Someone has removed this widget/);
  expect(form.field('Name')).toHaveValue('Mine');
  expect(calls.map(({ headers }) => headers['if-match'])).toEqual(['"4"', '"4"', '"4"']);
});

it.each([
  [undefined, { ...STORED, extras: { a: 1, b: 3 } }],
  ['extras', { a: 1, b: 3 }],
])('merges a JSON edit of %s', async (field, typed) => {
  function JsonForm({ record, onClose }) {
    return <JsonDialog title="JSON" label="Code" {...{ record, field, onClose }} />;
  }
  const latest = { ...STORED, version: 5, price: 2, extras: { a: 2, b: 2 } };
  answer('get', '/widgets/A', [200, latest]);
  const calls = answer('put', '/widgets/A', STALE, [200, STORED]);
  const { user, form } = await editing({ slots: { form: JsonForm } });
  await form.fill({ Code: JSON.stringify(typed) });
  await form.save();
  const conflict = await findConflict(user);
  expect(conflict.taken()).toEqual(['Price12', 'Extras › a12']);
  await conflict.keep('Extras › b', 'Mine');
  await conflict.finish();
  await form.save();
  await saved();
  expect(calls[1]).toMatchObject({
    headers: { 'if-match': '"5"' },
    body: { ...latest, extras: { a: 2, b: 3 } },
  });
});
