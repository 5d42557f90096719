import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { answer } from '../../../../testing/calls';
import { button, content, findPreview, group, openBulk, summary } from '../testing/bulkScreen';

const place = (currency) => ({ tableId: 13, currency, limitType: 0 });
const COMPARISON = {
  items: [
    { ...place('EUR'), kind: 'different', own: content(), other: content(2) },
    { ...place('USD'), kind: 'extra', own: content(), other: null },
  ],
  counts: { same: 4, different: 1, missing: 0, extra: 1 },
  pagination: { totalCount: 2 },
};

test('shows both sides, forgets ticks when they are swapped, and makes the ticked the same', async () => {
  const reads = answer('get', '/limits/compare', [200, COMPARISON]);
  const calls = answer('post', '/limits/match', [
    200,
    { digest: 'd1', limits: summary([group()]) },
  ]);
  const { user, choose } = await openBulk('Compare');
  await choose('Operator', 'Alpha');
  await choose('With an operator', 'Beta');
  const table = await screen.findByRole('table', { name: 'Differences' });
  await within(table).findByText('Card Room · EUR');
  const cells = [...table.querySelectorAll('tr')].map((row) =>
    [...row.children].slice(-2).map((cell) => cell.firstChild?.textContent),
  );
  expect(cells).toEqual([
    ['Alpha', 'Beta'],
    ['1', '2'],
    ['1 – 2,000', 'Not set'],
  ]);

  await user.click(screen.getByLabelText('Card Room · USD'));
  await user.click(screen.getByLabelText('Also remove the limits that only Alpha has'));
  await user.click(screen.getByLabelText('Swap the sides'));
  await waitFor(() => expect(reads.at(-1)?.url.search).toMatch('operator=2&fromOperator=1'));
  await user.click(await screen.findByLabelText('Card Room · EUR'));
  await user.click(button('Make 1 the same'));
  expect(await findPreview()).toHaveTextContent('Beta gets the limits of Alpha');
  await user.click(button('Apply'));
  await screen.findByText('Success');
  expect(calls.at(-1)?.body).toEqual({
    operator: 2,
    fromOperator: 1,
    places: [place('EUR')],
    removeExtraLimits: false,
  });
});
