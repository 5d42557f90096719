import type { Fault } from '../../core/faults/fault';
import { serverFault } from '../faults';

type Answer = [status: number, fault: Fault];

const DUPLICATE: Answer = [409, serverFault('record.notUnique')];
const REFERENCE: Answer = [409, serverFault('record.brokenLink')];

/**
 * What the databases refuse although a plan let it pass, by their error codes. That happens when the
 * data has a rule that no declaration states, or when text outgrows an index.
 */
export const DATABASE_REFUSALS: Partial<Record<string, Answer>> = {
  SQLITE_CONSTRAINT_UNIQUE: DUPLICATE,
  SQLITE_CONSTRAINT_FOREIGNKEY: REFERENCE,
  23505: DUPLICATE,
  23503: REFERENCE,
  54000: [400, serverFault('record.tooLong')],
};
