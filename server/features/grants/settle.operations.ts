import type { FastifySchema } from 'fastify';
import { Type } from 'typebox';
import { rightTo } from '../../../core/access';
import type { Fault } from '../../../core/faults/fault';
import { MAX_IMPORT_ROWS } from '../../../core/wire';
import { KINDS, type GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { SETTLEMENTS } from '../../../domain/grants/wire';
import type { Body, Effect, Planning } from '../../context';
import { batchesOf } from '../../db/database';
import { defineOperation, type Afterwards } from '../../engine/operation';
import type { Plan } from '../../engine/planning';
import { readBody } from '../../http/body';
import { giveWay, lazily, lazyList } from '../../pace';
import { Refusal } from '../../refusal';
import { closedInputOf } from '../../store/input';
import { effectOf, GRANT, laneOf, SENT } from './delivery';
import { because, grantsIn, ownGrants, termsOf, updateGrants, type Grants } from './ledger';
import { needPage, sharedOperation } from './routeOptions';
import { suspensions } from './suspended';
import { weighGrants } from './weigh';

type Settlement = (typeof SETTLEMENTS)[number];

const As = Type.Enum(SETTLEMENTS);
const Id = Type.Integer({ minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
const one = closedInputOf({ as: As });
const many = closedInputOf({
  as: As,
  ids: Type.Array(Id, { minItems: 1, maxItems: MAX_IMPORT_ROWS }),
});

interface Settling {
  as: Settlement;
  /** In order, and each once. */
  ids: number[];
}

/** Checks a long list a part at a time. */
async function readMany({ input, encoding }: Body): Promise<Settling> {
  const given = input.ids;
  const isLong = Array.isArray(given) && given.length > 0 && given.length <= MAX_IMPORT_ROWS;
  const all: number[] = [];
  for (const part of isLong ? batchesOf(given) : [given]) {
    await giveWay();
    for (const id of many.check({ input: { ...input, ids: part }, encoding }).ids) all.push(id);
  }
  const sorted = Float64Array.from(all).sort();
  await giveWay();
  const ids = Array.from(sorted).filter((id, index) => id !== sorted[index - 1]);
  return { as: many.check({ input: { ...input, ids: [1] }, encoding }).as, ids };
}

async function* findAll(among: Grants, ids: number[]) {
  for (const batch of batchesOf(ids)) {
    await giveWay();
    const grants = await among
      .select([...SENT, 'status', 'canceledAt'])
      .where('id', 'in', [0, ...batch.filter(Number.isSafeInteger)])
      .orderBy('id')
      .execute();
    if (grants.length < batch.length) throw new Refusal(404, grantFault('grant.missing'));
    yield grants;
  }
}

function needUnknown(count: number, total: number) {
  if (count === 0) return;
  if (total === 1) throw new Refusal(409, grantFault('settle.known'));
  throw new Refusal(409, grantFault('settle.someKnown', { count, total }));
}

async function planSettling(read: Planning, { ids, as }: Settling): Promise<Plan> {
  const { actor, progress } = read;
  const [kinds, references, effects] = [new Set<GrantKind>(), [] as string[], [] as Effect[]];
  const terms: string[] = [];
  const suspended = as === 'resend' ? await suspensions(read) : undefined;
  let [known, barred] = [0, undefined as Fault | undefined];
  progress.expect(ids.length);
  for await (const grants of findAll(ownGrants(read), ids)) {
    for (const grant of grants) {
      kinds.add(grant.kind);
      references.push(grant.reference);
      terms.push(grant.terms);
      if (grant.status !== 'unknown' || grant.canceledAt) known++;
      barred ??= suspended?.get(grant.operatorId);
      if (as === 'resend') effects.push(effectOf(grant));
    }
    progress.advance(grants.length);
  }
  for (const kind of kinds) {
    needPage(actor, kind, 'edit');
    // It may have arrived, so sending it again can grant it twice.
    if (as === 'resend') needPage(actor, kind, 'create');
  }
  // An audit entry belongs to one page, whose users may read it.
  if (kinds.size > 1) throw new Refusal(400, grantFault('settle.mixed'));
  needUnknown(known, ids.length);
  if (barred) throw new Refusal(409, barred);

  const [resource, status] = [`${[...kinds][0]}-grants`, as === 'resend' ? 'pending' : as] as const;
  const reason = as === 'resend' ? null : grantFault('delivery.settled', { user: actor.username });
  const items = lazyList([...ids.keys()], (index) => ({
    resource,
    key: String(ids[index]),
    before: { reference: references[index], delivery: 'unknown' },
    after: { reference: references[index], delivery: status },
  }));
  return {
    event: { resource, key: ids.length === 1 ? String(ids[0]) : undefined, items },
    effects,
    async weigh() {
      const [kind = 'chips'] = kinds;
      const verbs = as === 'resend' ? (['edit', 'create'] as const) : (['edit'] as const);
      const rights = verbs.map((verb) => rightTo(KINDS[kind].page, verb));
      return {
        ...(await weighGrants(
          read,
          kind,
          lazily(terms, (text) => termsOf({ terms: text })),
        )),
        rights,
      };
    },
    async write(work) {
      // The game back end can report one as played meanwhile, since that takes no lock.
      let others = ids.length;
      for (const batch of batchesOf(ids)) {
        progress.advance(0);
        const { numUpdatedRows } = await updateGrants(work.db)
          .set({ status, ...because(reason) })
          .where('id', 'in', batch)
          .where('status', '=', 'unknown')
          .executeTakeFirstOrThrow();
        others -= Number(numUpdatedRows);
      }
      needUnknown(others, ids.length);
    },
    answer: () => ({ message: 'Success', settled: ids.length }),
  };
}

const settling = (summary: string, schema?: FastifySchema) => ({
  ...sharedOperation(summary, schema),
  action: 'settle-grant',
  effects: [GRANT],
  plan: (read: Planning, _: unknown, asked: Settling) => planSettling(read, asked),
  async afterwards(
    { context, deliver }: Afterwards,
    answer: unknown,
    _: unknown,
    asked: () => Promise<Settling>,
  ) {
    const lanes = new Set<string>();
    for await (const grants of findAll(grantsIn(context.database.reader), (await asked()).ids))
      for (const grant of grants) lanes.add(laneOf(grant));
    await deliver([...lanes]);
    return answer;
  },
});

export default [
  defineOperation({
    ...settling('Say what became of an unknown grant', {
      description:
        '`resend` sends it again with the same reference. If that is refused, the grant is ' +
        'unknown again, since the provider may only be refusing a second copy.',
    }),
    name: 'grants.settle-one',
    http: 'POST /grants/:id/settle',
    input: one,
    prepare: async (_, { id, as }): Promise<Settling> => ({ ids: [Number(id)], as }),
  }),
  defineOperation({
    ...settling('Say what became of unknown grants, all or none', {
      description:
        'It takes up to 200,000 `ids` of one kind. If any has been settled meanwhile, the ' +
        'answer is 409.',
      body: many.schema,
    }),
    name: 'grants.settle',
    http: 'POST /grants/settle',
    isLong: true,
    fromRequest: (request): Promise<Body> => readBody(request),
    prepare: (_, body) => readMany(body),
  }),
];
