import type { Fault } from '../../core/faults/fault';
import { isObject } from '../../core/values';
import { serverFault } from '../faults';

/** Trouble that is not the caller's doing, and that passes without a restart of the server. */
export interface Outage {
  status: 503 | 507;
  /** A label for metrics. */
  cause: string;
  fault: Fault;
}

const outage = (status: Outage['status'], cause: string, fault: Fault) => ({
  status,
  cause,
  fault,
});

const UNREACHABLE = outage(503, 'unreachable', serverFault('database.unreachable'));
const RESTARTING = outage(503, 'unreachable', serverFault('database.restarting'));
// The commit may have arrived, and only its answer been lost.
const LOST = outage(503, 'unreachable', serverFault('database.lost'));
const OVERLOADED = outage(503, 'overloaded', serverFault('database.overloaded'));
const BUSY = outage(503, 'locked', serverFault('database.busy'));
const LOCKED = outage(503, 'locked', serverFault('database.locked'));
const READ_ONLY = outage(503, 'read-only', serverFault('database.readOnly'));
const DATABASE_FULL = outage(507, 'disk-full', serverFault('database.full'));
const DISK_FULL = outage(507, 'disk-full', serverFault('server.diskFull'));
const DISK_FAULT = outage(503, 'disk-fault', serverFault('database.failing'));

const BY_CODE: Partial<Record<string, Outage>> = {
  SQLITE_FULL: DATABASE_FULL,
  SQLITE_IOERR: DISK_FAULT,
  SQLITE_BUSY: LOCKED,
  SQLITE_READONLY: READ_ONLY,

  // From postgresPool.ts.
  PG_UNREACHABLE: UNREACHABLE,
  PG_CONNECTION_LOST: LOST,
  PG_POOL_FULL: OVERLOADED,

  '25006': READ_ONLY, // read_only_sql_transaction
  '25P03': LOST, // idle_in_transaction_session_timeout
  '40P01': BUSY, // deadlock_detected
  '53100': DATABASE_FULL, // disk_full
  '53200': OVERLOADED, // out_of_memory
  '53300': OVERLOADED, // too_many_connections
  '55P03': BUSY, // lock_not_available
  '57014': OVERLOADED, // query_canceled
  '57P01': LOST, // admin_shutdown
  '57P02': LOST, // crash_shutdown
  '57P03': RESTARTING, // cannot_connect_now
  '58030': DISK_FAULT, // io_error

  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EROFS: outage(503, 'read-only', serverFault('server.diskReadOnly')),
};

export const OUTAGE_CAUSES = new Set(Object.values(BY_CODE).flatMap((each) => each?.cause ?? []));

export function outageOf(error: unknown): Outage | undefined {
  const code = isObject(error) && typeof error.code === 'string' ? error.code : '';
  // SQLite adds detail to a code, as in SQLITE_IOERR_WRITE.
  return BY_CODE[/^SQLITE_[A-Z]+/.exec(code)?.[0] ?? code];
}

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
