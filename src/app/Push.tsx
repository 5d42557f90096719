import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useCan } from '../api/authProvider';
import { useObservable } from '../api/observable';
import { session } from '../api/session';

/** Listens to the server's events while someone is signed in. Until that works, screens poll. */
export function Push() {
  const [queryClient, isOffered] = [useQueryClient(), useCan('pushes')];
  const signIn = useObservable(session)?.id;
  useEffect(() => {
    if (!isOffered || !signIn) return undefined;
    const following = import('../api/push/follow').then(
      ({ followHints }) => followHints(queryClient, signIn),
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  }, [queryClient, isOffered, signIn]);
  return null;
}
