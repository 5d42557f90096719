import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { canOpen } from '../../core/access';
import { useCurrentUser } from '../api/currentUser';

export function Guard({ children }: { children: ReactNode }) {
  const user = useCurrentUser();
  const { pathname } = useLocation();
  return canOpen(user, pathname) ? children : <Navigate replace to="/welcome" />;
}
