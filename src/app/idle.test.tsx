import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { setConfig } from '../api/config';
import { request } from '../api/http';
import { endReason, session } from '../api/session';
import { answer } from '../testing/calls';
import { writeFromOtherTab } from '../testing/otherTab';
import { renderWithProviders } from '../testing/providers';
import { renderConsole } from '../testing/renderConsole';
import { ADMIN, storeSession } from '../testing/signedIn';
import { IdleWarning } from './IdleWarning';

function start(config = {}) {
  setConfig(config);
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  const user = { ...ADMIN, capabilities: [] };
  renderWithProviders(<IdleWarning />, { user });
  return answer('get', '/users/me', [200, user]);
}

const pass = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000));
const warning = () => screen.queryByText(/^You will be logged out/)?.textContent;

// Unlike vi.waitFor, this leaves the fake clock alone.
async function received(calls, count) {
  while (calls.length < count) await act(() => new Promise((done) => setTimeout(done, 5)));
}

test.each([
  [1200, 1139, 60],
  [5, 2, 2],
])('with %i s it is quiet for %i s, warns, and logs out', (idleSeconds, quiet, left) => {
  start({ idleSeconds });
  pass(quiet);
  fireEvent.keyDown(document.body);
  expect(warning()).toBeUndefined();
  pass(1);
  expect(warning()).toBe(`You will be logged out in ${left} seconds.`);
  pass(left);
  expect(session.get()).toBeUndefined();
  expect(endReason()).toBe('idle');
});

test.each(['requests', 'input'])('"Stay signed in" makes a request (%s)', async (idleCounts) => {
  const calls = start({ idleCounts });
  pass(1150);
  fireEvent.click(screen.getByRole('button', { name: 'Stay signed in' }));
  await received(calls, 1);
  pass(1100);
  expect(warning()).toBeUndefined();
  expect(session.get()).toBeDefined();
});

test('a request in another tab counts', () => {
  start();
  pass(1150);
  writeFromOtherTab('lastRequest', Date.now());
  pass(1100);
  expect(warning()).toBeUndefined();
  expect(session.get()).toBeDefined();
});

test('counting input, typing keeps both sessions alive and polling does not', async () => {
  const calls = start({ idleCounts: 'input' });
  for (let second = 0; second < 140; second += 10) {
    fireEvent.keyDown(document.body);
    pass(10);
  }
  await received(calls, 2);
  pass(1000);
  await received(calls, 3);
  await request('/users/me');
  expect(calls).toHaveLength(4);
  expect(session.get()).toBeDefined();
  pass(190);
  expect(session.get()).toBeUndefined();
});

test('a poll after the computer slept does not revive the session', async () => {
  const calls = start();
  vi.setSystemTime(Date.now() + 3_600_000);
  await act(() => request('/users/me'));
  expect(calls[0].headers.authorization).toBeUndefined();
  expect(endReason()).toBe('idle');
});

test('a session found idle on load is logged out, with a message shown once', async () => {
  storeSession();
  writeFromOtherTab('lastRequest', Date.now() - 1_201_000);
  const calls = answer('get', '/users/me', [200, ADMIN]);
  const { address } = renderConsole('/sources', null);
  expect(await screen.findByRole('alert')).toHaveTextContent('you were inactive');
  expect(address()).toBe('/login?redirect=%2Fsources');
  expect(localStorage.getItem('pitboss.endReason')).toBeNull();
  expect(calls).toEqual([]);
});
