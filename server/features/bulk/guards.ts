import { HIDDEN } from '../../../core/audit/wire';
import { bulkFault } from '../../../core/faults/bulk';
import type { Faults } from '../../../core/faults/fault';
import { readInput } from '../../../core/input';
import type { Resource } from '../../../core/resource';
import { secretsIn } from '../../../core/secrets';
import { valueAt, type Values } from '../../../core/values';
import type { Work } from '../../context';
import { Refusal } from '../../refusal';
import { mayReveal } from '../../store/disclosure';
import { placesIn, refuseMissingPictures } from '../../uploads/pictures';

/**
 * What a form may change in an existing record, but a change of many may not. A password could not
 * be undone. And one guess at a secret, tried on many records, would show in the counts and in the
 * audit which of them had it.
 */
export function findForbidden(work: Work, resource: Resource, input: Values): Faults {
  const faults: Faults = {};
  for (const { name, kind, label } of resource.fields)
    if (kind === 'password' && input[name])
      faults[name] = bulkFault('bulk.password', { field: label });
  if (mayReveal(work, resource)) return faults;
  // A section may come as JSON text.
  const { values } = readInput(resource.fields, input, 'json');
  for (const [path, secret] of secretsIn(resource.fields, values))
    if (secret !== HIDDEN) faults[path] = bulkFault('bulk.secret');
  return faults;
}

/** Finds the new pictures of a record that name no file. It asks the storage once for the same ones. */
export function pictureChecker(work: Work, resource: Resource) {
  const known = new Map<string, Faults>();
  return async (given: Values, stored?: Values): Promise<Faults> => {
    const { values: input } = readInput(resource.fields, given, 'json');
    const fresh = placesIn(resource, { ...stored, ...input })
      .map((place) => [place, valueAt(input, place)] as const)
      .filter(([place, path]) => path && path !== valueAt(stored ?? {}, place));
    if (fresh.length === 0) return {};
    const [name, body] = [JSON.stringify(fresh), { input, encoding: 'json' } as const];
    const faults =
      known.get(name) ??
      (await refuseMissingPictures(
        work,
        resource,
        { body, blobs: [] },
        stored?.[resource.key.name],
      ).then(
        () => ({}),
        (error: unknown) => {
          if (error instanceof Refusal && error.details.errors) return error.details.errors;
          throw error;
        },
      ));
    known.set(name, faults);
    return faults;
  };
}
