import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { Profile } from '../../../core/account';
import { request } from '../../api/http';

const queryKey = ['profile'];

export const useProfile = () =>
  useQuery({
    queryKey,
    queryFn: async ({ signal }) => (await request('/profile', { signal })) as Profile,
    gcTime: 0,
  });

export function useReloadProfile(): () => void {
  const queryClient = useQueryClient();
  return () => void queryClient.invalidateQueries({ queryKey });
}
