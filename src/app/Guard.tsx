import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { canOpen } from '../../core/access';
import { useCurrentUser } from '../api/currentUser';

/** Asks for the right to `path`, or else to the address. */
export function Guard({ path, children }: { path?: string; children: ReactNode }) {
  const user = useCurrentUser();
  const { pathname } = useLocation();
  return canOpen(user, path ?? pathname) ? children : <Navigate replace to="/welcome" />;
}
