import { delay, http, HttpResponse } from 'msw';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { answer } from '../testing/calls';
import { writeFromOtherTab } from '../testing/otherTab';
import { api, server } from '../testing/server';
import { storeSession } from '../testing/signedIn';

const RENEWED = { token: 'token-2', refreshToken: 'refresh-2' };

/** A tab has its own modules, and shares only storage and locks. */
async function openTab() {
  vi.resetModules();
  return { ...(await import('./http')), ...(await import('./session')) };
}

function webLocks() {
  let queue = Promise.resolve();
  return {
    request(_name, work) {
      const result = queue.then(work);
      queue = result.catch(() => {});
      return result;
    },
  };
}

const onRefresh = (reply) => server.use(http.post(api('/token/refresh'), reply));

beforeEach(() => {
  storeSession();
  server.use(
    http.get(api('/things'), ({ request }) =>
      request.headers.get('authorization') === 'Bearer token-1'
        ? HttpResponse.json({ message: 'Expired' }, { status: 401 })
        : HttpResponse.json('ok'),
    ),
  );
});

afterEach(() => delete navigator.locks);

describe.each(['Web Locks', 'plain HTTP'])('with %s', (origin) => {
  beforeEach(() => {
    if (origin === 'Web Locks') navigator.locks = webLocks();
  });

  test('three tabs with five calls each refresh once, and every call succeeds', async () => {
    const refreshes = answer('post', '/token/refresh', [200, RENEWED], [401]);
    const tabs = [await openTab(), await openTab(), await openTab()];
    const calls = tabs.flatMap((tab) => Array.from({ length: 5 }, () => tab.request('/things')));
    expect(await Promise.all(calls)).toEqual(Array(15).fill('ok'));
    expect(refreshes.map(({ body }) => body)).toEqual([
      { refreshToken: 'refresh-1', username: 'admin' },
    ]);
  });

  test('a reload while the reply is on its way stays signed in', async () => {
    const before = await openTab();
    // Leaving the page cuts its requests off.
    onRefresh(async () => {
      window.dispatchEvent(new Event('pagehide'));
      return HttpResponse.error();
    });
    await expect(before.request('/things')).rejects.toMatchObject({ status: 0 });

    const refreshes = answer('post', '/token/refresh', [200, RENEWED]);
    const after = await openTab();
    expect(await after.request('/things')).toBe('ok');
    expect(refreshes[0].body.refreshToken).toBe('refresh-1');
  });
});

test.each([429, 500, 503])('a refresh that fails with %i does not log out', async (status) => {
  answer('post', '/token/refresh', [status]);
  const tab = await openTab();
  await expect(tab.request('/things')).rejects.toMatchObject({ status });
  expect(tab.session.reload().refreshToken).toBe('refresh-1');
});

test.each([
  ['the refresh', [401]],
  ['the new token', [200, { token: 'token-1' }]],
])('logs out when %s is refused', async (_, reply) => {
  const refreshes = answer('post', '/token/refresh', reply);
  const tab = await openTab();
  await expect(tab.request('/things')).rejects.toMatchObject({ status: 401 });
  expect(refreshes).toHaveLength(1);
  expect(tab.session.reload()).toBeUndefined();
  expect(tab.endReason()).toBe('expired');
});

test('keeps the refresh token when the reply has none', async () => {
  answer('post', '/token/refresh', [200, { token: 'token-2' }]);
  const tab = await openTab();
  await tab.request('/things');
  expect(tab.session.get()).toMatchObject({ token: 'token-2', refreshToken: 'refresh-1' });
});

test('takes the tokens of a tab that won the race', async () => {
  const tab = await openTab();
  onRefresh(() => {
    writeFromOtherTab('session', { ...tab.session.get(), ...RENEWED });
    return new HttpResponse(null, { status: 401 });
  });
  expect(await tab.request('/things')).toBe('ok');
});

test.each([
  ['a log-out', undefined],
  ["another user's sign-in", { id: 'bo', username: 'bo', token: 'bo-1', refreshToken: 'bo-r' }],
])('%s during the refresh stands, and the call is not repeated', async (_, next) => {
  onRefresh(async () => {
    writeFromOtherTab('session', next);
    await delay(0);
    return HttpResponse.json(RENEWED);
  });
  const tab = await openTab();
  await expect(tab.request('/things')).rejects.toMatchObject({ status: 401 });
  expect(tab.session.reload()).toEqual(next);
});
