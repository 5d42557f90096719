import { Type } from 'typebox';
import { defineResource } from '../core/resource';
import { Id } from '../core/schema';

/** One record, so that its switches are audited and reach the platform's feed like any change. */
export default defineResource({
  name: 'release-state',
  page: '/aggregator',
  calls: [],
  schema: Type.Object({
    id: Id,
    isHalfPaused: Type.Boolean({ default: false }),
    releaseOwner: Type.Optional(Type.String()),
    releaseEndsAt: Type.Optional(Type.String({ format: 'date-time' })),
  }),
  list: { columns: ['isHalfPaused'] },
});
