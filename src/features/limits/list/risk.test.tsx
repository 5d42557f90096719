import { screen, waitFor, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { FAMILY_DEFAULTS } from '../../../../domain/limits/limit';
import { scale } from '../../../../domain/limits/scaling';
import { renderEntity, rowOf } from '../../../crud/testing/entityScreen';
import { answer } from '../../../testing/calls';
import { button, chipsOf, field, findPreview, group, summary } from '../bulk/testing/bulkScreen';
import { CONSOLE_ONLY, LIMIT, serveSelects } from '../editor/testing/backEnd';
import slots from '../slots';

const YEN = { ...LIMIT, type: 4, currency: 'JPY', settings: scale(FAMILY_DEFAULTS.baccarat, 200) };
const PREVIEW = { digest: 'd1', limits: summary([group()]) };

async function show(filter = {}, options = {}, items = [YEN]) {
  serveSelects();
  const lists = answer('get', '/limits', [
    200,
    { items, pagination: { totalCount: items.length } },
  ]);
  const path = `/limits?filter=${encodeURIComponent(JSON.stringify(filter))}`;
  const { user } = renderEntity('limits', { slots, path, ...options });
  return { user, lists, row: await rowOf('Aurora') };
}

const openAdjust = async (user) => {
  await user.click(button('Adjust amounts'));
  await screen.findByRole('dialog', { name: 'Adjust limits' }, { timeout: 30_000 });
};

it('shows the table range and the largest payout, also in euros', async () => {
  const { row } = await show({}, {}, [YEN, { ...LIMIT, id: 8, partnerId: 2 }]);
  await waitFor(() => expect(row).toHaveTextContent(/200 €1 ?2,000,000 €10,000 ?1,000,000 €5,000/));
  expect(within(row).getByTitle(/Player, at 1 to 1.* up to 2,760,000 JPY/)).toBeVisible();
  expect(within(await rowOf('Borealis')).getByTitle(/odds .* are not known/)).toHaveTextContent(
    '—',
  );
});

it('adjusts only by a filter, and by the one on screen although it was not searched for', async () => {
  const leavingTemplate = {
    count: 2,
    groups: [
      { templateId: 5, count: 2, operators: [1], tables: [101], currencies: ['EUR', 'JPY'] },
    ],
  };
  const calls = answer('post', '/limits/adjust', [
    200,
    { ...PREVIEW, lacking: 3, limits: { ...PREVIEW.limits, leavingTemplate } },
  ]);
  const { user } = await show();
  await user.click(button('Adjust amounts'));
  await screen.findByText(/^Choose a filter first/);

  const from = field('Table max from \\(€\\)');
  await user.type(from, '50.000');
  await user.click(button('Adjust amounts'));
  await screen.findByText('Correct the filters first.');
  expect(from).toBeInvalid();
  await user.clear(from);
  await user.type(from, '50000');
  await openAdjust(user);
  expect(field('Euros')).toHaveValue('50000');
  await user.click(button('Preview'));
  const preview = await findPreview();
  await waitFor(() =>
    expect(preview).toHaveTextContent(
      /2 limits would leave their template:Standard: Aurora · EUR, JPY · Riga/,
    ),
  );
  expect(preview).toHaveTextContent('3 limits have none of these amounts');
  await user.click(button('Apply'));
  await screen.findByText('Success');
  expect(calls.at(-1)?.body).toEqual({
    filter: { tableMaxFrom: 50_000 },
    amounts: ['table.max', 'max.*'],
    capEUR: 50_000,
    round: false,
  });
});

it('turns a percentage into an exact multiplier, and never takes euros for one', async () => {
  const calls = answer('post', '/limits/adjust', [200, PREVIEW]);
  const { user } = await show({ tableMaxFrom: 9 });
  await openAdjust(user);
  await user.click(screen.getByRole('radio', { name: 'Set to' }));
  expect(chipsOf('Amounts')).toEqual(['Table max']);
  await user.click(screen.getByRole('radio', { name: 'Lower by' }));
  expect(chipsOf('Amounts')).toEqual(['Table max', 'Every bet’s max']);
  expect(field('Percent')).toHaveValue('');
  await user.type(field('Percent'), '100');
  expect(field('Percent')).toHaveAccessibleDescription('Must be below 100');
  expect(button('Preview')).toBeDisabled();
  await user.clear(field('Percent'));
  await user.type(field('Percent'), '7,1');
  await user.click(button('Preview'));
  await findPreview();
  expect(calls[0]?.body.multiply).toBe(0.929);
});

it('shows how far each limit has drifted, and derives those again', async () => {
  const multipliers = [{ currency: 'JPY', rate: 163, round: 160, used: 160 }];
  const calls = answer('post', '/limits/derive-again', [200, { ...PREVIEW, multipliers }]);
  const { user, row } = await show({ driftOver: 10 }, {}, [{ ...YEN, drift: 22.54 }]);
  expect(row).toHaveTextContent('+22.5%');
  await user.click(button('Derive these again'));
  expect(await findPreview()).toHaveTextContent('Multipliers: JPY × 160');
  expect(calls[0]?.body).toEqual({ filter: { driftOver: 10 } });
});

const PAST = { partnerId: [1], asOf: '2026-03-01T12:00:07.000Z' };

it('offers no change of limits as they once stood', async () => {
  const { user, row, lists } = await show(PAST);
  expect(lists[0]?.url.searchParams.get('asOf')).toBe(PAST.asOf);
  expect(screen.getByText(/as they stood on 2026-03-01 12:00:07 UTC/)).toBeVisible();
  expect(
    within(row)
      .getAllByRole('button')
      .map((each) => each.ariaLabel),
  ).toEqual(['View']);
  expect(screen.queryByRole('checkbox')).toBeNull();
  expect(screen.queryByText(/Adjust amounts|Remove All/)).toBeNull();
  await user.click(within(row).getByLabelText('View'));
  expect(await screen.findByRole('dialog')).toHaveTextContent('Max2,000,000');
});

it("never passes an existing back end's present for the past", async () => {
  const { lists } = await show(PAST, CONSOLE_ONLY);
  expect(lists[0]?.url.searchParams.has('asOf')).toBe(false);
  expect(screen.queryByText(/as they stood|As of|Adjust amounts|Compare|Drift/)).toBeNull();
});
