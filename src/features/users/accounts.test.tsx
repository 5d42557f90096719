import { screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { button, renderEntity, rowOf, serve } from '../../crud/testing/entityScreen';
import { answer } from '../../testing/calls';
import slots from './slots';

const at = '2026-03-01T09:00:00Z';

beforeEach(() => {
  serve('/users', [
    { id: 2, username: 'ann', type: 4, hasTotp: true, requireTotp: true, lastSignIn: at },
    { id: 3, username: 'bob', type: 4, hasTotp: false, requireTotp: true, disabled: true },
  ]);
});

it('shows the status and the last sign-in', async () => {
  renderEntity('users', { slots });
  expect(await rowOf('ann')).toHaveTextContent('ActiveAuthenticator on2026-03-01 09:00:00 UTC');
  expect(await rowOf('bob')).toHaveTextContent('DisabledAuthenticator required');
  expect(button('Reset authenticator', await rowOf('bob'))).toBeDisabled();
});

it.each([
  ['End sign-ins', 'end-sign-ins'],
  ['Reset authenticator', 'reset-authenticator'],
])('%s asks first', async (label, path) => {
  const calls = answer('post', `/users/2/${path}`, [200, {}]);
  const { user } = renderEntity('users', { slots });
  await user.click(button(label, await rowOf('ann')));
  const dialog = await screen.findByRole('dialog', { name: /of ann\?$/ });
  expect(calls).toHaveLength(0);
  await user.click(button(label, dialog));
  await waitFor(() => expect(dialog).not.toBeInTheDocument());
  expect(calls).toHaveLength(1);
});

it('offers none of it with an existing back end', async () => {
  renderEntity('users', { slots, user: { capabilities: [] } });
  await rowOf('ann');
  expect(screen.queryByText(/^(Status|Last sign-in)$/)).toBeNull();
  expect(screen.queryByRole('button', { name: 'End sign-ins' })).toBeNull();
});
