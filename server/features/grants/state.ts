import { sql, type RawBuilder } from 'kysely';
import type { Fault } from '../../../core/faults/fault';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Database } from '../../db/database';
import { termsOf, type GrantRow } from './ledger';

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
