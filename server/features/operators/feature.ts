import type { Values } from '../../../core/values';
import { LOBBY_TYPES } from '../../../schemas/engineSettings';
import type { Feature, Work } from '../../context';
import { readingAs } from '../../http/guard';
import { describeGet, keyOf, writeAccess } from '../../http/resourceRoutes';
import { getRecord, readAll } from '../../store/query';
import { followCopies, followOperators } from './backOperators';

async function addLobbyDefaults(work: Work, operators: Values[]): Promise<void> {
  const tables = await readAll(work, 'tables', ['tableId']);
  const orderTables = tables.map(({ tableId }) => Number(tableId)).sort((a, b) => a - b);
  for (const operator of operators)
    operator.lobbyRowsDefaults = { orderTables, orderGroups: LOBBY_TYPES };
}

export default {
  hooks: {
    operators: { twin: 'engine-operators', review: followOperators, present: addLobbyDefaults },
    'engine-operators': { twin: 'operators', review: followCopies },
  },
  routes(api, context) {
    const operators = context.catalog.get('operators');
    const config = { access: writeAccess(operators) };

    api.get('/operators/json/:id', { config, schema: describeGet(operators) }, (request) =>
      getRecord(readingAs(context, request), operators, keyOf(operators, request.params)),
    );
  },
} satisfies Feature;
