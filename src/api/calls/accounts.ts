import type { Identifier } from 'react-admin';
import type { Profile } from '../../../core/account';
import { request, type Call } from '../http';

export type AccountAction = 'end-sign-ins' | 'reset-authenticator';

export const existing = {};

export const bundled = {
  getProfile: (_: void, call: Call) => request('/profile', call) as Promise<Profile>,
  endSignIn: (id: Identifier, call: Call) =>
    request(`/profile/sessions/${id}`, { ...call, method: 'DELETE' }),
  actOnAccount: ({ id, action }: { id: Identifier; action: AccountAction }, call: Call) =>
    request(`/users/${id}/${action}`, { ...call, method: 'POST' }),
};
