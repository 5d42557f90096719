import { useQuery } from '@tanstack/react-query';
import { useEntity } from '../entity';

/** The resource's compiled schema, once it has loaded. */
export function useValidator() {
  const { resource, loadValidator } = useEntity();
  return useQuery({
    queryKey: [resource.name, 'validator'],
    queryFn: loadValidator,
    staleTime: Infinity,
    throwOnError: true,
  }).data;
}
