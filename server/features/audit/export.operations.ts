import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Values } from '../../../core/values';
import { subjectsOf } from '../../../domain/auditSubjects';
import type { Context } from '../../context';
import { defineOperation, needAccess } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { serverFault } from '../../faults';
import { principalOf } from '../../http/guard';
import { fieldError } from '../../refusal';
import { closedInputOf } from '../../store/input';

const notice = closedInputOf({
  resource: Type.String(),
  rows: Type.Integer({ minimum: 1 }),
  columns: Type.String({ maxLength: 5000 }),
  filter: Type.Optional(Type.String({ maxLength: 20_000 })),
});

const planEntry = (resource: string, details: Values): Plan => ({
  event: { resource, details },
  answer: () => ({}),
});

/** Call it before a file goes out, so that no export is left without its entry. */
export const recordExport = (
  context: Context,
  request: FastifyRequest,
  resource: string,
  details: Values,
) => context.submit(principalOf(request), 'audit.download', { resource, details });

export default [
  // The route that makes the file has checked the right to it.
  defineOperation<string, { resource: string; details: Values }>({
    name: 'audit.download',
    action: 'export',
    access: 'signed-in',
    plan: (_, { resource, details }) => planEntry(resource, details),
  }),

  // The console makes a list's file from ordinary reads, and saves it only once this has answered.
  defineOperation({
    name: 'audit.export',
    action: 'export',
    access: 'signed-in',
    http: 'POST /audit/exports',
    onlyNow: true,
    describe: {
      tags: ['Audit'],
      summary: 'Record that a list was exported',
      description:
        "The console calls it before it saves the file. It takes `export` on that list's " +
        'page.',
    },
    input: notice,
    plan({ context, actor }, { resource, ...details }) {
      const subject = subjectsOf(context.catalog).get(resource);
      if (!subject) throw fieldError({ resource: serverFault('query.noList') });
      needAccess(actor, subject, 'export');
      return planEntry(resource, details);
    },
  }),
];
