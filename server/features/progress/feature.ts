import type { FastifyRequest } from 'fastify';
import { PROGRESS_HEADER } from '../../../core/wire';
import type { Feature } from '../../context';
import { cancelWork, readProgress } from '../../engine/progress';
import { actorOf } from '../../http/guard';
import { ERRORS } from '../../http/openapi';

type Named = FastifyRequest<{ Params: { id: string } }>;

const options = (summary: string, description?: string) => ({
  config: { access: 'signed-in', noOperation: 'progress' } as const,
  schema: {
    tags: ['Progress'],
    summary,
    description,
    response: { 200: { description: 'Done.' }, ...ERRORS },
  },
});

export default {
  routes(api, context) {
    api.get(
      '/progress/:id',
      options(
        `Say how far your call with this ${PROGRESS_HEADER} has come`,
        'It answers `{stage, done, total}`, on any instance. The stages are `waiting`, ' +
          '`reading`, `checking` and `saving`, and each counts from 0. `stage` is null in the ' +
          'first quarter of a second and after the end, and `total` where it is not known.',
      ),
      (request: Named) => readProgress(context, actorOf(request), request.params.id),
    );
    api.post(
      '/progress/:id/cancel',
      options('Cancel that call, unless it has committed. Its own answer says which'),
      async (request: Named) => {
        await cancelWork(context, actorOf(request), request.params.id);
        return { message: 'Success' };
      },
    );
  },
} satisfies Feature;
