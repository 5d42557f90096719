import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { setConfig } from '../../api/config';
import { button } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { api, server } from '../../testing/server';
import { holdPolls, pass } from '../tables/testing/floor';
import Page from './page';

const [A, B] = ['https://a.example', 'https://b.example'];
const card = (name) => screen.findByRole('region', { name });
const statuses = (paused) => ({ [A]: { version: '4.2', paused }, [B]: null });

function open(user = {}, aggregators = statuses(false)) {
  holdPolls();
  const release = { isHalfPaused: false, inRelease: null as unknown };
  server.use(http.get(api('/is-half-paused'), () => HttpResponse.json(release)));
  answer('get', '/aggregator-admin', [200, aggregators]);
  return { release, ...renderWithProviders(<Page />, { user }) };
}

test('pauses one, shows Unknown in an outage, recovers, and stops on leaving', async () => {
  const { user, unmount } = open();
  const calls = answer('post', '/aggregator-admin/pause', [200, {}]);
  expect(await card(B)).toHaveTextContent(/Versionn\/aStatusNot Responding$/);
  answer('get', '/aggregator-admin', [200, statuses(true)]);
  await user.click(button('Pause', await card(A)));
  await user.keyboard('Leak');
  await user.click(button('Pause', screen.getByRole('dialog')));
  await screen.findByRole('button', { name: 'Resume' });
  expect(calls[0].body).toEqual({ url: A });
  expect(calls[0].headers['x-reason']).toBe('Leak');

  answer('get', '/aggregator-admin', [200, ['nonsense']]);
  await waitFor(() => expect(button('Resume')).toBeEnabled());
  pass(10);
  await screen.findByText(/^The state of the aggregators is unknown/);
  expect(await card(A)).toHaveTextContent(/Unknown$/);
  answer('get', '/aggregator-admin', [200, statuses(false)]);
  pass(10);
  await screen.findByText('Active');
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

test('Pause All asks first, goes out once, and names who did not confirm', async () => {
  const { user } = open();
  const failure = { message: '1 of 2 confirmed', errors: { [B]: 'No connection' } };
  const calls = answer('get', '/aggregator-admin/pause-all', [502, failure]);
  await user.click(button('Pause All'));
  expect(calls).toEqual([]);
  answer('get', '/aggregator-admin', [200, statuses(true)]);
  await user.keyboard('Release');
  await user.click(button('Pause All', screen.getByRole('dialog')));
  expect(await screen.findByRole('listitem')).toHaveTextContent(`${B}: No connection`);
  await within(await card(A)).findByText('Paused');
  expect(screen.queryByText('Success')).toBeNull();
  expect(calls).toMatchObject([{ headers: { 'x-reason': 'Release' } }]);
});

test('an alert goes once its aggregator is back, or has done as asked', async () => {
  const { user } = open({}, statuses(true));
  const errors = { [A]: 'Refused', [B]: 'No connection' };
  answer('get', '/aggregator-admin/resume-all', [502, { message: 'None confirmed', errors }]);
  await card(A);
  const report = async (version: string, paused: boolean, other: object | null) => {
    answer('get', '/aggregator-admin', [200, { [A]: { version, paused }, [B]: other }]);
    pass(10);
    await screen.findByText(version);
    return screen.queryAllByRole('listitem').map(({ textContent }) => textContent);
  };
  await user.click(button('Resume All'));
  await screen.findAllByRole('listitem');
  await waitFor(() => expect(button('Resume All')).toBeEnabled());
  expect(await report('v1', true, null)).toHaveLength(2);
  expect(await report('v2', true, { paused: true })).toEqual([`${A}: Refused`]);
  expect(await report('v3', false, null)).toEqual([]);
});

test('with no aggregators it names the setting', async () => {
  open({}, {});
  await screen.findByText(/PITBOSS_AGGREGATOR_URLS/);
  expect(button('Pause All')).toBeDisabled();
});

test("sends the wanted state, and does not undo a colleague's switch", async () => {
  const { user, release } = open();
  const halves = answer('post', '/half-paused-switch', [200, { isHalfPaused: true }]);
  const deployments = answer('post', '/in-release-switch', [200, {}]);
  await user.click(await screen.findByRole('switch', { name: 'Half Paused', checked: false }));
  await screen.findByText('Is Half Paused On');
  expect(screen.getByRole('switch', { name: 'Half Paused' })).toBeChecked();
  expect(halves[0].body).toEqual({ isHalfPaused: true });

  release.inRelease = { ownerName: 'marta', time: 600 };
  await user.click(button('Start Deployment'));
  await screen.findByText('Someone else has already done that');
  await screen.findByText(/Started by marta/);
  expect(deployments).toEqual([]);
  await user.click(button('End Deployment'));
  await screen.findByText(/^The switch did not take effect/);
  expect(deployments[0].body).toEqual({ inRelease: false });
});

test('an existing back end gets blind toggles, and may answer a bare flag', async () => {
  setConfig({ apiKey: 'fixed' });
  const { user, release } = open({ capabilities: [] });
  const halves = answer('post', '/half-paused-switch', [200, true]);
  let sent;
  server.use(
    http.post(api('/in-release-switch'), async ({ request }) => {
      sent = await request.json();
      release.inRelease = { ownerName: 'admin', time: 3600 };
      return HttpResponse.json(true);
    }),
  );
  await user.click(await screen.findByRole('switch', { name: 'Half Paused', checked: false }));
  await screen.findByText('Is Half Paused On');
  await user.click(button('Start Deployment'));
  await screen.findByRole('button', { name: 'End Deployment' });
  expect(halves[0].body).toBeUndefined();
  expect(halves[0].headers).not.toHaveProperty('idempotency-key');
  expect(sent).toEqual({ apiKey: 'fixed' });
});
