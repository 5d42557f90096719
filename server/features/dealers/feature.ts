import type { Feature } from '../../context';
import { markSaved, UNSAVED_PICTURES } from '../../uploads/lookup';

export default {
  tables: [UNSAVED_PICTURES],
  hooks: { dealers: { applied: markSaved } },
} satisfies Feature;
