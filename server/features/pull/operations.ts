import { Role } from '../../../core/access';
import { asList, isObject } from '../../../core/values';
import type { Change } from '../../context';
import { skipIds } from '../../engine/ids';
import { defineOperation } from '../../engine/operation';
import { notBrought, type Found } from './findings';
import { planGrants, type PulledGrant } from './grants';
import { dropMarks, PULL, saveMarks } from './marks';
import type { Batch } from './matching';
import { placeRows, type Objection } from './placing';
import { pruneRows, type Gone } from './removing';

/** What became of a batch. */
export interface Outcome {
  created: number;
  updated: number;
  removed: number;
  found: Found[];
  /** The sources of the records that were not brought, but might be once the others are. */
  waiting?: string[];
}

/** A User with an empty list of tables or operators has them all. */
const widensUser: Objection = (after, { record, unstored }) => {
  const isEmptied = (name: string) =>
    (asList(record[name]).length > 0 || unstored?.includes(name)) &&
    asList(after[name]).length === 0;
  return after.type === Role.User && ['tables', 'partners'].some(isEmptied)
    ? notBrought('without any of their tables or operators, they would see all')
    : undefined;
};

export const OBJECTIONS: Partial<Record<string, Objection>> = {
  users: widensUser,
  translations: ({ text }) =>
    text ? undefined : notBrought('it has no text that can be stored', 'text'),
  limits: ({ settings }) =>
    isObject(settings) ? undefined : notBrought('its settings are no JSON object', 'settings'),
};

const pulling = (name: string) => ({
  name: `${PULL}.${name}`,
  action: PULL,
  access: 'server' as const,
});

/** A record may take the id of one that makes way, so the removals are written first. */
async function* inTurn(...batches: Change[][]) {
  yield* batches;
}

export const PULL_RECORDS = defineOperation<string, Batch>({
  ...pulling('records'),
  async plan(read, batch) {
    const { resource, removals, saves, marks, floor, found, waiting } = await placeRows(
      read,
      batch,
      OBJECTIONS[batch.resource],
    );
    return {
      changes: inTurn(removals, saves),
      isWhole: true,
      async write(work) {
        await saveMarks(work, resource, marks);
        await skipIds(work, resource, floor);
      },
      answer: (_, counts): Outcome => ({ ...counts, found, waiting }),
    };
  },
});

export const PULL_PRUNE = defineOperation<string, Gone>({
  ...pulling('prune'),
  async plan(read, gone) {
    const { resource, removals, unmarked, found } = await pruneRows(read, gone);
    return {
      changes: removals,
      isWhole: true,
      write: (work) => dropMarks(work, resource, unmarked),
      answer: (_, counts): Outcome => ({ ...counts, found }),
    };
  },
});

export const PULL_GRANTS = defineOperation<string, { grants: PulledGrant[] }>({
  ...pulling('grants'),
  async plan(read, { grants }) {
    const { plan, found } = await planGrants(read, grants);
    return { ...plan, answer: (_, counts): Outcome => ({ ...counts, found }) };
  },
});

export default [PULL_RECORDS, PULL_PRUNE, PULL_GRANTS];
