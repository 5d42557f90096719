import { sql } from 'kysely';
import { asText, groupedBy, type Values } from '../../../core/values';
import type { Limit } from '../../../domain/limits/limit';
import type { Work } from '../../context';
import { BRIEF, entriesOf, type Db } from '../../db/database';
import { inBatches, remembering } from '../../pace';
import { isInScope } from '../../store/query';
import { GONE, inOrder, takenBack } from './past';
import { asLimit, AT_A_TIME, limitsOf } from './store';

/** An operator at a table, in one currency or in all. */
interface Place {
  partnerId: number;
  currency?: string;
}

/** Each place is looked up by itself: as two lists, they would span a far larger grid than they fill. */
function rowsAt(db: Db, tableId: number, places: Place[], inAll: boolean) {
  const list = JSON.stringify(places.map(({ partnerId, currency }) => [partnerId, currency]));
  const from = (table: string) => sql`from ${entriesOf(db, list)} as place
    cross join ${sql.id(table)} as own
    where "partnerId" = cast(place.value ->> 0 as bigint) and "tableId" = ${tableId}
    ${sql.raw(inAll ? '' : 'and currency = place.value ->> 1')}`;
  return sql<Values>`
    select own.id, "partnerId", "tableId", currency, "limitType", settings ${from('limits')}
    union all select own.id, null, null, null, null, null ${from(GONE.name)}
    ${inAll ? sql`` : BRIEF}`.execute(db);
}

/** The actor's limits of these places at one table, as they stood at a time. */
export async function limitsAtTable(work: Work, tableId: number, places: Place[], time: string) {
  const nameOf = ({ partnerId, currency = '' }: Place) => `${partnerId} ${currency}`;
  // What PostgreSQL refuses in JSON is no currency's code.
  const fit = places.filter(({ currency = '' }) => !/[\0\p{Cs}]/u.test(currency));
  const wanted = new Map(fit.map((place) => [nameOf(place), place]));
  const rows: Values[] = [];
  for (const [inAll, own] of groupedBy(wanted.values(), ({ currency }) => !currency))
    for (const some of inBatches(own, inAll ? 10 : 100))
      rows.push(...(await rowsAt(work.db, tableId, some, inAll)).rows);

  const isWanted = (limit: Limit) =>
    limit.tableId === tableId &&
    (wanted.has(nameOf(limit)) || wanted.has(nameOf({ partnerId: limit.partnerId }))) &&
    isInScope(work.actor, limitsOf(work), { ...limit });
  // Most operators have the same amounts.
  const once = remembering<unknown>();
  const settingsIn = (text: string) => once([text], () => JSON.parse(text || '{}'));
  const found: Awaited<ReturnType<typeof takenBack>> = [];
  for (const some of inBatches(
    groupedBy(rows, ({ id }) => Number(id)),
    AT_A_TIME,
  )) {
    const present = some
      .flatMap(([, own]) => own)
      .filter(({ partnerId }) => partnerId !== null)
      .map((row) => asLimit(Object.assign(row, { settings: settingsIn(asText(row.settings)) })));
    const stood = await takenBack(
      work,
      some.map(([id]) => id),
      present,
      time,
    );
    found.push(...stood.filter(({ limit }) => isWanted(limit)));
  }
  return found.sort(
    ({ limit: a }, { limit: b }) =>
      a.partnerId - b.partnerId || inOrder(a.currency, b.currency) || a.limitType - b.limitType,
  );
}
