import { sql } from 'kysely';
import { Type } from 'typebox';
import { Choice } from '../../../core/schema';
import { ALARM_LABELS, ALARM_STATES, ALARMS } from '../../../domain/alarms';
import type { Work } from '../../context';
import { idOf, inPeriod, PAGING, PERIOD, signedInQueries } from '../../http/queries';
import { Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { pagedList } from '../../store/pages';
import { alarmFault } from './faults';
import { ACTIVE, presentAlarm, visibleAlarms } from './store';

export const TAG = 'Alarms';

export async function findAlarm(work: Work, given: string) {
  const alarm = await visibleAlarms(work)
    .selectAll()
    .where('id', '=', idOf(given))
    .executeTakeFirst();
  if (!alarm) throw new Refusal(404, alarmFault('alarm.missing'));
  return alarm;
}

const query = signedInQueries(TAG);

export const routes = [
  query(
    `GET /${ALARMS}`,
    'List the alarms that you may see: the open ones first, then the newest',
    {
      input: inputOf({
        state: Type.Optional(
          Type.Enum([...ALARM_STATES, 'active'], { description: '`active` is any but `cleared`.' }),
        ),
        kind: Type.Optional(Choice(ALARM_LABELS)),
        tableId: Type.Optional(Type.Integer()),
        ...PERIOD,
        ...PAGING,
      }),
      async answer(work, { state, kind, tableId, startDate, endDate, ...paging }) {
        let rows = visibleAlarms(work).where(
          inPeriod('raisedAt', { startDate, endDate }, Date.parse),
        );
        if (state) rows = rows.where('state', 'in', state === 'active' ? ACTIVE : [state]);
        if (kind) rows = rows.where('kind', '=', kind);
        if (tableId !== undefined) rows = rows.where('tableId', '=', tableId);
        const sorted = rows
          .selectAll()
          .orderBy(sql`case state when 'open' then 0 when 'acknowledged' then 1 else 2 end`)
          .orderBy('id', 'desc');
        return pagedList(sorted, paging, (page) =>
          page.map((row) => presentAlarm(work.actor, row)),
        );
      },
    },
  ),
  query(`GET /${ALARMS}/:id`, 'Read one alarm', {
    description:
      'It has `id`, `kind`, `state`, `tableId`, `page`, `message`, `fault`, `since`, ' +
      '`raisedAt`, `acknowledgedAt`, `acknowledgedBy`, `note`, `clearedAt` and ' +
      '`canAcknowledge`. Cleared alarms are kept. 404 for one that you may not see.',
    answer: async (work, { id }) => presentAlarm(work.actor, await findAlarm(work, id)),
  }),
];
