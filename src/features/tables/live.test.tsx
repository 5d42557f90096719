import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { setConfig } from '../../api/config';
import { button, renderEntity, rowOf } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import slots from './slots';
import { holdPolls, pass, serveFloor } from './testing/floor';

const switchOf = (name) => screen.findByRole('switch', { name: `Closed: ${name}` });

test('shows Unknown and its cause in an outage, takes commands, and recovers', async () => {
  holdPolls();
  const floor = serveFloor();
  const { user, unmount } = renderEntity('tables', { slots });
  expect(await switchOf('Lima')).toBeChecked();
  expect(await rowOf('Ilze')).toHaveTextContent('Riga');
  expect(await rowOf('Malta')).toHaveTextContent('—Open');

  floor.outage = 'The engine is down';
  pass(10);
  await screen.findByText('Table statuses are unknown: The engine is down');
  expect(screen.queryByRole('switch')).toBeNull();
  pass(5);
  await screen.findByText('Dealer names are unknown: The engine is down');
  expect(screen.queryByText('Ilze')).toBeNull();

  await user.click(button('Close Riga'));
  await user.keyboard('Wheel');
  expect(floor.commands).toEqual([]);
  await user.click(button('Close table'));
  await screen.findByText('Table closed');
  expect(floor.reasons).toEqual(['Wheel']);
  // One table's answer does not make the others' old statuses true again.
  expect(screen.queryByRole('switch')).toBeNull();

  floor.outage = '';
  pass(15);
  await screen.findByText('Ilze');
  pass(10);
  expect(await switchOf('Riga')).toBeChecked();
  expect(screen.queryByText(/are unknown/)).toBeNull();

  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('a poll that was in flight does not flip the switch back', async () => {
  holdPolls();
  const floor = serveFloor();
  const { user, queryClient } = renderEntity('tables', { slots });
  const riga = await switchOf('Riga');
  let arrive;
  floor.delay = new Promise((resolve) => (arrive = resolve));
  const before = floor.polls.length;
  pass(10);
  await expect.poll(() => floor.polls.length).toBeGreaterThan(before);

  await user.click(riga);
  await user.click(button('Close table'));
  await screen.findByText('Table closed');
  await act(async () => arrive());
  await expect.poll(() => queryClient.isFetching()).toBe(0);
  await user.click(riga);
  await screen.findByText('Table opened');
  expect(floor.commands).toEqual(['101 closeHand', '101 openHand']);
});

test('the switch stays closed through a reload of a list that still says open', async () => {
  holdPolls();
  serveFloor();
  const { user, queryClient } = renderEntity('tables', { slots });
  await user.click(await switchOf('Riga'));
  await user.click(button('Close table'));
  await screen.findByText('Table closed');
  await act(() => queryClient.invalidateQueries({ queryKey: ['tables', 'getList'] }));
  expect(await switchOf('Riga')).toBeChecked();
});

test('a close after a lost answer is a new command, not a repeat of the old one', async () => {
  holdPolls();
  serveFloor();
  const calls = answer('put', '/tables/101/closeHand', [504, {}], [200, {}]);
  const { user } = renderEntity('tables', { slots });
  for (const outcome of ['No answer came, but it may have been done', 'Table closed']) {
    await waitFor(async () => expect(await switchOf('Riga')).toBeEnabled());
    await user.click(await switchOf('Riga'));
    await user.click(button('Close table'));
    await screen.findByText(outcome);
  }
  expect(new Set(calls.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
});

test('warns before opening an unready table, and a refusal leaves it closed', async () => {
  const floor = serveFloor();
  floor.refusing = ['103'];
  const { user } = renderEntity('tables', { slots });
  await user.click(await switchOf('Lima'));
  expect(screen.getByRole('dialog')).toHaveTextContent('It has no source. It has no limits.');
  expect(floor.commands).toEqual([]);
  await user.click(button('Open anyway'));
  await screen.findByText('The wheel is jammed');
  expect(await switchOf('Lima')).toBeChecked();
  await waitFor(async () => expect(await switchOf('Lima')).toBeEnabled());
});

test('a poll leaves an open form alone', async () => {
  holdPolls();
  const floor = serveFloor();
  let draws = 0;
  const Form = () => <input aria-label="Draft" data-draws={++draws} />;
  const { user } = renderEntity('tables', { slots: { ...slots, form: Form } });
  await user.click(await within(await rowOf('Ilze')).findByRole('button', { name: 'Edit' }));
  await user.type(screen.getByLabelText('Draft'), 'Rig');
  const before = draws;
  floor.outage = 'Down';
  pass(10);
  await screen.findByText('Table statuses are unknown: Down');
  expect(screen.getByLabelText('Draft')).toHaveValue('Rig');
  expect(draws).toBe(before);
});

test('an existing back end gets the key, and its game back end never the token', async () => {
  const gameUrl = `${location.origin}/game`;
  setConfig({ gameUrl, apiKey: 'fixed' });
  const floor = serveFloor(gameUrl);
  const logouts = answer('post', '/tables/logout-croupier/101', [200, {}]);
  const { user } = renderEntity('tables', { slots, user: { capabilities: [] } });
  await user.click(await switchOf('Riga'));
  await screen.findByText('Table closed');
  await user.click(button('Logout croupier', await rowOf('Riga')));
  const dialog = screen.getByRole('dialog', { name: 'Confirm logout croupier?' });
  floor.names[101] = 'Marta';
  await user.click(button('Logout croupier', dialog));
  await screen.findByText('Marta');

  expect(logouts.map(({ body }) => body)).toEqual([{ apiKey: 'fixed' }]);
  expect(floor.keys).toEqual([null]);
  expect(floor.polls.filter(({ headers }) => headers.has('Authorization'))).toEqual([]);
});
