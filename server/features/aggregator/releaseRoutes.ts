import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { asText, type Values } from '../../../core/values';
import { RELEASE_SECONDS, type ReleaseState } from '../../../domain/live/wire';
import type { Context, Work } from '../../context';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { plan, updating } from '../../engine/plan';
import { readBody } from '../../http/body';
import { readingAs } from '../../http/guard';
import { pageRoutes } from '../../http/openapi';
import { defineInput } from '../../store/input';
import { readAll } from '../../store/query';

const route = pageRoutes('Aggregator', ['/aggregator']);

const Wanted = Type.Optional(
  Type.Boolean({ description: 'The wanted state. Without it, the other one.' }),
);

async function stateOf(work: Work): Promise<ReleaseState> {
  const [stored = {}] = await readAll(work, work.context.catalog.get('release-state'));
  const time = Math.ceil((Date.parse(asText(stored.releaseEndsAt)) - Date.now()) / 1000);
  return {
    isHalfPaused: stored.isHalfPaused === true,
    inRelease: time > 0 ? { ownerName: asText(stored.releaseOwner), time } : null,
  };
}

export function addReleaseRoutes(api: FastifyInstance, context: Context): void {
  function addSwitch(
    path: string,
    summary: string,
    flag: keyof ReleaseState,
    valuesFor: (wanted: boolean, work: Work) => Values,
  ) {
    const input = defineInput({ schema: Type.Object({ [flag]: Wanted }) });
    const wantedBy = async (request: FastifyRequest) =>
      request.body === undefined && !request.isMultipart()
        ? {}
        : input.check(await readBody(request));
    const options = route(summary, { body: input.schema, querystring: writeQuery.schema });
    api.post(`/${path}`, options, async (request) => {
      const sent: Values = await wantedBy(request);
      return handleWrite(context, request, {
        action: path,
        sent,
        async plan(work) {
          const isOn = Boolean((await stateOf(work))[flag]);
          if (sent[flag] === isOn) return [];
          return plan(work, context.catalog.get('release-state'), [
            updating(1, valuesFor(!isOn, work)),
          ]);
        },
        answer: stateOf,
      });
    });
  }

  api.get(
    '/is-half-paused',
    // Every user's banner shows a deployment.
    { ...route('Give the half-pause and deployment flags'), config: { access: 'signed-in' } },
    (request) => stateOf(readingAs(context, request)),
  );
  addSwitch('half-paused-switch', 'Switch the half-pause', 'isHalfPaused', (isHalfPaused) => ({
    isHalfPaused,
  }));
  addSwitch('in-release-switch', 'Start or end a deployment', 'inRelease', (isOn, { actor }) => ({
    releaseOwner: isOn ? actor.username : null,
    releaseEndsAt: isOn ? new Date(Date.now() + RELEASE_SECONDS * 1000).toISOString() : null,
  }));
}
