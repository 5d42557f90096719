import { screen, waitFor, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { Role } from '../../../../core/access';
import { catalog } from '../../../../resources/catalog';
import { RecordSelect } from '../../../crud/inputs/OptionSelect';
import { serve } from '../../../crud/testing/entityScreen';
import { optionsOf } from '../../../crud/useOptions';
import { answer } from '../../../testing/calls';
import { renderWithProviders } from '../../../testing/providers';
import { renderConsole } from '../../../testing/renderConsole';
import { storeSession } from '../../../testing/signedIn';
import { RotateDialog } from './dialogs';

const AURORA = { id: 1, name: 'Aurora', secret: '(hidden)', debitUrl: 'https://a.example/debit' };
const PLAN = { created: 0, updated: 1, removed: 0, items: [], digest: 'd' };
const EDITOR = { type: Role.User, allowedPages: ['/operators'] };
const lack = (name, message, link) => ({ name, ok: false, message, link });

beforeEach(() => {
  storeSession();
  serve('/operators', [AURORA, { id: 2, name: 'Borealis', suspended: true }]);
  serve('/partners');
  serve('/tables');
  answer('get', '/operators/:id', [200, AURORA]);
  answer('get', '/operators/:id/summary', [
    200,
    { secretSince: null, tables: [], providers: [{ name: 'TV BET', message: 'It has no key' }] },
  ]);
  const items = [lack('wallet', 'Credit URL is not set', '/operators/1?edit=URLs')];
  answer('get', '/operators/:id/readiness', [200, { ready: false, items, unchecked: ['limits'] }]);
});

const press = async (user, name) =>
  user.click(await screen.findByText(name, { selector: 'button' }));
const dialog = async () => within(await screen.findByRole('dialog'));

test('leads from the list to what is missing, and on to its tab of the form', async () => {
  const { user, address } = renderConsole('/operators', EDITOR);
  expect((await screen.findByText('Borealis')).closest('td')).toHaveTextContent('Suspended');
  await user.click(screen.getByText('Aurora'));
  await screen.findByText('Your rights do not reach all of: Limits');
  expect(screen.getByText('It has no key')).toBeVisible();
  for (const part of ['Partner', 'Back operator', 'Recent grants', 'History'])
    expect(screen.queryByLabelText(part)).toBeNull();
  await user.click(screen.getByText('Fix: Wallet addresses'));
  expect(await (await dialog()).findByLabelText('Credit URL')).toBeVisible();
  expect(address()).toBe('/operators/1');
});

test('suspends only with a reason, and says who enforces it', async () => {
  const calls = answer('post', '/operators/1/suspend', [200, AURORA]);
  const { user } = renderConsole('/operators/1', EDITOR);
  await press(user, 'Suspend');
  const question = await dialog();
  expect(question.getByText(/the game back end must enforce/)).toBeVisible();
  expect(question.getByText('Suspend')).toBeDisabled();
  await user.keyboard('Unpaid');
  await user.click(question.getByText('Suspend'));
  await waitFor(() => expect(calls).toMatchObject([{ headers: { 'x-reason': 'Unpaid' } }]));
});

test('rotates with the overlap that was previewed last', async () => {
  const replies = [PLAN, { ...PLAN, digest: 'at-once' }, AURORA];
  const calls = answer(
    'post',
    '/operators/1/rotate-secret',
    ...replies.map((each): [number, object] => [200, each]),
  );
  const { user } = renderWithProviders(<RotateDialog operator={AURORA} onClose={() => {}} />);
  await waitFor(() => expect(screen.getByText('Apply')).toBeEnabled());
  await press(user, '0 hr');
  await screen.findByText(/stops working at once/);
  await waitFor(() => expect(screen.getByText('Apply')).toBeEnabled());
  await press(user, 'Apply');
  await screen.findByText(/Copy the new secret/);
  expect(calls.at(-1)).toMatchObject({ body: { overlapHours: 0 } });
  expect(calls.at(-1)?.url.search).toBe('?digest=at-once');
});

test('an existing back end gets no link, and no call of the page', async () => {
  const calls = answer('get', '/operators/1/*', [500]);
  const { address } = renderConsole('/operators/1', { capabilities: [] });
  expect((await screen.findByText('Aurora')).closest('a')).toBeNull();
  expect([address(), calls]).toEqual(['/operators', []]);
});

test('a select marks a suspended operator, and an export does not', async () => {
  const resource = catalog.get('operators');
  renderWithProviders(
    <RecordSelect {...{ resource }} label="Operator" value={2} onChange={() => {}} />,
  );
  await screen.findByDisplayValue('Borealis (Suspended)');
  expect(optionsOf(resource, [{ id: 2, name: 'Borealis', suspended: true }])[0].label).toBe(
    'Borealis',
  );
});
