import { sql } from 'kysely';
import type { Feature } from '../../context';

export default {
  hooks: {
    'provider-names': {
      // The providers whose range of table ids holds this one.
      filters: { table: (id) => sql`"tableIdMin" <= ${id} and "tableIdMax" >= ${id}` },
    },
  },
} satisfies Feature;
