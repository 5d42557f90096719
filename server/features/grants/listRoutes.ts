import { Type } from 'typebox';
import { asText } from '../../../core/values';
import {
  FORM_COLUMNS,
  GRANT_KINDS,
  KINDS,
  type FormKind,
  type GrantKind,
} from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { splitIds } from '../../../domain/grants/readGrant';
import { DELIVERIES, STATES, UNDELIVERED_STATES } from '../../../domain/grants/wire';
import { SECRET_FIELDS, secretsOf } from '../../../domain/operators';
import type { Work } from '../../context';
import { sendValue } from '../../http/jsonInParts';
import { FULL_PAGES, inPeriod, PERIOD } from '../../http/queries';
import { Refusal } from '../../refusal';
import { inputOf, OptionalText } from '../../store/input';
import { readInPages } from '../../store/pages';
import { readRecords, rowsOf } from '../../store/query';
import { grantsIn, ownGrants } from './ledger';
import { countByDelivery, newsOf, progressOf } from './progress';
import { asLedgerGrant, asProviderRecord, stateOf, type Listed } from './records';
import { gamesOf } from './resolve';
import { needPage, queryFor, sharedQuery } from './routeOptions';

const { Optional } = Type;

const FILTERS = {
  operatorId: Optional(Type.Integer()),
  secret: OptionalText("The operator's, in place of its id."),
  playerId: Optional(Type.String()),
  playerIds: Optional(Type.Array(Type.String({ maxLength: 10_000 }), { maxItems: 1000 })),
  campaignId: Optional(Type.Integer()),
  delivery: Optional(Type.Enum(DELIVERIES)),
  status: Optional(
    Type.Enum([...Object.values(STATES), ...Object.values(UNDELIVERED_STATES)].flat()),
  ),
  ...PERIOD,
  ...FULL_PAGES,
};
const providerQuery = inputOf(FILTERS);
type Query = ReturnType<typeof providerQuery.check>;

function matching(work: Work, kind: GrantKind, query: Query, operatorIds: number[][]) {
  const grants = ownGrants(work);
  let rows = grants.where('kind', '=', kind).where(inPeriod('createdAt', query));
  for (const ids of operatorIds) rows = rows.where('operatorId', 'in', [0, ...ids]);
  if (query.campaignId !== undefined) rows = rows.where('campaignId', '=', query.campaignId);
  const players = splitIds([query.playerId ?? [], query.playerIds ?? []].flat());
  if (players.length === 0) return rows;
  if (kind !== 'campaign') return rows.where('playerId', 'in', players);
  const joined = grants.select('campaignId').where('playerId', 'in', players);
  return rows.where('id', 'in', joined.$castTo<{ id: number }>());
}

async function countPlayers({ db }: Work, campaigns: Listed[]) {
  const groups = await grantsIn(db)
    .select((eb) => ['campaignId', eb.fn.countAll<number>().as('count')])
    .where('campaignId', 'in', [0, ...campaigns.map(({ id }) => id)])
    .where('status', '=', 'delivered')
    .groupBy('campaignId')
    .execute();
  const counts = new Map(groups.map(({ campaignId, count }) => [campaignId, count]));
  for (const campaign of campaigns) campaign.playersCount = counts.get(campaign.id);
}

const operatorsWith = async (work: Work, secret: string) =>
  (await readInPages(work, 'operators', SECRET_FIELDS))
    .filter((each) => secretsOf(each).includes(secret))
    .map(({ id }) => Number(id));

export async function operatorNames(work: Work, grants: Pick<Listed, 'operatorId'>[]) {
  const operators = work.context.catalog.get('operators');
  const ids = new Set(grants.flatMap(({ operatorId }) => operatorId ?? []));
  const rows = rowsOf(work, operators).where('id', 'in', [0, ...ids]);
  const records = await readRecords(work, operators, rows, ['id', 'name']);
  return new Map(records.map(({ id, name }) => [id, asText(name)]));
}

/** Newest first. `counts` is by delivery, whichever one the query asks for. */
async function listGrants<Item>(
  work: Work,
  kind: GrantKind,
  query: Query,
  shape: (grant: Listed) => Item,
) {
  const { operatorId, secret, delivery, status, limit, offset } = query;
  if (secret) needPage(work.actor, kind, 'reveal');
  const state = stateOf(work.context.database, kind);
  const inAnyState = matching(work, kind, query, [
    ...(operatorId === undefined ? [] : [[operatorId]]),
    ...(secret ? [await operatorsWith(work, secret)] : []),
  ]);
  const rows = status ? inAnyState.where(state, '=', status) : inAnyState;
  const counts = await countByDelivery(rows);
  const shown = delivery ? rows.where('status', '=', delivery) : rows;
  const page = await shown
    .selectAll()
    .select(state.as('state'))
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const names = await operatorNames(work, page);
  const grants = page.map((grant) => ({
    ...grant,
    operatorName: names.get(grant.operatorId) ?? null,
  }));
  if (kind === 'campaign') await countPlayers(work, grants);
  const totalCount = delivery ? counts[delivery] : Object.values(counts).reduce((a, b) => a + b);
  return { items: grants.map(shape), pagination: { limit, offset, totalCount }, counts };
}

const gamesRoute = (kind: GrantKind, path: string, provider: string) =>
  queryFor(kind)(`GET ${path}`, `Name ${provider}'s Provider Games`, {
    answer: async (work) => ({
      items: (await gamesOf(work, kind)).map(({ gameId, name, tableId }) => ({
        value: gameId,
        label: name ?? gameId,
        tableId,
      })),
    }),
  });

export const listRoutes = [
  ...(Object.keys(FORM_COLUMNS) as FormKind[]).map((kind) =>
    queryFor(kind)(`GET ${KINDS[kind].path}`, `List the ledger for ${KINDS[kind].label}`, {
      input: providerQuery,
      answer: (work, query) =>
        listGrants(work, kind, query, (grant) => asProviderRecord(kind, grant)),
    }),
  ),
  sharedQuery('GET /grants', 'List the ledger for one kind', {
    description: 'It answers the newest first, with `pagination` and `counts`.',
    input: inputOf({ kind: Type.Enum(GRANT_KINDS), ...FILTERS }),
    answer(work, query) {
      needPage(work.actor, query.kind);
      return listGrants(work, query.kind, query, asLedgerGrant);
    },
  }),
  sharedQuery('GET /grants/batches/:batch', "Give an import's progress", {
    description:
      'It answers its `counts` and `errors` now. With `from`, which starts at 0, it adds ' +
      'the `delivered` rows and the `next` value of `from`.',
    input: inputOf({ from: Optional(Type.Integer({ minimum: 0 })) }),
    async answer(work, { from, ...params }, reply) {
      const batch = ownGrants(work).where('batch', '=', params.batch.replaceAll('\0', ' '));
      const first = await batch.select('kind').limit(1).executeTakeFirst();
      if (!first) throw new Refusal(404, grantFault('grant.noBatch'));
      needPage(work.actor, first.kind);
      const news = from === undefined ? progressOf(batch) : newsOf(batch, from);
      return sendValue(reply, await news);
    },
  }),
  gamesRoute('tomhorn', '/game-modules', 'Tom Horn'),
  gamesRoute('softswiss', '/softswiss/games', 'SoftSwiss'),
];
