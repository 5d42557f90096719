import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answer } from '../../../../testing/calls';
import { button, field, findPreview, group, openBulk, summary } from '../testing/bulkScreen';

test('shows each multiplier at work, and sends a sound override', async () => {
  const multipliers = [{ currency: 'JPY', rate: 166.667, round: 200, used: 200 }];
  const calls = answer('post', '/limits/derive', [
    200,
    { digest: 'd1', multipliers, limits: summary([group()]) },
  ]);
  const { user, choose } = await openBulk('Derive currency');
  await choose('Target operators', 'Alpha');
  expect(button('Preview')).toBeDisabled();
  await choose('Target currencies', 'JPY');
  const override = field('Multiplier for JPY');
  const row = override.closest('tr');
  await waitFor(() => expect(row).toHaveTextContent(/166\.67× 200.*20,000 JPY€120$/));

  await user.type(override, '20.000');
  expect(override).toHaveAccessibleDescription('Ambiguous: write 20000 or 20');
  expect(button('Preview')).toBeDisabled();
  await user.clear(override);
  await user.type(override, '2,5');
  expect(row).toHaveTextContent('250 JPY€1.50Over three times off the rate');

  await user.click(button('Preview'));
  await findPreview();
  await user.click(button('Apply'));
  await screen.findByText('Success');
  expect(calls.map(({ url }) => url.search)).toEqual([
    '?dryRun=true',
    '?dryRun=true',
    '?digest=d1',
  ]);
  expect(calls[2]?.body).toEqual({
    fromCurrency: 'EUR',
    toOperators: [1],
    toCurrencies: ['JPY'],
    multipliers: { JPY: 2.5 },
    rewriteExisting: false,
  });
});

test('says in the form why nothing can be derived, and asks before the choices are lost', async () => {
  answer('post', '/limits/derive', [400, { message: 'These operators have no EUR limits' }]);
  const { user, choose } = await openBulk('Derive currency');
  await choose('Target operators', 'Beta');
  await choose('Target currencies', 'JPY');
  expect(await screen.findByRole('alert')).toHaveTextContent('These operators have no EUR limits');
  await user.click(button('Cancel'));
  expect(await screen.findByText('Discard your changes?')).toBeInTheDocument();
});
