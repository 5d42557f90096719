import { useSyncExternalStore } from 'react';
import { RouterProvider, type DataRouter } from 'react-router';

/**
 * Draws each new address before the next click is handled. Lists keep their state in the address,
 * so a sort that still saw the one before would take back a search.
 */
export function Router({ router }: { router: DataRouter }) {
  // Even without a transition the router's update waits for a later task. A store's does not,
  // and takes that one along.
  useSyncExternalStore(
    (onChange) => router.subscribe(onChange),
    () => router.state.location,
  );
  return <RouterProvider router={router} useTransitions={false} />;
}
