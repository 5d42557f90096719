import path from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { ROOT } from '../../../scripts/tasks/commands.js';
import { freePort } from '../../../scripts/tasks/freePort.js';
import { startInstallation, type InstallationOptions } from '../installation.ts';
import { API_KEY } from './breaches.ts';
import { startStandIn } from './standIn.ts';

/** The built console as files, under the policy that docs/integrators/console-only.md gives. */
async function hostConsole(port: number, config: Record<string, string>) {
  const [api, game, cdn, streams] = ['apiUrl', 'gameUrl', 'cdnUrl', 'streamUrl'].map(
    (key) => new URL(config[key]!).origin,
  );
  const policy = `default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline';
    connect-src 'self' ${api} ${game} ${streams}; img-src 'self' data: blob: ${cdn};
    media-src blob: ${streams}; worker-src 'self' blob:; object-src 'none'; base-uri 'none';
    form-action 'self'; frame-ancestors 'none'`.replace(/\s+/g, ' ');
  const site = Fastify({ forceCloseConnections: true });
  site.addHook('onRequest', async (_, reply) => {
    reply.header('content-security-policy', policy);
  });
  await site.register(fastifyStatic, { root: path.join(ROOT, 'dist/console') });
  site.get('/config.json', () => config);
  // A call that strays here gets no page in return.
  site.setNotFoundHandler(({ headers }, reply) =>
    headers.accept?.includes('text/html') ? reply.sendFile('index.html') : reply.code(404).send(),
  );
  await site.listen({ host: '127.0.0.1', port });
  return site;
}

/** The static console at `port`, and elsewhere a stand-in back end with the demo's data. */
export async function startConsoleOnly(port: number, { env }: InstallationOptions) {
  const demoPort = await freePort();
  const demo = await startInstallation(demoPort, { command: 'demo', env });
  const upstream = `http://127.0.0.1:${demoPort}`;
  const { streamUrl } = await (await fetch(`${upstream}/config.json`)).json();
  const signIn = await fetch(`${upstream}/api/v1/token/get`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username: 'admin', password: env?.PITBOSS_ADMIN_PASSWORD }),
  });
  const standIn = await startStandIn({
    upstream,
    gameToken: (await signIn.json()).token,
    consoleOrigin: `http://127.0.0.1:${port}`,
  });
  const site = await hostConsole(port, {
    apiUrl: `${standIn.apiOrigin}/api/v1`,
    gameUrl: standIn.gameOrigin,
    cdnUrl: `${upstream}/uploads`,
    apiKey: API_KEY,
    streamUrl,
  });
  return {
    ...demo,
    standIn,
    async remove() {
      await site.close();
      standIn.close();
      await demo.remove();
    },
  };
}
