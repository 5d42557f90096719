import { isObject, type Values } from '../../../core/values';
import { LOBBY_TYPES } from '../../../schemas/engineSettings';
import type { Feature, Work } from '../../context';
import { handleWrite, writeQuery } from '../../engine/handleWrite';
import { describeGet, describeWrite } from '../../http/describeResource';
import { readingAs } from '../../http/guard';
import { keyOf, updateRecord, writeAccess } from '../../http/resourceRoutes';
import { getRecord, readAll } from '../../store/query';
import { followCopies, followOperators, planSync } from './backOperators';

async function addLobbyDefaults(work: Work, operators: Values[]): Promise<void> {
  const tables = await readAll(work, work.context.catalog.get('tables'), ['tableId']);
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
      getRecord(readingAs(context, request), operators, keyOf(operators, request)),
    );

    api.post(
      '/operators/json/:id',
      { config, schema: describeWrite(operators, 'update') },
      (request) => {
        // In a document, a key that was taken out of a section is gone; JSON text says just that.
        const document = isObject(request.body) ? request.body : {};
        for (const { name, kind } of operators.fields) {
          if (kind === 'section' && isObject(document[name]))
            document[name] = JSON.stringify(document[name]);
        }
        return updateRecord(context, operators, request);
      },
    );

    api.post(
      '/operators/sync-all',
      {
        config,
        schema: {
          tags: [operators.title],
          summary: 'Bring all back operators up to date',
          querystring: writeQuery.schema,
        },
      },
      (request) =>
        handleWrite(context, request, {
          action: 'sync',
          plan: planSync,
          answer: (_, changes) => ({
            created: changes.filter(({ before }) => !before).length,
            updated: changes.filter(({ before }) => before).length,
          }),
        }),
    );
  },
} satisfies Feature;
