import type { Values } from '../../core/values';
import { hasCapability } from './capabilities';
import { getConfig } from './config';
import { request, type RequestOptions } from './http';

/** The fixed api key, under the name that a call uses. The bundled server adds it by itself. */
export const withKey = (name: 'apiKey' | 'key' = 'apiKey'): Values =>
  hasCapability('live') ? {} : { [name]: getConfig().apiKey };

/** One of the game back end's own calls. An existing one gets the key, and never the user's token. */
export const requestGame = (path: string, options: RequestOptions = {}): Promise<unknown> =>
  request(path, {
    ...options,
    base: getConfig().gameUrl,
    body: options.method === 'POST' ? withKey() : undefined,
    anonymous: !hasCapability('live'),
  });
