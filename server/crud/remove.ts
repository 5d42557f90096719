import type { FastifyInstance } from 'fastify';
import type { Resource } from '../../core/resource';
import type { Context } from '../context';
import { handleWrite, versionOf } from '../write/handleWrite';
import { plan } from '../write/plan';
import { writeAccess } from './access';
import { describeWrite } from './describe';
import { keyOf, recordPath } from './getOne';

export function addRemoveRoute(api: FastifyInstance, context: Context, resource: Resource): void {
  api.delete(
    recordPath(resource),
    { config: { access: writeAccess(resource) }, schema: describeWrite(resource, 'remove') },
    (request) => {
      const [key, version] = [keyOf(resource, request), versionOf(request)];
      return handleWrite(context, request, {
        action: 'remove',
        plan: (work) => plan(work, resource, [{ verb: 'remove', key, version }]),
        answer: (_, [removed]) => removed?.before,
      });
    },
  );
}
