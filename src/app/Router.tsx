import type { ReactNode } from 'react';
import { Router as BaseRouter } from 'react-router';
import { useObservable } from '../api/observable';
import { RouterContext, type AppRouter } from '../ui/navigation';

/**
 * Draws each new address before the next click is handled. Lists keep their state in the address,
 * so a sort that still saw the one before would take back a search.
 */
export function Router({ router, children }: { router: AppRouter; children: ReactNode }) {
  const { location, action } = useObservable(router.place);
  return (
    <RouterContext value={router}>
      <BaseRouter
        location={location}
        navigationType={action}
        navigator={router.navigator}
        useTransitions={false}
      >
        {children}
      </BaseRouter>
    </RouterContext>
  );
}
