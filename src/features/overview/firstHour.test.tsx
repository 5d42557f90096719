import { act, fireEvent, screen, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { RECORD_STEPS } from '../../../domain/overview';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { renderConsole } from '../../testing/renderConsole';
import { storeSession } from '../../testing/signedIn';
import OverviewPage from './page';

const ALL = [...RECORD_STEPS, 'users', 'game', 'mail', 'signOn', 'roles', 'rule', 'backup'];

function answerSteps(undone: string[], more = {}) {
  const steps = ALL.map((name) => ({ name, done: !undone.includes(name), ...more[name] }));
  answer('get', '/overview', [200, { steps }]);
}

beforeEach(() => {
  answer('get', '/overview/handover', [200, { note: null, others: [], open: {} }]);
  answer('get', '/aggregator-admin', [200, {}]);
});

const guide = () => screen.queryByLabelText('The first hour', { selector: 'section' });
const panel = () => screen.getByRole('tabpanel');
const press = (text: string) => fireEvent.click(screen.getByText(text, { selector: 'button' }));
const links = () => [...panel().querySelectorAll('a')].map((link) => link.getAttribute('href'));

test('a new install has only the guide, which says how to begin each step', async () => {
  answerSteps(ALL, { sources: { done: true }, mail: { isSet: true, message: '<b>535</b>' } });
  renderWithProviders(<OverviewPage />);
  await screen.findByText('0 of 7 done.');
  expect(screen.queryByText('Handover')).toBeNull();
  expect(panel()).toHaveTextContent('pitboss pull --from');
  expect(links()).toEqual(['/operators', '/tables', '/sources', '/limits', '/dealers']);
  expect(within(panel()).getByTitle('Done').closest('a')).toHaveTextContent('Sources');

  press('Set up single sign-on');
  expect(panel()).toHaveTextContent(`${location.origin}/sign-on`);
  expect(panel()).toHaveTextContent('PITBOSS_OIDC_ISSUER=');
  press('Set up e-mail');
  expect(panel()).toHaveTextContent(/has accepted no e-mail yet.*<b>535<\/b>/);
  expect(panel()).not.toHaveTextContent('SMTP_URL=');
  expect(links()).toEqual(['/alarm-channels']);
});

test('it can be skipped, put away and brought back, and goes when all is done', async () => {
  answerSteps(['signOn', 'backup']);
  const first = renderWithProviders(<OverviewPage />);
  await screen.findByText('5 of 7 done.');
  press('Skip this step');
  await screen.findByText('5 of 6 done.');
  press('Hide the guide');
  await expect.poll(guide).toBeNull();
  press('Show the guide');
  await screen.findByText('5 of 6 done.');
  expect(panel()).toHaveTextContent('pitboss backup');
  first.unmount();

  answerSteps(['signOn']);
  const { queryClient } = renderWithProviders(<OverviewPage />);
  fireEvent.click(await screen.findByText('Show the guide'));
  press('Take this step up again');
  await screen.findByText('6 of 7 done.');

  answerSteps([]);
  await act(() => queryClient.refetchQueries());
  await expect.poll(guide).toBeNull();
  expect(screen.queryByText(/the guide/)).toBeNull();
});

test.each([
  ['/overview', 'the guide has an open step', ['backup']],
  ['/users', 'all is done', []],
])('an Admin is welcomed to %s when %s', async (home, _, undone) => {
  answerSteps(undone);
  answer('get', '/users', [200, { items: [] }]);
  storeSession();
  const { address } = renderConsole('/welcome');
  await expect.poll(address).toBe(home);
});
