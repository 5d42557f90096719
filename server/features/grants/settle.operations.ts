import { Type } from 'typebox';
import { MAX_IMPORT_ROWS } from '../../../core/wire';
import { grantFault } from '../../../domain/grants/faults';
import { SETTLEMENTS } from '../../../domain/grants/wire';
import type { Planning } from '../../context';
import { batchesOf, type Db } from '../../db/database';
import { defineOperation, type Afterwards } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { effectOf, GRANT, laneOf } from './delivery';
import { because, grantsIn, updateGrants } from './ledger';
import { needPage, sharedOperation } from './routeOptions';

type Settlement = (typeof SETTLEMENTS)[number];

const As = Type.Enum(SETTLEMENTS);
const Id = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
const one = closedInputOf({ as: As });
const many = closedInputOf({
  as: As,
  ids: Type.Array(Id, { minItems: 1, maxItems: MAX_IMPORT_ROWS }),
});

async function findAll(db: Db, given: number[]) {
  const ids = [...new Set(given)].sort((a, b) => a - b);
  const found = [];
  for (const batch of batchesOf(ids.filter(Number.isSafeInteger))) {
    const grants = grantsIn(db).where('id', 'in', batch).orderBy('id');
    found.push(...(await grants.selectAll().execute()));
  }
  if (found.length < ids.length) throw new Refusal(404, grantFault('grant.missing'));
  return found;
}

function needUnknown(count: number, total: number) {
  if (count === 0) return;
  if (total === 1) throw new Refusal(409, grantFault('settle.known'));
  throw new Refusal(409, grantFault('settle.someKnown', { count, total }));
}

async function planSettling({ db, actor }: Planning, ids: number[], as: Settlement): Promise<Plan> {
  const grants = await findAll(db, ids);
  const kinds = [...new Set(grants.map(({ kind }) => kind))];
  for (const kind of kinds) needPage(actor, kind);
  // An audit entry belongs to one page, whose users may read it.
  if (kinds.length > 1) throw new Refusal(400, grantFault('settle.mixed'));
  const known = grants.filter(({ status, canceledAt }) => status !== 'unknown' || canceledAt);
  needUnknown(known.length, grants.length);

  const [resource, status] = [`${kinds[0]}-grants`, as === 'resend' ? 'pending' : as] as const;
  const reason = as === 'resend' ? null : grantFault('delivery.settled', { user: actor.username });
  const items = grants.map(({ id, reference }) => ({
    resource,
    key: String(id),
    before: { reference, delivery: 'unknown' },
    after: { reference, delivery: status },
  }));
  return {
    event: { resource, key: items.length === 1 ? items[0]?.key : undefined, items },
    effects: as === 'resend' ? grants.map(effectOf) : [],
    async write(work) {
      // The game back end can report one as played meanwhile, since that takes no lock.
      let others = grants.length;
      for (const batch of batchesOf(grants.map(({ id }) => id))) {
        const { numUpdatedRows } = await updateGrants(work.db)
          .set({ status, ...because(reason) })
          .where('id', 'in', batch)
          .where('status', '=', 'unknown')
          .executeTakeFirstOrThrow();
        others -= Number(numUpdatedRows);
      }
      needUnknown(others, grants.length);
    },
    answer: () => ({ message: 'Success', settled: grants.length }),
  };
}

const settling = <Input extends { as: Settlement }>(
  summary: string,
  idsIn: (input: Input) => number[],
) => ({
  ...sharedOperation(summary),
  action: 'settle-grant',
  effects: [GRANT],
  plan: (read: Planning, input: Input) => planSettling(read, idsIn(input), input.as),
  async afterwards({ context, deliver }: Afterwards, answer: unknown, input: Input) {
    await deliver([...new Set((await findAll(context.database.reader, idsIn(input))).map(laneOf))]);
    return answer;
  },
});

export default [
  defineOperation({
    ...settling('Say what became of an unknown grant', ({ id }: { id: string; as: Settlement }) => [
      Number(id),
    ]),
    name: 'grants.settle-one',
    http: 'POST /grants/:id/settle',
    input: one,
  }),
  defineOperation({
    ...settling(
      'Say what became of unknown grants, all or none',
      ({ ids }: ReturnType<typeof many.check>) => ids,
    ),
    name: 'grants.settle',
    http: 'POST /grants/settle',
    input: many,
  }),
];
