import { useQueryClient } from '@tanstack/react-query';
import { useRead } from '../../api/useRead';

export const useProfile = () => useRead('getProfile', undefined, { gcTime: 0 });

export function useReloadProfile(): () => void {
  const queryClient = useQueryClient();
  return () => void queryClient.invalidateQueries({ queryKey: ['getProfile'] });
}
