import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  Link,
  UNSAFE_createBrowserHistory as createBrowserHistory,
  useLocation,
} from 'react-router';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Router } from '../app/Router';
import { createRouter, useLeaveGuard } from './navigation';

function Work({ name, isDirty }: { name: string; isDirty: boolean }) {
  const { isHeld, proceed, stay } = useLeaveGuard(
    ({ from }) => isDirty && from.pathname === '/form',
  );
  return (
    isHeld && (
      <>
        <button onClick={proceed}>Discard {name}</button>
        <button onClick={stay}>Keep {name}</button>
      </>
    )
  );
}

const Address = () => <h1>{useLocation().pathname}</h1>;

/** On the window's own history, where Back takes its time. */
function renderForm({ isDialogDirty = false } = {}) {
  history.replaceState(null, '', '/list');
  const browser = createBrowserHistory();
  const listen = vi.spyOn(browser, 'listen');
  const router = createRouter(browser);
  onTestFinished(listen.mock.results[0].value);
  router.navigator.push('/form');
  render(
    <Router router={router}>
      <Address />
      <Link to="/other">Other</Link>
      <Work name="page" isDirty />
      <Work name="dialog" isDirty={isDialogDirty} />
    </Router>,
  );
  return userEvent.setup({ delay: null });
}

const expectAt = (path: string) =>
  waitFor(() =>
    expect([location.pathname, screen.getByRole('heading').textContent]).toEqual([path, path]),
  );

test.each([
  ['a link', () => screen.getByRole('link').click(), '/other'],
  ['Back', () => history.back(), '/list'],
])('%s waits for an answer each time', async (_, leave, target) => {
  const user = renderForm();
  act(leave);
  await user.click(await screen.findByText('Keep page'));
  await expectAt('/form');
  expect(screen.queryByRole('button')).toBeNull();

  act(leave);
  await user.click(await screen.findByText('Discard page'));
  await expectAt(target);
  expect(screen.queryByRole('button')).toBeNull();
});

test('only the newest guard that objects asks, and its answer holds for one step', async () => {
  const user = renderForm({ isDialogDirty: true });
  await user.click(screen.getByRole('link'));
  expect(screen.queryByText('Discard page')).toBeNull();
  await user.click(screen.getByText('Discard dialog'));
  await expectAt('/other');

  history.back();
  await expectAt('/form');
  await user.click(screen.getByRole('link'));
  expect(screen.getByText('Discard dialog')).toBeVisible();
});
