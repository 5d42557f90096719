import type { Call, Calls } from './call.ts';
import { LIVE_CALLS } from './liveCalls.ts';
import { REFERENCE_CALLS } from './referenceCalls.ts';

/** The base API: all that an existing back end is known to answer. */
export const BASE_CALLS: Calls = { ...REFERENCE_CALLS, ...LIVE_CALLS };

export function addressOf(name: string, { game }: Call) {
  const [method = '', path = ''] = name.split(' ');
  return { method, path: game ? path : `/api/v1${path}` };
}

/** The name of the call that a request is, if it is one. A fixed path wins over a parameter. */
export function findCall(method: string, pathname: string): string | undefined {
  const fitting = Object.entries(BASE_CALLS).flatMap(([name, call]) => {
    const own = addressOf(name, call);
    const pattern = new RegExp(`^${own.path.replace(/:\w+/g, '[^/]+')}$`);
    return own.method === method && pattern.test(pathname) ? name : [];
  });
  return fitting.find((name) => !name.includes(':')) ?? fitting[0];
}
