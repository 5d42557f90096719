import type { AuthProvider } from 'react-admin';
import { canOpen, canWrite } from '../../core/access';
import type { Catalog } from '../../core/catalog';
import { signIn } from './account';
import { currentUser } from './currentUser';
import { logOut } from './logOut';
import { session } from './session';

const READS = ['list', 'show', 'read', 'export'];

export function createAuthProvider(catalog: Catalog): AuthProvider {
  const allows = (action: string, name: string) => {
    const user = currentUser.get();
    const resource = catalog.resources.find((candidate) => candidate.name === name);
    if (!user) return false;
    if (!resource) return canOpen(user, `/${name}`);
    if (!READS.includes(action)) return canWrite(user, resource);
    return catalog.pagesReading(name).some((page) => canOpen(user, page));
  };
  return {
    login: signIn,
    // False leaves the redirect to the session gate, which does it in every tab.
    logout: () => logOut().then(() => false),
    checkAuth: () =>
      session.get() ? Promise.resolve() : Promise.reject(new Error('You are not signed in')),
    // `request` has already refreshed or logged out, and no other error ends a session.
    checkError: () => Promise.resolve(),
    getIdentity: () => {
      const username = currentUser.get()?.username ?? '';
      return Promise.resolve({ id: username, fullName: username });
    },
    canAccess: ({ action, resource }) => Promise.resolve(allows(action, resource)),
  };
}
