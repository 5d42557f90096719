import { sql } from 'kysely';
import { Type } from 'typebox';
import { Exact } from '../../../core/exact';
import { pick } from '../../../core/values';
import {
  CANCEL_STATES,
  FATES,
  USES,
  type CampaignSummary,
  type Use,
} from '../../../domain/campaigns/wire';
import { splitIds } from '../../../domain/grants/readGrant';
import { DELIVERIES } from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { PAGING } from '../../http/queries';
import { inputOf } from '../../store/input';
import { budgetOf, charged, endingText, findPromotion, isCanceled } from '../grants/budget';
import { countByDelivery } from '../grants/progress';
import { asLedgerGrant, stateOf } from '../grants/records';
import { cancelOf } from './cancelQueue';
import { grantsOf, providersOf, query } from './visible';

const zeros = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;

const FATE = sql<(typeof FATES)[number]>`case when status = 'refused' and ${isCanceled}
  then 'withdrawn' else status end`;

function usage({ context: { database } }: Work) {
  const count = sql`cast(${database.member(sql.ref('terms'), 'count')} as integer)`;
  return sql<Use | null>`case when status <> 'delivered' then null
    when outcome in ('finished', 'finishedNoPrize') then 'played'
    when ${isCanceled} then 'canceled'
    when "roundsLeft" is null then 'unreported'
    when "roundsLeft" = 0 then 'played'
    when "roundsLeft" < ${count} then 'started'
    else 'unreported' end`;
}

async function summaryOf(work: Work, id: string): Promise<CampaignSummary> {
  const promotion = await findPromotion(work, id);
  const grants = grantsOf(work, promotion.id);
  const groups = await grants
    .select([FATE.as('fate'), usage(work).as('used'), 'cancelState'])
    .select((eb) => eb.fn.countAll<number>().as('size'))
    .groupBy(['fate', 'used', 'cancelState'])
    .execute();
  const [delivery, use, cancels] = [zeros(FATES), zeros(USES), zeros(CANCEL_STATES)];
  for (const { fate, used, cancelState, size } of groups) {
    delivery[fate] += size;
    if (used) use[used] += size;
    if (cancelState) cancels[cancelState] += size;
  }
  const { players } = await grants
    .select((eb) => eb.fn.count<number>('playerId').distinct().as('players'))
    .where('status', '<>', 'refused')
    .executeTakeFirstOrThrow();
  const { name, operatorId, startDate, endDate } = promotion;
  const own = { id: promotion.id, name, operatorId, startDate, endDate };
  const figures = { providers: providersOf(work), players, delivery, use, cancels };
  return { ...own, ...(await budgetOf(work, promotion)), ...figures };
}

const listQuery = inputOf({
  playerIds: Type.Optional(Type.String({ maxLength: 10_000, description: 'Parted by commas.' })),
  delivery: Type.Optional(Type.Enum(DELIVERIES)),
  cancel: Type.Optional(Type.Enum(CANCEL_STATES)),
  ...PAGING,
});

async function listOf(work: Work, id: string, asked: ReturnType<typeof listQuery.check>) {
  const { delivery, cancel, limit, offset } = asked;
  const players = splitIds(asked.playerIds ?? []);
  let rows = grantsOf(work, (await findPromotion(work, id)).id);
  if (players.length > 0) rows = rows.where('playerId', 'in', players);
  if (cancel) rows = rows.where('cancelState', '=', cancel);
  const counts = await countByDelivery(rows);
  const page = await (delivery ? rows.where(sql`status || ''`, '=', delivery) : rows)
    .selectAll()
    .select(stateOf(work.context.database, 'altente').as('state'))
    .select(usage(work).as('use'))
    .select(
      sql<string | null>`case when ${isCanceled} then ${endingText(work.context)} end`.as('ending'),
    )
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const items = page.map((grant) => {
    const isCounted = grant.status !== 'refused' || grant.ending !== null;
    return {
      ...asLedgerGrant({ ...grant, operatorName: null }),
      ...pick(grant, ['playerId', 'use', 'roundsLeft', 'costEUR']),
      operatorName: undefined,
      chargedEUR: charged(new Exact((isCounted && grant.costEUR) || 0), grant.ending).toFixed(),
      cancel: cancelOf(grant) ?? null,
    };
  });
  const totalCount = delivery ? counts[delivery] : Object.values(counts).reduce((a, b) => a + b);
  return { items, pagination: { limit, offset, totalCount }, counts };
}

export const pageRoutes = [
  query('GET /campaigns/:id/summary', "Give a campaign's players, delivery, use and cost", {
    description:
      'It answers `budgetEUR`, `spentEUR` and `leftEUR` as exact text, `players`, and ' +
      'counts by `delivery`, `use` and `cancels`.',
    answer: (work, { id }) => summaryOf(work, id),
  }),
  query('GET /campaigns/:id/grants', "List a campaign's grants, newest first", {
    description: 'Each has `chargedEUR`, and in `cancel` what became of its cancel.',
    input: listQuery,
    answer: (work, { id, ...asked }) => listOf(work, id, asked),
  }),
];
