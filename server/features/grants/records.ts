import { sql, type RawBuilder } from 'kysely';
import type { Fault } from '../../../core/faults/fault';
import type { Values } from '../../../core/values';
import type { FormKind, GrantKind, Terms } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { LedgerFields, LedgerGrant } from '../../../domain/grants/wire';
import type { Database } from '../../db/database';
import { reasonOf, termsOf, type GrantRow } from './ledger';

/** The State of a list. It is SQL so that a filter reaches every row of the ledger. */
export function stateOf(database: Database, kind: GrantKind): RawBuilder<string> {
  const now = new Date().toISOString();
  const term = (name: string) => database.member(sql.ref('terms'), name);
  if (kind !== 'campaign') {
    // What was played stays so, also in a campaign that is canceled afterwards.
    return sql`case when outcome in ('finished', 'finishedNoPrize') then outcome
      when "canceledAt" is not null then ${sql.lit(kind === 'wazdan' ? 'deleted' : 'canceled')}
      when outcome = 'canceled' then outcome
      
      when status <> 'delivered' then status
      when "roundsLeft" = 0 or ${term('end')} <= ${now} then 'finished'
      else 'active' end`;
  }
  return sql`case when "canceledAt" is not null then 'Cancelled'
    when status = 'refused' then 'Refused'
    when status <> 'delivered' then 'Pending'
    when ${term('start')} > ${now} then 'Upcoming'
    when ${term('end')} > ${now} then 'Running'
    else 'Completed' end`;
}

/** Why its provider cannot be asked to cancel the grant. */
export function whyNotCancel(grant: GrantRow): Fault | undefined {
  const { kind, status, outcome, roundsLeft } = grant;
  const { start = '', end = '' } = termsOf(grant);
  if (outcome === 'canceled') return grantFault('cancel.already');
  if (status === 'refused') return grantFault('cancel.undelivered');
  if (outcome?.startsWith('finished') || roundsLeft === 0) return grantFault('cancel.played');
  if (Date.parse(end) <= Date.now()) return grantFault('cancel.ended');
  return kind === 'wazdan' && Date.parse(start) <= Date.now()
    ? grantFault('cancel.started')
    : undefined;
}

/** Whether taking it out of the queue is all that a cancel has to do. */
export const isUnsent = ({ kind, status, inDoubt }: GrantRow) =>
  status === 'pending' && (!inDoubt || kind === 'campaign');

/** Chips have no cancel, and a Tom Horn player goes with the campaign. */
export const canCancel = (grant: GrantRow) =>
  grant.kind !== 'chips' &&
  grant.kind !== 'tomhorn' &&
  grant.canceledAt === null &&
  (isUnsent(grant) || !whyNotCancel(grant));

export type Listed = GrantRow & {
  state: string;
  operatorName: string | null;
  playersCount?: number;
};

const ledgerFields = (grant: Listed): LedgerFields => ({
  id: grant.id,
  operatorId: grant.operatorId,
  operatorName: grant.operatorName,
  delivery: grant.status,
  reason: grant.reason,
  reasonFault: grant.reason ? reasonOf(grant) : undefined,
  state: grant.state,
  canceled: grant.canceledAt !== null || grant.outcome === 'canceled',
  canCancel: canCancel(grant),
  createdAt: grant.createdAt,
  createdBy: grant.createdBy,
});

export const asLedgerGrant = (grant: Listed): LedgerGrant => ({
  ...ledgerFields(grant),
  kind: grant.kind,
  reference: grant.reference,
  terms: termsOf(grant),
});

const SHAPES: Record<FormKind, (grant: Listed, terms: Terms) => Values> = {
  wazdan: (grant, terms) => ({
    addDate: grant.createdAt,
    startDate: terms.start,
    endDate: terms.end,
    type: terms.type,
    currency: terms.currency,
    count: terms.count ?? null,
    stake: terms.stake ?? null,
    value: terms.value ?? null,
    tableId: terms.tableId,
    gameId: terms.game,
    playerId: terms.playerId,
    txId: grant.reference,
    // Only Wazdan itself knows these.
    ratio: null,
    campaignId: null,
    skinId: null,
    meta: null,
  }),
  campaign: (grant, terms) => ({
    code: grant.code,
    name: terms.name,
    games: [terms.game],
    coinSize: terms.stake ?? null,
    playersCount: grant.playersCount ?? 0,
    startDate: terms.start,
    endDate: terms.end,
    currencies: [terms.currency],
    type: terms.type ?? 'regular',
    count: terms.count ?? null,
    value: terms.value ?? null,
  }),
  softswiss: (grant, { games, currency, betLevel, firstname, lastname, city, ...terms }) => ({
    issueId: grant.reference,
    // The issue's id is enough to cancel it here, and the operator's token stays secret.
    token: null,
    game: games?.join(', '),
    games,
    currency,
    validUntil: terms.end,
    betLevel,
    freespinsQuantity: terms.count,
    userId: terms.playerId,
    firstname,
    lastname,
    city,
  }),
  altente: (grant, terms) => ({
    referenceId: grant.reference,
    playerId: terms.playerId,
    rounds: terms.count,
    roundsLeft: grant.roundsLeft ?? terms.count,
    currencyCode: terms.currency,
    betAmount: terms.stake,
    gameId: terms.gameNumber,
    expireBy: terms.end,
    isCanceled: ledgerFields(grant).canceled,
  }),
};

/** A grant as its provider's list shows it. */
export const asProviderRecord = (kind: FormKind, grant: Listed): Values => ({
  ...ledgerFields(grant),
  ...SHAPES[kind](grant, termsOf(grant)),
  ...termsOf(grant).listed,
});
