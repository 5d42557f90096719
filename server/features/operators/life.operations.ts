import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import type { Catalog } from '../../../core/catalog';
import { warned } from '../../../core/faults/fault';
import { defaultsOf } from '../../../core/record';
import { HOUR_MS } from '../../../core/time';
import { asText, type Values } from '../../../core/values';
import { isOverlapping, MAX_OVERLAP_HOURS, NO_OVERLAP } from '../../../domain/operators';
import type { Planning } from '../../context';
import { defineOperation } from '../../engine/operation';
import { planChanges, trusted, updating } from '../../engine/plan';
import { madeUp, timeAhead, type Plan } from '../../engine/planning';
import { queryOf } from '../../http/body';
import { pageOperations } from '../../http/openapi';
import { reasonOf } from '../../http/operationRoutes';
import { keyOf } from '../../http/resourceRoutes';
import { Refusal } from '../../refusal';
import { wholeRecord } from '../../store/disclosure';
import { closedInputOf, inputOf } from '../../store/input';
import { findByKeys } from '../../store/query';
import { operatorFault } from './faults';
import { END_DUE_OVERLAP } from './secrets';

const rotation = closedInputOf({
  overlapHours: Type.Number({
    title: 'Overlap in hours',
    description: 'How long the present secret stays valid beside the new one. 0 ends it at once.',
    minimum: 0,
    maximum: MAX_OVERLAP_HOURS,
  }),
});

const dryRunQuery = inputOf({ dryRun: Type.Optional(Type.Boolean()) });

/** Here and not in the plan, which a request rehearses without its reason. */
function needReason(request: FastifyRequest) {
  if (reasonOf(request) || dryRunQuery.check(queryOf(request)).dryRun) return {};
  throw new Refusal(400, operatorFault('operator.needsReason'));
}

export default (catalog: Catalog) => {
  const operators = catalog.get('operators');
  const find = (read: Planning, input: object) =>
    wholeRecord(read, operators, keyOf(operators, input));

  const step = <const Action extends string>(
    action: Action,
    summary: string,
    description?: string,
  ) => ({
    ...pageOperations(operators.title, [operators.page])(summary, { description }),
    name: `operators.${action}`,
    action,
    http: `POST /operators/:id/${action}` as const,
    answersRecord: operators,
  });

  const setting = async (read: Planning, { id }: Values, values: Values): Promise<Plan> => ({
    changes: await planChanges(read, operators, [trusted(updating(id, values))]),
    answer: (work) => wholeRecord(work, operators, id),
  });

  return [
    defineOperation({
      ...step(
        'suspend',
        'Suspend an operator. It needs X-Reason',
        'New grants then get 409, while canceling and settling stay possible. With ' +
          '`revertAt`, a rule on Operators holds it, since resuming is an edit.',
      ),
      fromRequest: needReason,
      plan: async (read, input) => ({
        ...(await setting(read, await find(read, input), { suspended: true })),
        // With `neverHeld` or the hook `stops`, a `revertAt` would resume it unseen by the rules.
        isSpared: () => true,
      }),
    }),

    defineOperation({
      ...step('resume', 'Resume a suspended operator'),
      plan: async (read, input) => setting(read, await find(read, input), { suspended: false }),
    }),

    defineOperation({
      ...step(
        'rotate-secret',
        'Give an operator a new secret',
        'The old one stays valid as `previousSecret`, also in grant files. An undo works only ' +
          'during that overlap, and ends the new secret at once. Someone without `reveal` can ' +
          'rotate, but cannot see the result.',
      ),
      input: rotation,
      async plan(read, input) {
        const operator = await find(read, input);
        const overlapMs = Math.ceil(input.overlapHours * HOUR_MS);
        // The digest leaves out the time at which the overlap ends.
        read.reliedOn.push(overlapMs);
        const overlap = {
          previousSecret: operator.secret,
          previousSecretUntil: timeAhead(read, overlapMs),
        };
        const plan = await setting(read, operator, {
          secret: madeUp(read, asText(defaultsOf(operators.fields).secret)),
          secretRotatedAt: read.now,
          ...(overlapMs > 0 && operator.secret ? overlap : NO_OVERLAP),
        });
        const cuts = isOverlapping(operator) ? [operatorFault('operator.cutsOverlap')] : [];
        return { ...plan, notes: warned(cuts) };
      },
    }),

    defineOperation({
      ...step('end-overlap', "End an operator's previous secret before its time"),
      async plan(read, input) {
        const operator = await find(read, input);
        if (!operator.previousSecret) throw new Refusal(409, operatorFault('operator.noOverlap'));
        return setting(read, operator, NO_OVERLAP);
      },
    }),

    defineOperation<string, { id: number }>({
      name: END_DUE_OVERLAP,
      action: 'end-overlap',
      access: 'server',
      // It looks again under the lock, since another instance or a rotation may have come first.
      async plan(read, { id }) {
        const operator = (await findByKeys(read, operators, [id])).get(id);
        if (!operator || isOverlapping(operator)) return {};
        return { changes: (await setting(read, operator, NO_OVERLAP)).changes };
      },
    }),
  ];
};
