import { canOpen, may } from '../../core/access';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { hasSecrets, hideSecrets, secretsIn } from '../../core/secrets';
import { asList, asText, isObject, pick, type Values } from '../../core/values';
import type { Asked, Work } from '../context';
import { forEachPaced } from '../pace';
import { readInPages } from './pages';
import { findByKeys, notFound } from './query';

// What a caller may see of a record. Apart from the platform API, a secret leaves only through here.

/** Whether the actor may read whole records, and not only what a select shows. */
export const mayView = ({ actor, context }: Work, { name }: Resource) =>
  context.catalog.pagesReading(name).some((page) => canOpen(actor, page));

/** The fields of a caller who has the resource only for a select; undefined means all. */
export const readableFields = (work: Work, resource: Resource) =>
  mayView(work, resource) ? undefined : resource.select.readable;

/** With its secrets, so that it is fit for an answer only once `disclose` has seen it. */
export async function wholeRecord(
  work: Work,
  resource: Resource,
  key: unknown,
  readable?: string[],
) {
  const found = await findByKeys(work, resource, [key], readable);
  const record = found.get(key);
  if (!record) throw notFound(resource, key);
  if (!readable) await work.context.hooksOf(resource).present?.(work, [record]);
  return record;
}

/** What the actor may view of a record, without its secrets. */
export const getRecord = async (work: Work, resource: Resource, key: unknown): Promise<Values> =>
  hideSecrets(
    resource.fields,
    await wholeRecord(work, resource, key, readableFields(work, resource)),
  );

export const mayReveal = ({ actor, context }: Omit<Work, 'db'>, { name }: Resource) =>
  context.catalog.pagesReading(name).some((page) => may(actor, 'reveal', page));

interface Revealed {
  /** Of the records in the answer. */
  keys: unknown[];
  /** The one secret that was asked for. */
  field?: string;
  /** The secrets that a list was filtered or sorted by, which tells about them too. */
  searchedBy?: string[];
}

export function revealEvent({ name }: Resource, what: Revealed) {
  const [only, another] = what.keys;
  const key = only === undefined || another !== undefined ? undefined : asText(only);
  return { resource: name, key, details: { ...what } };
}

export const recordReveal = ({ context, principal }: Asked, resource: Resource, what: Revealed) =>
  context.note(principal, 'reveal', revealEvent(resource, what));

const seesSecrets = (work: Asked, resource: Resource) =>
  work.actor.id !== null && !work.principal.hidesSecrets && mayReveal(work, resource);

/** Whether an answer with this record would give its caller a secret. */
export const reveals = (work: Asked, resource: Resource, record: Values) =>
  hasSecrets(resource) &&
  seesSecrets(work, resource) &&
  secretsIn(resource.fields, record).size > 0;

/** Makes the parts of one answer fit for its caller. The first that holds a secret is audited. */
export function discloser(work: Asked, resource: Resource, what: Revealed, isRecorded = false) {
  return async (records: Values[]): Promise<Values[]> => {
    if (!hasSecrets(resource)) return records;
    if (!seesSecrets(work, resource))
      return records.map((record) => hideSecrets(resource.fields, record));
    if (!isRecorded && records.some((record) => reveals(work, resource, record))) {
      await recordReveal(work, resource, what);
      isRecorded = true;
    }
    return records;
  };
}

/** The same for one whole record. Someone who may change it without viewing it gets only its name. */
export async function disclose(
  work: Asked,
  resource: Resource,
  record: Values,
  isRecorded?: boolean,
) {
  const readable = readableFields(work, resource);
  if (readable) return pick(record, readable);
  const keys = [record[resource.key.name]];
  return (await discloser(work, resource, { keys }, isRecorded)([record]))[0];
}

/** The secret fields that a list's query filters or sorts by. */
export function secretsSought({ fields, list }: Resource, query: Values): string[] {
  const filtered = list.filters.filter(({ name }) => asList(query[name]).some(asText));
  const sorted = fields.filter(({ name }) => name === query.orderBy);
  const sought = [...filtered.flatMap((filter) => filter.fields), ...sorted];
  return [...new Set(sought.flatMap(({ name, secret }) => (secret ? name : [])))];
}

/** What a change by filter counts, even in a preview, tells about the secrets in that filter. */
export async function recordSearch(asked: Asked, resource: Resource, filter: unknown) {
  const searchedBy = isObject(filter) ? secretsSought(resource, filter) : [];
  if (searchedBy[0] && mayReveal(asked, resource))
    await recordReveal(asked, resource, { keys: [], searchedBy });
}

/** The database cannot compare what is encrypted. This gives each record's secret in `form`, by id. */
export async function secretsById(
  work: Work,
  resource: Resource,
  { name }: Field,
  form: (text: string) => string,
) {
  const found = new Map<number, string>();
  await forEachPaced(await readInPages(work, resource.name, [name]), (record) => {
    if (typeof record[name] === 'string') found.set(Number(record.id), form(record[name]));
  });
  return found;
}
