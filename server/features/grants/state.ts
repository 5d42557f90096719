import { sql, type RawBuilder } from 'kysely';
import type { GrantKind } from '../../../core/grants/columns';
import type { Database } from '../../db/database';

/** The State of a provider's list. It is SQL so that a filter reaches every row of the ledger. */
export function stateOf(database: Database, kind: GrantKind): RawBuilder<string> {
  const now = new Date().toISOString();
  const term = (name: string) => database.member(sql.ref('terms'), name);
  if (kind !== 'campaign') {
    return sql`case when "canceledAt" is not null then 'deleted'
      when status = 'refused' then 'canceled'
      when outcome <> 'active' then outcome
      when ${term('end')} <= ${now} then 'finished'
      else 'active' end`;
  }
  return sql`case when "canceledAt" is not null or status = 'refused' then 'Cancelled'
    when ${term('start')} > ${now} then 'Upcoming'
    when ${term('end')} > ${now} then 'Running'
    else 'Completed' end`;
}
