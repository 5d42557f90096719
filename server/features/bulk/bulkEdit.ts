import type { FastifyRequest } from 'fastify';
import { MAX_BULK_RECORDS, type BulkNotes } from '../../../core/bulk';
import { bulkFault } from '../../../core/faults/bulk';
import { coreFault, faultAt, sentences, type Fault, type Faults } from '../../../core/faults/fault';
import { fileFault } from '../../../core/faults/files';
import { faultOf } from '../../../core/faults/validation';
import type { Field } from '../../../core/fields';
import { readInput } from '../../../core/input';
import type { Resource } from '../../../core/resource';
import { asText, isObject, type Values } from '../../../core/values';
import type { Context, Planning, Work } from '../../context';
import { defineOperation, needAccess, writeAccess, type Operation } from '../../engine/operation';
import { updating, type Intent } from '../../engine/plan';
import { planningOn } from '../../engine/planning';
import { readBody } from '../../http/body';
import { principalOf } from '../../http/guard';
import { describeFilters } from '../../http/resourceRoutes';
import { serverFault } from '../../faults';
import { inBatches, mapPaced } from '../../pace';
import { fieldError, Refusal } from '../../refusal';
import { mayReveal, readableFields, recordSearch } from '../../store/disclosure';
import { keysMatching, narrows, readFilter } from '../../store/matching';
import { findByKeys } from '../../store/query';
import { hasPictures } from '../../uploads/pictures';
import { findForbidden, pictureChecker } from './guards';
import { batchPlanner, countIntended, undoablePlan, WHOLE, type Failure } from './planMany';

const AT_A_TIME = 500;
const [MOST_NAMED, MOST_EXPLAINED] = [20, 5];

const refused = (fault: Fault) => new Refusal(400, fault);

/** What is wrong with the fields that are named, whatever the records. */
function faultsOfSet(fields: readonly Field[], set: Values, reveals: boolean, prefix = ''): Faults {
  const entries = Object.entries(set)
    .slice(0, 1000)
    .flatMap(([name, value]): [string, Fault][] => {
      const [field, path] = [fields.find((each) => each.name === name), prefix + name.slice(0, 60)];
      if (!field) return [[path, serverFault('body.strayField', { name: path })]];
      if (field.readOnly || field.createOnly)
        return [[path, bulkFault('bulk.readOnly', { field: field.label })]];
      if (field.secret && !reveals) return [[path, bulkFault('bulk.secret')]];
      return field.kind === 'section' && isObject(value)
        ? Object.entries(faultsOfSet(field.children, value, reveals, `${path}.`))
        : [];
    });
  return Object.fromEntries(entries);
}

/** The values to set, or nothing for a removal. */
function readChange(work: Work, resource: Resource, { set, remove }: Values): Values | undefined {
  const { calls, noun, fields } = resource;
  if (set === undefined && remove === true) {
    if (!calls.includes('remove')) throw refused(bulkFault('bulk.noRemove', { noun }));
    needAccess(work.actor, writeAccess(resource, 'remove'));
    return undefined;
  }
  if (remove !== undefined || !isObject(set) || Object.keys(set).length === 0)
    throw refused(bulkFault('bulk.setOrRemove'));
  if (!calls.includes('update')) throw refused(bulkFault('bulk.noUpdate', { noun }));
  needAccess(work.actor, writeAccess(resource, 'edit'));
  const unread = readInput(fields, set, 'json').faults.slice(0, MOST_NAMED);
  const faults = {
    ...Object.fromEntries(unread.map((flaw) => [flaw.path, faultOf(flaw)])),
    ...findForbidden(work, resource, set),
    ...faultsOfSet(fields, set, mayReveal(work, resource)),
  };
  if (Object.keys(faults).length > 0) throw fieldError(faults);
  return set;
}

async function readKeys(work: Work, resource: Resource, { keys, filter }: Values) {
  const most = work.context.hooksOf(resource).mostInBulk ?? MAX_BULK_RECORDS;
  const within = (all: unknown[]) => {
    if (all.length <= most) return all;
    throw refused(bulkFault('bulk.tooMany', { limit: most.toLocaleString('en') }));
  };
  if ((keys === undefined) === (filter === undefined))
    throw refused(bulkFault('bulk.keysOrFilter'));
  if (keys === undefined) {
    const chosen = readFilter(resource, filter);
    if (!narrows(resource, chosen)) throw fieldError({ filter: bulkFault('bulk.emptyFilter') });
    return within(await keysMatching(work, resource, chosen, most));
  }
  const { key } = resource;
  const given = Array.isArray(keys) ? within(keys) : [];
  const typed = await mapPaced(
    given,
    (each) => readInput([key], { [key.name]: each }, 'json').values[key.name] ?? undefined,
  );
  if (typed.length === 0 || typed.includes(undefined))
    throw fieldError({ keys: bulkFault('bulk.badKeys') });
  return [...new Set(typed)];
}

