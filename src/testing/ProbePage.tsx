import { useQuery } from '@tanstack/react-query';
import { useResourceContext } from 'react-admin';
import { useSearchParams } from 'react-router';
import { vi } from 'vitest';
import { useCurrentUser } from '../api/currentUser';
import { PageActions } from '../ui/PageActions';

export const onRender = vi.fn();

/** Stands in for a resource's page in the shell's tests. Its data is cached for good. */
export default function ProbePage() {
  const name = useResourceContext();
  const { username } = useCurrentUser();
  const [query] = useSearchParams();
  const { data } = useQuery({ queryKey: [name], queryFn: () => username, staleTime: Infinity });
  onRender();
  if (query.has('crash')) throw new Error('The page broke');
  return (
    <>
      <PageActions>
        <button>Create</button>
      </PageActions>
      {data && `${name} of ${data}`}
    </>
  );
}
