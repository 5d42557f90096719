import { Role } from '../../core/access';
import { CAPABILITIES, type CurrentUser } from '../../core/wire';
import { restartIdleTime } from '../api/activity';
import { setCurrentUser } from '../api/currentUser';
import { session } from '../api/session';

/** An Admin of the bundled server. With `capabilities: []`, of an existing back end. */
export const ADMIN: CurrentUser = {
  username: 'admin',
  type: Role.Admin,
  allowedPages: null,
  capabilities: CAPABILITIES,
};

/** What a browser holds after a sign-in. */
export function storeSession(username = ADMIN.username): void {
  restartIdleTime();
  session.set({ id: username, username, token: 'token-1', refreshToken: 'refresh-1' });
}

export function signInAs(overrides: Partial<CurrentUser> = {}): void {
  storeSession(overrides.username);
  setCurrentUser({ ...ADMIN, ...overrides });
}
