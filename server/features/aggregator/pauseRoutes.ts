import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { messageOf } from '../../../core/values';
import type { Context } from '../../context';
import { handleCommand, type Sender } from '../../engine/handleCommand';
import { readBody } from '../../http/body';
import { pageRoutes } from '../../http/openapi';
import { askAggregators, setPaused } from '../../outbound/aggregators';
import { fieldError, Refusal } from '../../refusal';
import { defineInput } from '../../store/input';

const route = pageRoutes('Aggregator', ['/aggregator']);
const target = defineInput({ schema: Type.Object({ url: Type.String() }) });

type Action = 'pause' | 'resume';

export function addPauseRoutes(api: FastifyInstance, context: Context): void {
  const { settings } = context;
  const { aggregatorUrls } = settings;

  /** Tries every one, and then fails if any did. */
  async function sendToEach(action: Action, urls: string[], sender: Sender) {
    const results = await Promise.allSettled(
      urls.map((url) => setPaused(settings, url, action === 'pause', sender)),
    );
    const failures = urls.flatMap((url, index) => {
      const result = results[index];
      return result?.status === 'rejected' ? [[url, messageOf(result.reason)] as const] : [];
    });
    if (failures.length === 0) return;
    const done = `${urls.length - failures.length} of ${urls.length} aggregators confirmed the ${action}`;
    const causes = failures.map(([, cause]) => cause).join('; ');
    throw new Refusal(
      502,
      `${urls.length > 1 ? done : `The ${action} was not confirmed`}: ${causes}`,
      {
        errors: Object.fromEntries(failures),
      },
    );
  }

  const command = (request: FastifyRequest, action: Action, urls: string[]) =>
    handleCommand(context, request, {
      action,
      resource: 'aggregators',
      key: urls.length === 1 ? urls[0] : undefined,
      details: { urls },
      setsState: true,
      send: (sender) => sendToEach(action, urls, sender),
      answer: () => ({ message: 'Success' }),
    });

  api.get('/aggregator-admin', route("Give each aggregator's state by URL, or null"), () =>
    askAggregators(settings),
  );

  for (const [action, verb] of [
    ['pause', 'Pause'],
    ['resume', 'Resume'],
  ] as const) {
    // A GET that acts, as existing clients send it. At least a HEAD must not.
    const { config, schema } = route(`${verb} every aggregator`);
    const forAll = { config: { ...config, acts: true }, schema, exposeHeadRoute: false };
    api.get(`/aggregator-admin/${action}-all`, forAll, (request) => {
      if (aggregatorUrls.length > 0) return command(request, action, aggregatorUrls);
      throw new Refusal(503, 'There are no aggregators: PITBOSS_AGGREGATOR_URLS is not set');
    });

    const forOne = route(`${verb} one aggregator`, { body: target.schema });
    api.post(`/aggregator-admin/${action}`, forOne, async (request) => {
      const url = target.check(await readBody(request)).url.replace(/\/+$/, '');
      if (aggregatorUrls.includes(url)) return command(request, action, [url]);
      throw fieldError({ url: 'This is not one of the configured aggregators' });
    });
  }
}
