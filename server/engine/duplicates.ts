import type { Faults } from '../../core/faults/fault';
import type { Field } from '../../core/fields';
import type { Resource } from '../../core/resource';
import { asText, fold, isBlank, type Values } from '../../core/values';
import type { Change, Work } from '../context';
import { batchesOf, untyped } from '../db/database';
import { serverFault } from '../faults';
import { forEachPaced } from '../pace';
import { fieldError } from '../refusal';
import { comparedColumn, isFolded, tableOf, toCompared } from '../store/storage';

const isFilled = (field: Field, value: unknown) =>
  field.secret ? !isBlank(value) : toCompared(field, value) !== null;

/**
 * By their fields, the values that the earlier batches of a plan have given. Such a plan frees none
 * either, since an undo in parts could not follow a value from one record to another.
 */
export type Claims = Map<string, Set<string>>;

/** Which of the changes give a record the values that another has in all these fields. */
export async function findTaken(
  work: Work,
  resource: Resource,
  fields: Field[],
  changes: Change[],
  claims?: Claims,
) {
  // Beside other fields, a reference is known by its stored spelling, and verbatim text by its own.
  const isExact = (field: Field) => fields.length > 1 && Boolean(field.reference ?? field.verbatim);
  // Two records are the same if they are here. A twin column only narrows the search: it has no accents.
  const identityOf = (record: Values) =>
    JSON.stringify(
      fields.map((field) => {
        const value = record[field.name];
        if (typeof value !== 'string') return Number(value);
        return isExact(field) ? value : fold(value);
      }),
    );
  const changed = changes.filter(({ before, after }) =>
    fields.some(({ name }) => before?.[name] !== after?.[name]),
  );
  const isRespelled = ({ before, after }: Change) =>
    before && after && identityOf(before) === identityOf(after);
  const released = new Set(
    (claims ? changed.filter(isRespelled) : changed).map(({ before }) => before?.id),
  );
  const wanted = changed.flatMap(({ after }) =>
    after && fields.every((field) => isFilled(field, after[field.name])) ? [after] : [],
  );
  const [taken, { decrypt }] = [new Set<string>(), work.context.secretKey];
  for (const batch of batchesOf(wanted, fields.length)) {
    let rows = untyped(work.db).selectFrom(tableOf(resource));
    // Secrets are compared only here, once they are decrypted.
    for (const field of fields.filter(({ secret }) => !secret)) {
      const isPlain = isExact(field) && isFolded(field);
      const values = batch.map(({ [field.name]: value }) =>
        isPlain ? value : toCompared(field, value),
      );
      rows = rows.where(isPlain ? field.name : comparedColumn(field), 'in', [...new Set(values)]);
    }
    const names = new Set(['id', ...fields.map(({ name }) => name)]);
    await forEachPaced(await rows.select([...names]).execute(), (row) => {
      for (const { name, secret } of fields) if (secret) row[name] = decrypt(row[name]);
      if (!released.has(row.id)) taken.add(identityOf(row));
    });
  }
  const group = fields.map(({ name }) => name).join();
  const claimed = claims?.get(group) ?? new Set<string>();
  claims?.set(group, claimed);
  return wanted.filter((record) => {
    const identity = identityOf(record);
    return taken.has(identity) || claimed.size === claimed.add(identity).size;
  });
}

/**
 * Writers take turns, so this is what keeps values unique; the indexes know less of what is the same.
 * Only new values are checked, so that two stored records that are alike can still be edited.
 */
export async function findDuplicates(
  work: Work,
  resource: Resource,
  changes: Change[],
  claims?: Claims,
) {
  const problems = new Map<Values | null, Faults>();
  const singles = resource.fields.filter(({ unique }) => unique).map((field) => [field]);
  for (const fields of [...singles, resource.unique]) {
    const last = fields.at(-1);
    if (!last) continue;
    const records = await findTaken(work, resource, fields, changes, claims);
    const { duplicates } = work.context.hooksOf(resource);
    if (duplicates && records.length > 0 && fields === resource.unique) {
      throw fieldError({ [last.name]: await duplicates(work, records) }, 409);
    }
    for (const record of records) {
      const what = fields.map(({ name, label, secret }) =>
        secret
          ? serverFault('record.secretValue', { field: label })
          : serverFault('record.value', { field: label, value: asText(record[name]) }),
      );
      const fault = serverFault('record.duplicate', { noun: resource.noun, values: what });
      problems.set(record, { ...problems.get(record), [last.name]: fault });
    }
  }
  return changes.map(({ after }): Faults => problems.get(after) ?? {});
}
