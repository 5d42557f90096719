import { useIsMutating } from '@tanstack/react-query';

export const POSTER_UPLOAD = ['config', 'poster'];

/** A Save during the upload would store the old path. */
export const usePosterSettled = (): boolean => useIsMutating({ mutationKey: POSTER_UPLOAD }) === 0;
