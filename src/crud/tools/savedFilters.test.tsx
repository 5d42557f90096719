import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, it, vi } from 'vitest';
import { Role } from '../../../core/access';
import { withChange } from '../../../core/preferences';
import { PERIOD, PRESETS, withDates } from '../../api/periods';
import { useLoadedPreferences, usePreference } from '../../api/preferences';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import '../list/DateFilters';
import { renderEntity, serve } from '../testing/entityScreen';
import './FiltersPanel';

const named = (name, search = 'sort=id') => ({ name, search });
const press = async (user, label) =>
  user.click(await screen.findByLabelText(label, { selector: 'button' }));

function inBrowser(values) {
  localStorage.setItem('pitboss.lists', JSON.stringify(values));
  window.dispatchEvent(new StorageEvent('storage', { key: 'pitboss.lists' }));
}

function Probe({ name }) {
  const [value = [], keep] = usePreference(name);
  return (
    useLoadedPreferences() && (
      <button onClick={() => keep([...value, named('New')])}>
        {value.map((each) => each.name).join()}
      </button>
    )
  );
}

describe('preferences', () => {
  const name = '/limits filters';

  it('come over from the browser once, beside those of the same name, and only the refused stay', async () => {
    let value = [named('Mine', 'page=2')];
    answer('get', '/preferences', [200, { items: [{ name, value }] }]);
    server.use(
      http.put(api('/preferences'), async ({ request }) => {
        const sent = (await request.json()).value;
        if (sent[0].name === 'Hush') return HttpResponse.json({ message: 'No' }, { status: 400 });
        value = withChange(value, { name, value: sent });
        return HttpResponse.json({ name, value });
      }),
    );
    const [refused, others] = [
      named('Hush', 'secret=x'),
      { [`admin two ${name}`]: [named('Not')] },
    ];
    inBrowser({ [`admin ${name}`]: [refused, named('Mine'), named('Old')], ...others });
    renderWithProviders(<Probe name={name} />);
    expect(await screen.findByText('Mine,Mine (2),Old')).toBeVisible();
    expect(await screen.findByText(/Not all of your filters/)).toBeVisible();
    expect(JSON.parse(localStorage['pitboss.lists'])).toEqual({
      [`admin ${name}`]: [refused],
      ...others,
    });
  });

  it('show at once, and go back with a message when the save fails', async () => {
    let resolve;
    const promise = new Promise((settle) => (resolve = settle));
    answer('get', '/preferences', [200, { items: [{ name, value: [named('Old')] }] }]);
    server.use(http.put(api('/preferences'), () => promise));
    const { user } = renderWithProviders(<Probe name={name} />);
    await user.click(await screen.findByText('Old'));
    expect(screen.getByText('Old,New')).toBeVisible();
    resolve(HttpResponse.json({ message: 'The disk is full' }, { status: 507 }));
    expect(await screen.findByText('Your choice was not saved')).toBeVisible();
    expect(await screen.findByText('Old')).toBeVisible();
  });

  it('stay in the browser before an existing back end', async () => {
    const calls = [answer('get', '/preferences'), answer('put', '/preferences')];
    inBrowser({ [`admin ${name}`]: [named('Old')] });
    const { user } = renderWithProviders(<Probe name={name} />, { user: { capabilities: [] } });
    await user.click(await screen.findByText('Old'));
    expect(localStorage['pitboss.lists']).toMatch(/Old.*New/);
    expect(calls.flat()).toEqual([]);
  });
});

it("lets a member use another's filter but not change it, and keeps their own shared when replaced", async () => {
  const role = { role: 'role:3', roleName: 'Risk' };
  const items = [
    { id: 1, ...named('Theirs', 'sort=name&order=DESC'), ...role, owner: 'ann', isOwn: false },
    { id: 2, ...named('Mine'), ...role, owner: 'admin', isOwn: true },
  ];
  answer('get', '/shared-filters', [200, { items, roles: [role] }]);
  const shares = answer('post', '/shared-filters', [200, { id: 2 }]);
  serve('/widgets');
  const { user } = renderEntity('widgets', { path: '/widgets', user: { type: Role.User } });
  await press(user, 'Saved filters');
  const theirs = await screen.findByText('Shared by ann with Risk');
  expect(within(theirs.closest('li')).getAllByRole('button')).toHaveLength(1);
  await user.click(theirs);
  await press(user, 'Saved filters: Theirs');
  await user.type(await screen.findByLabelText('Name of this filter'), 'Mine{Enter}');
  await screen.findByText('The filter is shared');
  expect(shares.map(({ body }) => body)).toEqual([
    { list: '/widgets', role: 'role:3', ...named('Mine', items[0].search) },
  ]);
});

it('asks before a filter that others use is removed', async () => {
  const role = { role: 'role:3', roleName: 'Risk' };
  const items = [{ id: 2, ...named('Mine'), ...role, owner: 'admin', isOwn: true }];
  answer('get', '/shared-filters', [200, { items, roles: [role] }]);
  const stops = answer('delete', '/shared-filters/2', [200, {}]);
  serve('/widgets');
  const { user } = renderEntity('widgets', { path: '/widgets' });
  await press(user, 'Saved filters');
  await press(user, 'Remove Mine');
  const question = await screen.findByText('It is shared with Risk, who will lose it too.');
  expect(stops).toEqual([]);
  await user.click(within(question.closest('[role=dialog]')).getByText('Remove'));
  await waitFor(() => expect(stops).toHaveLength(1));
});

describe('date presets', () => {
  it.each([
    ['2028-03-01T00:30Z', '03-01 03-01, 02-29 02-29, 02-24 03-01, 02-01 02-29'],
    ['2027-01-31T23:59Z', '01-31 01-31, 01-30 01-30, 01-25 01-31, 12-01 12-31'],
  ])('are whole days in UTC at %s', (now, days) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(now) });
    const periods = PRESETS.map((each) => withDates({ startDate: each, endDate: each }, PERIOD));
    expect(
      periods
        .map(({ startDate, endDate }) => `${startDate.slice(5)} ${endDate.slice(5)}`)
        .join(', '),
    ).toBe(days);
  });

  it('stay relative in the address, and reach the back end as dates', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-02T23:59Z') });
    const calls = serve('/dealer-sessions');
    const { user, router } = renderEntity('dealer-sessions');
    await user.click(await screen.findByLabelText('Period'));
    await user.click(await screen.findByText('Yesterday'));
    await user.click(screen.getByText('Search'));
    const sentFor = (day) =>
      waitFor(() =>
        expect(calls.lists.at(-1)).toMatchObject({
          startDate: `${day}T00:00:00.000Z`,
          endDate: `${day}T23:59:59.999Z`,
        }),
      );
    await sentFor('2026-03-01');
    expect(decodeURIComponent(router.state.location.search)).toContain('"startDate":"yesterday"');
    vi.setSystemTime(new Date('2026-03-03T00:01Z'));
    await user.click(screen.getByText('Search'));
    await sentFor('2026-03-02');
  });
});
