import type { Catalog } from '../../../core/catalog';
import { isObject } from '../../../core/values';
import { defineOperation, type Operation } from '../../engine/operation';
import { pageOperations } from '../../http/openapi';
import { updateOperation } from '../../http/recordOperations';
import { planSync } from './backOperators';

export default (catalog: Catalog) => {
  const operators = catalog.get('operators');
  const update = updateOperation(operators);
  const asDocument: Operation = {
    ...update,
    name: 'operators.update-json',
    http: 'POST /operators/json/:id',
    fromRequest(request, ...rest) {
      // In a document, a key that was taken out of a section is gone; JSON text says just that.
      const document = isObject(request.body) ? request.body : {};
      for (const { name, kind } of operators.fields) {
        if (kind === 'section' && isObject(document[name]))
          document[name] = JSON.stringify(document[name]);
      }
      return update.fromRequest?.(request, ...rest) ?? {};
    },
  };
  const sync = defineOperation({
    ...pageOperations(operators.title, [operators.page])('Bring all back operators up to date'),
    name: 'operators.sync-all',
    action: 'sync',
    http: 'POST /operators/sync-all',
    covers: ['engine-operators'],
    async plan(read) {
      const changes = await planSync(read);
      return { changes, answer: (_, { created, updated }) => ({ created, updated }) };
    },
  });
  return [asDocument, sync];
};
