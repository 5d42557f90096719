import { sql } from 'kysely';
import type { Preview } from '../../core/audit/wire';
import { inEnglish } from '../../core/faults/fault';
import type { Resource } from '../../core/resource';
import { asText, type Values } from '../../core/values';
import { approvalFault } from '../../domain/approvalFaults';
import type { Change, Work } from '../context';
import { batchesOf, untyped } from '../db/database';
import { mayView } from '../store/disclosure';
import { byResource } from './apply';

/** Holds the records that requests are still to change or to revert. */
export const MARKS = 'change_request_marks';

/** How many of these records are marked so. */
export async function countMarked({ db }: Work, { name, key }: Resource, records: Values[]) {
  const marks = untyped(db).selectFrom(MARKS).where('resource', '=', name);
  if (!(await marks.select('key').limit(1).executeTakeFirst())) return 0;
  let count = 0;
  for (const keys of batchesOf(records.map((record) => asText(record[key.name])))) {
    const counting = marks.select(sql<number>`count(distinct key)`.as('found'));
    count += (await counting.where('key', 'in', keys).executeTakeFirstOrThrow()).found;
  }
  return count;
}

/** Warns in a preview of what the change would spoil, such as the end of a weekend's raise. */
export function collisions(work: Work) {
  let count = 0;
  return {
    async add(batch: Change[]) {
      for (const [resource, own] of byResource(batch)) {
        const stored = mayView(work, resource)
          ? own.flatMap(({ before }) => (before ? [before] : []))
          : [];
        if (stored[0]) count += await countMarked(work, resource, stored);
      }
    },
    warn(answer: Preview): Preview {
      if (count === 0) return answer;
      const { warnings = [], warningFaults = [] } = answer;
      const fault = approvalFault('request.collides', { count });
      return {
        ...answer,
        warnings: [...warnings, inEnglish(fault)],
        warningFaults: [...warningFaults, fault],
      };
    },
  };
}
