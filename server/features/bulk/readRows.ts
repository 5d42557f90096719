import { bulkFault } from '../../../core/faults/bulk';
import { FaultError, type Fault, type Faults } from '../../../core/faults/fault';
import { readCell } from '../../../core/fields/cells';
import type { CsvRow } from '../../../core/files/readCsv';
import { readInput } from '../../../core/input';
import type { Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';
import type { Planning, Work } from '../../context';
import { batchesOf } from '../../db/database';
import { reserveIds } from '../../engine/ids';
import { creating, updating, type Intent } from '../../engine/plan';
import { forEachPaced, mapPaced } from '../../pace';
import { unscoped } from '../../scope';
import { mayReveal } from '../../store/disclosure';
import { columnOf, findByKeys, rowsOf } from '../../store/query';
import { namedOption, readersOf, type ColumnReader } from './cellReaders';
import { findForbidden } from './guards';
import { WHOLE } from './planMany';
import { rowReader } from './rowValues';
import type { Sheet } from './sheet';

/** Far above any real id, and leaves the counter a billion within 32 bits. */
const MAX_KEPT_ID = 1_000_000_000;

/** Each takes a twentieth of a second to hash, while other saves wait. */
const MAX_PASSWORDS = 200;

/** A line of the file. Without an intent it is at fault, or changes nothing. */
export interface Row extends CsvRow {
  faults: Faults;
  key?: unknown;
  /** The one that a new record is to have. */
  id?: number;
  lostId?: true;
  /** As the API would answer it. */
  record?: Values;
  intent?: Intent;
}

/** A key or an id, typed. It is never read by name. */
function keyIn(row: Row, column: ColumnReader | undefined): unknown {
  const text = column && row.cells[column.heading];
  if (!column || !text?.trim() || row.reason) return undefined;
  const { field } = column;
  try {
    const given = readCell(text, {
      ...column,
      stored: undefined,
      number: row.numbers?.[column.heading],
    });
    // What cannot be a key is in no record, and the check of a new one says why.
    return readInput([field], { [field.name]: given }, 'json').values[field.name] ?? { given };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    row.faults[field.name] = error.fault;
    return undefined;
  }
}

async function findRecords(work: Work, resource: Resource, rows: Row[]) {
  const keys = rows.flatMap(({ key }) =>
    key === undefined || typeof key === 'object' ? [] : [key],
  );
  const found = await findByKeys(work, resource, keys);
  const { name } = resource.key;
  const stored = new Map([...found.values()].map((record) => [record[name], record]));
  const shown = new Map([...stored].map(([key, record]) => [key, { ...record }]));
  for (const some of batchesOf(shown.values()))
    await work.context.hooksOf(resource).present?.(work, some);
  const lines = new Map<unknown, number>();
  for (const row of rows.filter(({ key }) => key !== undefined)) {
    row.record = shown.get(found.get(row.key)?.[name]);
    row.key = row.record?.[name] ?? row.key;
    const line = lines.get(row.key);
    if (line) row.faults[name] = bulkFault('import.repeatedKey', { line, noun: resource.noun });
    else lines.set(row.key, row.line);
  }
  return stored;
}

async function usedIds(work: Work, resource: Resource, ids: number[]) {
  const [used, id] = [new Set<unknown>(), columnOf(resource, 'id')];
  for (const some of batchesOf(ids)) {
    const rows = rowsOf(unscoped(work), resource).select(id.as('id')).where(id, 'in', some);
    for (const row of await rows.execute()) used.add(row.id);
  }
  return used;
}

/** Gives each new record the id that its row asks for, if it can have that. */
async function keepIds(read: Planning, resource: Resource, fresh: Row[], column?: ColumnReader) {
  const isKey = resource.key.name === 'id';
  await forEachPaced(fresh, (row) => {
    const id = isKey ? row.key : keyIn(row, column);
    if (typeof id === 'number' && id >= 1 && id <= MAX_KEPT_ID) row.id = id;
    else if (id !== undefined)
      row.faults.id = bulkFault('import.badId', { limit: MAX_KEPT_ID.toLocaleString('en') });
  });
  const ids = fresh.flatMap(({ id }) => id ?? []);
  const { twin: twinName } = read.context.hooksOf(resource);
  const twin = twinName ? read.context.catalog.get(twinName) : undefined;
  // Where the id is the key, one in use is out of the actor's scope, and is refused as a duplicate.
  const used = isKey ? new Set() : await usedIds(read, resource, ids);
  const ofTwins = twin && (await usedIds(read, twin, ids));
  for (const row of fresh) {
    const { id } = row;
    if (id === undefined) continue;
    if (twin && ofTwins?.has(id))
      row.faults.id = bulkFault('import.twinsId', { id, noun: twin.noun });
    else if (used.size === used.add(id).size && !isKey)
      Object.assign(row, { id: undefined, lostId: true });
  }
  // A row can refer to a new record of the same file only once that has its key.
  if (isKey && resource.fields.some(({ reference }) => reference === resource.name))
    await reserveIds(read, twin ? [resource, twin] : [resource], fresh as unknown as Values[]);
}

/** Turns a file's rows into intents. `stored` has the records that they name, by key. */
export async function readRows(read: Planning, resource: Resource, sheet: Sheet) {
  const { key, calls, noun, fields } = resource;
  const columns = await readersOf(read, sheet);
  const columnFor = (name: string) => columns.find(({ field }) => field.path === name);
  const rows = await mapPaced(sheet.rows, (line) => {
    const row: Row = { ...line, faults: line.reason ? { [WHOLE]: line.reason } : {} };
    row.key = keyIn(row, columnFor(key.name));
    return row;
  });
  const stored = await findRecords(read, resource, rows);
  await keepIds(
    read,
    resource,
    rows.filter(({ record }) => !record),
    columnFor('id'),
  );

  const others = columns.filter(({ field }) => field.path !== 'id');
  const reveals = mayReveal(read, resource);
  const readNew = rowReader(resource, others, reveals);
  const readStored = rowReader(
    resource,
    others.filter(({ field }) => field !== key),
    reveals,
  );
  const ownOptions = columns.filter(({ field }) => field.reference === resource.name);
  const password = fields.find(({ kind }) => kind === 'password')?.name ?? '';
  let passwords = 0;

  function create(row: Row, input: Values): Fault | undefined {
    if (!calls.includes('create')) return bulkFault('bulk.noCreate', { noun });
    if (input[password] && ++passwords > MAX_PASSWORDS)
      return bulkFault('import.manyPasswords', { limit: MAX_PASSWORDS });
    row.intent = { ...creating(input), ...(row.id !== undefined && { id: row.id }) };
    const option = ownOptions[0] && namedOption(resource, { ...input, id: row.id });
    for (const { options } of ownOptions) if (option) options?.add(option);
    return undefined;
  }

  function update(row: Row, input: Values): Fault | undefined {
    if (Object.keys(input).length === 0) return undefined;
    if (!calls.includes('update')) return bulkFault('bulk.noUpdate', { noun });
    const forbidden = findForbidden(read, resource, input);
    Object.assign(row.faults, forbidden);
    if (Object.keys(forbidden).length === 0)
      row.intent = { ...updating(row.key, input), isPart: true };
    return undefined;
  }

  await forEachPaced(rows, (row) => {
    if (Object.keys(row.faults).length > 0) return;
    const { input, faults } = (row.record ? readStored : readNew)(row, row.record);
    const cause = (row.record ? update : create)(row, input);
    Object.assign(row.faults, faults, cause && { [WHOLE]: cause });
  });
  return { rows, stored };
}
