import { QueryClient } from '@tanstack/react-query';

/** A call goes out once, when asked for, and fails visibly rather than waiting for the network. */
export const createQueryClient = () =>
  new QueryClient({
    defaultOptions: {
      queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
      mutations: { retry: false, networkMode: 'always' },
    },
  });
