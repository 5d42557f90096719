import { asText } from '../../../core/values';
import { flagFault } from '../../../domain/chat-flags/faults';
import type { Trouble, Watch } from '../alarms/trouble';
import { digestOf } from '../../digest';
import { flagsOf, PAGE, tablesOfFlags } from './store';

/** One alarm for each player, at the table of their oldest harm flag. It names nobody. */
export default {
  kinds: ['harm'],
  everyMs: 1000,
  async find(work, threshold) {
    const oldest = flagsOf(work)
      .select((eb) => eb.fn.min('id').as('id'))
      .where('state', '=', 'open')
      .where('kind', '=', 'harm')
      .groupBy(['operatorId', 'playerId']);
    const flags = await flagsOf(work).selectAll().where('id', 'in', oldest).orderBy('id').execute();
    const tables = await tablesOfFlags(work, flags);
    return flags.map(({ tableId, operatorId, playerId, raisedAt }): Trouble => ({
      kind: 'harm',
      // With the table, since an alarm is seen by that table's staff and cannot move.
      subject: digestOf([tableId, operatorId, playerId]),
      fault: flagFault('flag.waits', {
        name: asText(tables.get(tableId)?.name ?? tableId),
        tableId,
      }),
      since: raisedAt,
      isDue: Date.now() - raisedAt >= threshold('harm'),
      page: PAGE,
      tableId,
      operatorId,
    }));
  },
} satisfies Watch;
