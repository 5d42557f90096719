import { existsSync } from 'node:fs';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { DEFAULT_CONSOLE_CONFIG, type ConsoleConfig } from '../../core/wire';
import type { Settings } from '../settings';
import { HttpError } from './errors';

const NOT_A_PAGE = /^\/(api|assets)(\/|$)|\.(js|mjs|css|map|json|svg|png|ico|txt|xml|woff2?)$/;

export interface ConsoleOptions {
  /** The built console. Without it only the API is served. */
  consoleDir?: string;
  demoLogin?: ConsoleConfig['demo'];
}

export async function serveConsole(
  app: FastifyInstance,
  { idleSeconds, idleCounts }: Settings,
  { consoleDir, demoLogin }: ConsoleOptions,
): Promise<void> {
  const config: ConsoleConfig = {
    ...DEFAULT_CONSOLE_CONFIG,
    idleSeconds,
    idleCounts,
    demo: demoLogin,
  };
  app.get('/config.json', { config: { access: 'public' } }, () => config);
  if (consoleDir) await app.register(fastifyStatic, { root: consoleDir, serve: false });

  app.get<{ Params: { '*': string } }>('/*', { config: { access: 'public' } }, (request, reply) => {
    const file = `/${request.params['*']}`;
    if (consoleDir && !NOT_A_PAGE.test(file)) {
      return reply
        .header('cache-control', 'no-cache')
        .sendFile('index.html', { cacheControl: false });
    }
    if (!consoleDir || !existsSync(path.join(consoleDir, path.posix.normalize(file)))) {
      throw new HttpError(404, 'There is nothing at this address');
    }
    // An asset's name changes with its content.
    const caching = file.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache';
    return reply.header('cache-control', caching).sendFile(file, { cacheControl: false });
  });
}