/** The records, each once and in the order asked for, under their own keys. */
async function loadRecords(work: Work, resource: Resource, keys: unknown[], only?: string[]) {
  const found = await findByKeys(work, resource, keys, only);
  const missing = keys.filter((key) => !found.has(key)).slice(0, MOST_NAMED);
  const fault = coreFault('record.missing', { noun: resource.noun, id: missing.map(asText) });
  if (missing.length > 0) throw fieldError({ keys: fault }, 404);
  const records = keys.flatMap<Values>((key) => found.get(key) ?? []);
  return new Map(records.map((record) => [record[resource.key.name], record]));
}

/** Says of each field what is wrong with it in the first few records, and in how many more. */
function refuseFailures(work: Work, resource: Resource, failures: Map<Values, Failure>): void {
  const [first] = failures.values();
  if (!first) return;
  const { key, select } = resource;
  const byPath = new Map<string, Fault[]>();
  for (const [record, { faults }] of failures) {
    const isNamed = select.label !== key && !readableFields(work, resource);
    const [name, id] = [isNamed && asText(record[select.label.name]), asText(record[key.name])];
    for (const [path, cause] of Object.entries(faults)) {
      const place = path === WHOLE ? 'keys' : path;
      byPath.set(place, [
        ...(byPath.get(place) ?? []),
        faultAt(name ? `${name} (${id})` : id, cause),
      ]);
    }
  }
  const errors: Faults = {};
  for (const [path, causes] of byPath) {
    const [cause, more] = [
      sentences(causes.slice(0, MOST_EXPLAINED)),
      causes.length - MOST_EXPLAINED,
    ];
    // The search stops early, so the count is only sure while it is small.
    const count = failures.size > MOST_NAMED ? `${more}+` : more;
    errors[path] = more > 0 ? fileFault('file.andMore', { cause, count }) : cause;
  }
  throw fieldError(errors, first.status);
}

async function* planBatches(
  read: Planning,
  resource: Resource,
  keys: unknown[],
  set: Values | undefined,
  notes: BulkNotes,
) {
  const failures = new Map<Values, Failure>();
  const plan = batchPlanner(read, resource, failures, MOST_NAMED);
  const intentFor = (key: unknown): Intent =>
    set ? { ...updating(key, set), isPart: true } : { verb: 'remove', key };
  // A plan reads the data as it was before all its batches, so a rule about several records needs one.
  const size = read.context.hooksOf(resource).mostInBulk ? AT_A_TIME : Infinity;
  read.progress.expect(keys.length);
  for (const some of inBatches(keys, size)) {
    const stored = await loadRecords(read, resource, some);
    const changes = await plan(
      [...stored].map(([key, record]) => [record, intentFor(key)]),
      stored,
    );
    refuseFailures(read, resource, failures);
    const unchanged = stored.size - countIntended(changes);
    notes.unchanged += unchanged;
    read.progress.advance(unchanged);
    yield changes;
  }
}

const describeBody = (resource: Resource) => ({
  type: 'object',
  properties: {
    keys: { type: 'array', items: { type: resource.key.schema.type }, minItems: 1 },
    filter: {
      type: 'object',
      description: "In place of `keys`: the list's filters, at least one.",
      properties: describeFilters(resource),
    },
    set: { type: 'object', description: 'The values that each record gets. Null clears one.' },
    remove: { type: 'boolean', enum: [true], description: 'In place of `set`.' },
  },
});

/** `POST /<resource>/bulk`, for a resource whose records can be changed or removed. */
export function bulkEditOf(resource: Resource): Operation[] {
  const { name, calls, title, wire } = resource;
  const verbs = [
    ...(calls.includes('update') ? ['edit' as const] : []),
    ...(calls.includes('remove') ? ['remove' as const] : []),
  ];
  if (verbs.length === 0) return [];
  const body = describeBody(resource);
  const operation = defineOperation({
    name: `${name}.bulk`,
    action: 'update',
    access: writeAccess(resource, ...verbs),
    http: `POST ${wire.path}/bulk`,
    isLong: true,
    describe: { tags: [title], summary: `Change or remove many ${title} at once`, body },
    async fromRequest(request: FastifyRequest, _: unknown, context: Context) {
      const sent = (await readBody(request)).input;
      const asked = planningOn(context, context.database.reader, principalOf(request));
      // Here and not in the plan, which the server repeats for as long as a request waits.
      await recordSearch(asked, resource, sent.filter);
      return { sent };
    },
    async prepare(read, { sent }) {
      const stray = Object.keys(sent).find((each) => !Object.hasOwn(body.properties, each));
      if (stray !== undefined)
        throw refused(serverFault('body.strayField', { name: stray.slice(0, 60) }));
      const set = readChange(read, resource, sent);
      if (!set || !hasPictures(resource)) return set;
      const check = pictureChecker(read, resource);
      const stored = await loadRecords(read, resource, await readKeys(read, resource, sent));
      for (const record of stored.values()) {
        const faults = await check(set, record);
        if (Object.keys(faults).length > 0) throw fieldError(faults);
      }
      return set;
    },
    async plan(read, { sent }, set) {
      const [keys, notes] = [await readKeys(read, resource, sent), { unchanged: 0 }];
      const batches = planBatches(read, resource, keys, set, notes);
      return { ...undoablePlan(read, batches, notes), action: set ? 'update' : 'remove' };
    },
  });
  return [operation];
}
