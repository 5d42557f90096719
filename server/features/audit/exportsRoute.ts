import type { FastifyInstance } from 'fastify';
import { Type } from 'typebox';
import { canOpen } from '../../../core/access';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Context } from '../../context';
import { recordExport } from '../../engine/audit/recordEvent';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { fieldError, Refusal } from '../../refusal';
import { defineInput } from '../../store/input';
import { signedInRoute } from '../accounts/routeOptions';

const notice = defineInput({
  closed: true,
  schema: Type.Object({
    resource: Type.String(),
    rows: Type.Integer({ minimum: 1 }),
    columns: Type.String({ maxLength: 5000 }),
    filter: Type.Optional(Type.String({ maxLength: 20_000 })),
  }),
});

/** The console makes a list's file from ordinary reads, and saves it only once this has answered. */
export function addExportsRoute(api: FastifyInstance, context: Context): void {
  const options = signedInRoute('Record that a list was exported', notice.schema);
  api.post('/audit/exports', options, async (request) => {
    const { resource, ...details } = notice.check(await readBody(request));
    const subject = subjectsOf(context.catalog).get(resource);
    if (!subject) throw fieldError({ resource: 'There is no such list' });
    if (!subject.pages.some((page) => canOpen(actorOf(request), page))) {
      throw new Refusal(403, 'You have no access to this page');
    }
    await recordExport(context, request, resource, details);
    return {};
  });
}
