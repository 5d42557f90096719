import { setupServer } from 'msw/node';

/** Starts without handlers: a call that a test does not expect fails. */
export const server = setupServer();

/** The address of an API call, for a handler. */
export const api = (path: string) => `${location.origin}/api/v1${path}`;
