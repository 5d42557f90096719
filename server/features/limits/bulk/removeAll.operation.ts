import type { Catalog } from '../../../../core/catalog';
import { defineOperation } from '../../../engine/operation';
import { readBody } from '../../../http/body';
import { describeFilters } from '../../../http/resourceRoutes';
import { limitsMatching } from './byFilter';
import { bulkOperation, bulkPlan, noNotes, removals } from './place';

const SUMMARY = 'Remove every limit that matches a filter, which may not be empty';

export default (catalog: Catalog) =>
  defineOperation({
    ...bulkOperation('delete-all', 'remove', SUMMARY, {
      body: { type: 'object', properties: describeFilters(catalog.get('limits')) },
    }),
    fromRequest: async (request) => ({ filter: (await readBody(request)).input }),
    async plan(read, { filter }) {
      const { count, parts } = await limitsMatching(read, filter);
      read.progress.expect(count);
      return bulkPlan(removals(read, parts()), noNotes());
    },
  });
