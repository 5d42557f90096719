import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Role } from '../../../core/access';
import { setConfig } from '../../api/config';
import { endReason } from '../../api/session';
import { answer } from '../../testing/calls';
import { renderWithProviders } from '../../testing/providers';
import { IdleWarning } from '../../app/IdleWarning';
import { pass } from '../tables/testing/floor';
import { DeploymentBanner } from './DeploymentBanner';

const by = (ownerName, time = 65) => ({ isHalfPaused: false, inRelease: { ownerName, time } });

function show(user = {}) {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  return renderWithProviders(
    <>
      <DeploymentBanner />
      <IdleWarning />
    </>,
    { user },
  );
}

test('counts down through an outage, and stops when the time is up', async () => {
  answer('get', '/is-half-paused', [200, by('marta')], [502, {}]);
  const { queryClient } = show({ type: Role.AdminChatManager, allowedPages: [] });
  const banner = await screen.findByRole('complementary', { name: 'Deployment' });
  expect(banner).toHaveTextContent('Started by marta. Time left: 01:05');
  pass(20);
  await expect.poll(() => queryClient.isFetching()).toBe(0);
  pass(1);
  expect(banner).toHaveTextContent(/00:4\d/);
  pass(44);
  expect(banner).toHaveTextContent(/^Whether a deployment is on could not be read.$/);
});

test('goes when the time is up', async () => {
  answer('get', '/is-half-paused', [200, by('marta', 10)]);
  show();
  const banner = await screen.findByRole('complementary', { name: 'Deployment' });
  pass(11);
  expect(banner).not.toBeInTheDocument();
});

test('says so while it cannot be read whether a deployment is on', async () => {
  answer('get', '/is-half-paused', [502, {}], [200, { isHalfPaused: false }], [502, {}]);
  show();
  const banner = await screen.findByRole('complementary', { name: 'Deployment' });
  expect(banner).toHaveTextContent('Whether a deployment is on could not be read.');
  pass(20);
  await expect.poll(() => screen.queryByRole('complementary')).toBeNull();
  pass(20);
  expect(await screen.findByText(/could not be read/)).toBeVisible();
});

test('its poll does not keep an idle user signed in', async () => {
  setConfig({ idleSeconds: 30 });
  answer('get', '/is-half-paused', [200, by('marta')], [200, by('ilze')]);
  show({ capabilities: [] });
  await screen.findByText(/marta/);
  pass(20);
  await screen.findByText(/ilze/);
  pass(10);
  expect(endReason()).toBe('idle');
});

test.each([
  [['/aggregator'], 1],
  [['/tables'], 0],
])('an existing back end is asked for a user with %j: %i times', (allowedPages, count) => {
  const { queryClient } = show({ type: Role.User, allowedPages, capabilities: [] });
  expect(queryClient.isFetching()).toBe(count);
});
