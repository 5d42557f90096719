import { stat } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { DEFAULT_CONSOLE_CONFIG, SIGN_ON_PATH, type ConsoleConfig } from '../../core/wire';
import { endsInFreeText } from '../../domain/players/wire';
import type { Context } from '../context';
import { serverFault } from '../faults';
import { Refusal } from '../refusal';

const NOT_A_PAGE =
  /^\/(api|assets|platform|croupier|game-session|metrics|healthz|readyz)(\/|$)|\.(js|mjs|css|map|json|svg|png|ico|txt|xml|woff2?)$/;

const isFile = (file: string) =>
  stat(file).then(
    (found) => found.isFile(),
    () => false,
  );

export interface ConsoleOptions {
  /** The built console. Without it only the API is served. */
  consoleDir?: string;
  demoLogin?: ConsoleConfig['demo'];
}

export async function serveConsole(
  app: FastifyInstance,
  context: Context,
  { consoleDir, demoLogin }: ConsoleOptions,
): Promise<void> {
  const { idleSeconds, idleCounts, streamUrl, streamPlayer, oidc, passwords } = context.settings;
  const config: ConsoleConfig = {
    ...DEFAULT_CONSOLE_CONFIG,
    idleSeconds,
    idleCounts,
    streamUrl,
    streamPlayer,
    checksResetLinks: true,
    demo: demoLogin,
  };
  const forAnyone = { config: { access: 'public' } } as const;
  app.get('/config.json', forAnyone, (): ConsoleConfig => ({
    ...config,
    signOn: oidc && { url: context.publicUrl() + SIGN_ON_PATH, passwords },
  }));
  if (consoleDir) await app.register(fastifyStatic, { root: consoleDir, serve: false });

  app.get<{ Params: { '*': string } }>('/*', forAnyone, async (request, reply) => {
    const wanted = path.posix.normalize(`/${request.params['*']}`);
    const exists = consoleDir && (await isFile(path.join(consoleDir, wanted)));
    if (!consoleDir || (!exists && NOT_A_PAGE.test(wanted) && !endsInFreeText(wanted))) {
      throw new Refusal(404, serverFault('request.notFound'));
    }
    // An asset's name changes with its content.
    const caching = wanted.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache';
    return reply
      .header('cache-control', caching)
      .sendFile(exists ? wanted : 'index.html', { cacheControl: false });
  });
}
