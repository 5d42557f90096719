import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Push } from '../../app/Push';
import { button, renderEntity, rowOf } from '../../crud/testing/entityScreen';
import { holdPolls, pass, serveFloor } from '../../features/tables/testing/floor';
import { useTableStatuses } from '../../features/live/polls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import { serveEvents } from '../../testing/events';
import { signInAs } from '../../testing/signedIn';
import { lastRequest } from '../activity';
import { isPushed } from '../hints';
import { shareStream } from './tabs';

const untilPushed = (state = true) => waitFor(() => expect(isPushed.get()).toBe(state));

const WithPush = ({ children }) => (
  <>
    <Push />
    {children}
  </>
);

async function openList() {
  const [events, row] = [serveEvents(), { id: 1, name: 'Dice', version: 1 }];
  const state = { row, isRemoved: false, marks: [] as unknown[] };
  server.use(
    http.get(api('/game-types'), ({ request }) => {
      state.marks.push(request.headers.get('X-Background'));
      return HttpResponse.json({ items: [state.row] });
    }),
    http.get(api('/game-types/1'), () =>
      HttpResponse.json(state.row, { status: state.isRemoved ? 404 : 200 }),
    ),
  );
  const view = renderEntity('game-types', { slots: { frame: WithPush } });
  await rowOf('Dice');
  await untilPushed();
  await waitFor(() => expect(view.queryClient.isFetching()).toBe(0));
  const change = (name) => (state.row = { ...row, name, version: state.row.version + 1 });
  return { ...view, events, state, change };
}

test("a list shows another's change, and that keeps nobody signed in", async () => {
  const { events, change, state } = await openList();
  const before = Date.now() - 60_000;
  lastRequest.set(before);
  change('Sic Bo');
  events.send({ resource: 'game-types', keys: ['1'] });
  await rowOf('Sic Bo');
  expect(lastRequest.get()).toBe(before);
  expect([state.marks[0], state.marks.at(-1)]).toEqual([null, '1']);
});

test('a list is read again after a gap', async () => {
  const { events, change } = await openList();
  events.end();
  await untilPushed(false);
  change('Craps');
  expect(await rowOf('Craps')).toBeVisible();
});

test('an open form keeps what is typed, and says what became of its record', async () => {
  const { events, change, state, user } = await openList();
  await user.click(button('Edit', await rowOf('Dice')));
  const form = within(await screen.findByRole('dialog'));
  await user.type(await form.findByLabelText(/^Name/), ' 2');
  change('Sic Bo');
  events.send({ resource: 'game-types', keys: ['1'] });
  await form.findByText(/Someone has changed this game type/);
  state.isRemoved = true;
  events.send({ resource: 'game-types' });
  await form.findByText(/Someone has removed this game type/);
  expect(form.getByLabelText(/^Name/)).toHaveValue('Dice 2');
});

const Status = () => <p>{String(useTableStatuses().data?.[101])}</p>;

test('a poll slows down while hints come, still counts as activity, and is back without them', async () => {
  holdPolls();
  const [floor, events] = [serveFloor(), serveEvents()];
  const { queryClient } = renderWithProviders(
    <WithPush>
      <Status />
    </WithPush>,
  );
  await screen.findByText('betting');
  await expect.poll(() => floor.polls.length).toBe(2);
  await expect.poll(() => queryClient.isFetching()).toBe(0);
  pass(50);
  expect(queryClient.isFetching()).toBe(0);

  lastRequest.set(Date.now() - 60_000);
  floor.statuses[101] = 'playing';
  events.send({ resource: 'floor', keys: ['101'] });
  await screen.findByText('playing');
  expect(lastRequest.get()).toBeGreaterThan(Date.now() - 50_000);

  events.refuse();
  await expect.poll(() => floor.polls.length).toBe(4);
  await expect.poll(() => queryClient.isFetching()).toBe(0);
  floor.statuses[101] = 'closed';
  pass(10);
  await screen.findByText('closed');
});

test('an existing back end is not asked for events', async () => {
  const [floor, events] = [serveFloor(), serveEvents()];
  renderWithProviders(
    <WithPush>
      <Status />
    </WithPush>,
    { user: { capabilities: [] } },
  );
  await screen.findByText('betting');
  expect([floor.polls.length, events.open()]).toEqual([1, 0]);
});

test('seven tabs share one connection, and another takes over from one that leaves', async () => {
  signInAs();
  const events = serveEvents();
  const tabs = Array.from({ length: 7 }, () => {
    const tab = { hints: [] as object[], stop: () => {} };
    tab.stop = shareStream('one', (word) => {
      if (word.type === 'hint') tab.hints.push(word.hint);
    });
    return tab;
  });
  onTestFinished(() => tabs.forEach(({ stop }) => stop()));
  // Whichever it is that listens, it is among those that leave or is the last.
  while (tabs.length > 0) {
    const hint = { resource: `round ${tabs.length}` };
    await vi.waitFor(
      () => {
        events.send(hint);
        for (const tab of tabs) expect(tab.hints).toContainEqual(hint);
        expect(events.open()).toBe(1);
      },
      { timeout: 30_000 },
    );
    tabs.pop()?.stop();
  }
  await expect.poll(events.open).toBe(0);
});
