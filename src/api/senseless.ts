import { ApiError } from './ApiError';

/** For a successful answer that does not have the shape of its call. */
export const senseless = () =>
  new ApiError(502, { message: 'The server gave an answer that makes no sense.' });
