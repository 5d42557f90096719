import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { serveOptions } from '../../../../crud/testing/entityScreen';
import { answer } from '../../../../testing/calls';
import { button, chipsOf, EXISTING_BACK_END, field, openBulk } from '../testing/bulkScreen';

const offered = () =>
  screen
    .getAllByRole('option')
    .filter((option) => option.getAttribute('aria-disabled') !== 'true')
    .map((option) => option.firstChild?.textContent);

test('locks the limit type, the game family and mirrored targets', async () => {
  const { user, choose } = await openBulk('Copy limits');
  expect(field('Source tables')).toBeDisabled();
  await choose('Source operator', 'Alpha');
  await choose('Source tables', 'Red Wheel');
  await user.click(field('Target tables'));
  expect(offered()).toEqual(['Fast Wheel', 'Red Wheel']);
  await user.click(screen.getByText('Fast Wheel'));

  await choose('Source currencies', 'EUR (Default)');
  await user.click(field('Source currencies'));
  expect(offered()).toEqual(['EUR (Default)', 'USD (Default)']);
  await user.click(screen.getByText('USD (Default)'));
  expect(field('Target currencies')).toBeDisabled();
  expect(chipsOf('Target currencies')).toEqual(['EUR', 'USD']);

  await choose('Source tables', 'Card Room');
  expect(field('Target tables')).toBeDisabled();
  expect(chipsOf('Target tables')).toEqual(['Red Wheel', 'Card Room']);
  expect(button('Save')).toBeDisabled();
  await choose('Target operators', 'Beta');
  expect(button('Save')).toBeEnabled();

  // Card Room alone has no USD, and is not of Fast Wheel's family.
  await user.click(field('Source tables'));
  await user.click(screen.getByRole('option', { name: /Red Wheel/ }));
  await waitFor(() => expect(chipsOf('Source currencies')).toEqual(['EUR (Default)']));
  expect(chipsOf('Target tables')).toEqual([]);
  expect(button('Save')).toBeDisabled();

  await choose('Source operator', 'Beta');
  await screen.findByText('This operator has no limits');
  expect([...chipsOf('Source tables'), ...chipsOf('Source currencies')]).toEqual([]);
});

test('finds a target among many operators, and loads them all only for Select all', async () => {
  const operators = Array.from({ length: 230 }, (_, at) => ({
    id: at + 1,
    name: `Casino ${at + 1}`,
  }));
  let asked;
  const { user } = await openBulk(
    'Copy limits',
    {},
    () => (asked = serveOptions('operators', operators)),
  );
  await user.click(field('Target operators'));
  await user.paste('229');
  await user.click(await screen.findByText('Casino 229'));
  await user.tab();
  expect(chipsOf('Target operators')).toEqual(['Casino 229']);
  expect(asked.filter((query) => !query.includes('limit=200'))).toEqual([]);

  answer('get', '/operators', [403, { message: 'Not now' }]);
  await user.click(screen.getByLabelText('Select all: Target operators'));
  await screen.findByText('Not now');
  expect(chipsOf('Target operators')).toEqual(['Casino 229']);

  asked = serveOptions('operators', operators);
  await user.click(screen.getByLabelText('Select all: Target operators'));
  await screen.findByText('230 selected');
  expect(asked).toEqual(['view=select&limit=1000&offset=0']);
  expect(screen.queryByLabelText('Select all: Target operators')).toBeNull();

  // An operator that was added meanwhile is one of all.
  operators.push({ id: 231, name: 'Casino 231' });
  await user.type(field('Target operators'), '{Backspace}');
  await user.click(screen.getByLabelText('Select all: Target operators'));
  await screen.findByText('231 selected');
});

async function copyEurosToRupiah(signedIn = {}) {
  const { user, choose } = await openBulk('Copy limits', signedIn);
  await choose('Source operator', 'Alpha');
  await choose('Source tables', 'Card Room');
  await choose('Source currencies', 'EUR (VIPlimit1)');
  await choose('Target operators', 'Beta');
  await choose('Target tables', 'Card Room');
  await choose('Target currencies', 'USD');
  expect(screen.queryByText('Copy does not convert amounts')).toBeNull();
  await choose('Target currencies', 'IDR');
  await screen.findByText('IDR 1 – 2,000, worth €0.00005 – €0.10');
  await user.click(field('Rewrite existing'));
  return user;
}

test('warns of a currency of another value, and carries the choices over to Derive', async () => {
  const calls = answer('post', '/limits/derive', [200, { digest: 'd' }]);
  const user = await copyEurosToRupiah();
  await user.click(button('Derive instead'));
  await screen.findByRole('dialog', { name: 'Derive currency' });
  expect(field('Rewrite existing')).toBeChecked();
  await waitFor(() => expect(calls).toHaveLength(1));
  expect(calls[0]?.body).toEqual({
    fromOperator: 1,
    fromCurrency: 'EUR',
    tables: [13],
    limitTypes: [1],
    toOperators: [2],
    toCurrencies: ['USD', 'IDR'],
  });
});

test('says which choices Derive would drop', async () => {
  const { user, choose } = await openBulk('Copy limits');
  await choose('Source operator', 'Alpha');
  await choose('Source tables', 'Red Wheel');
  await choose('Source currencies', 'EUR (Default)');
  await choose('Target tables', 'Red Wheel');
  await choose('Target currencies', 'IDR');
  const offer = button('Derive instead').parentElement;
  expect(offer).not.toHaveTextContent('It would');
  await choose('Target tables', 'Fast Wheel');
  await choose('Target limit types', 'VIPlimit2');
  await user.click(field('Remove extra limits'));
  expect(offer).toHaveTextContent(
    'It would write to the table Red Wheel, and nothing to Fast Wheel.',
  );
  expect(offer).toHaveTextContent('It would write Default limits, and no VIPlimit2 limits.');
  expect(offer).toHaveTextContent('It would not remove extra limits.');
});

test('with an existing back end it warns too, and sends only the specified call', async () => {
  const calls = answer('post', '/limits/copy', [200, {}]);
  const user = await copyEurosToRupiah(EXISTING_BACK_END);
  expect(screen.queryByText(/^Derive/)).toBeNull();
  await user.click(button('Save'));
  await screen.findByText('Success');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(calls.map(({ url }) => url.search)).toEqual(['']);
  expect(calls[0]?.headers).not.toHaveProperty('idempotency-key');
  expect(calls[0]?.body).toEqual({
    fromOperator: 1,
    fromTables: [13],
    fromCurrencies: ['EUR'],
    fromLimitTypes: [1],
    toOperators: [2],
    toTables: [13],
    toCurrencies: ['USD', 'IDR'],
    toLimitTypes: [1],
    rewriteExisting: true,
    removeExtraLimits: false,
  });
});
