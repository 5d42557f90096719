import { createHash } from 'node:crypto';
import { CHANGED, type AuditItem } from '../../core/audit/wire';
import type { Resource } from '../../core/resource';
import { asText, type Values } from '../../core/values';
import type { Change, Context, Planning } from '../context';
import { sha256 } from '../digest';
import { serverFault } from '../faults';
import { forEachPaced } from '../pace';
import { recordWriter } from '../recordText';
import { Refusal } from '../refusal';
import { detailsItem } from './audit/chain';
import type { Plan } from './planning';

// A plan as the audit will record it, and the digest of that, which ties a preview to the real change.

export function itemOf({ resource, before, after, given }: Change): AuditItem {
  // A password is recorded as a fact, never as a value.
  let marked = after;
  for (const name in given) {
    const isPassword = resource.fields.some(
      (field) => field.name === name && field.kind === 'password',
    );
    if (isPassword) marked &&= { ...marked, [name]: CHANGED };
  }
  return {
    resource: resource.name,
    key: asText((after ?? before)?.[resource.key.name]),
    before,
    after: marked,
  };
}

export function* eventItems({ event }: Plan, action: string): Generator<AuditItem> {
  if (event?.details) yield detailsItem(action, event.details);
  yield* event?.items ?? [];
}

/** What callers get of a plan's hash, against which nobody can then try guesses at a secret. */
export const digestOfHash = ({ secretKey }: Context, hash: string) =>
  secretKey.newDigest().update(hash).digest('hex');

/** The hash changes whenever the outcome would, but not with what a plan makes up. */
export function digester(
  { generated: { texts, ids }, retyped, reliedOn }: Planning,
  plan: Plan,
  operation: { name: string },
) {
  const hash = createHash('sha256').update(operation.name);
  const blank = (_: string, value: unknown) =>
    typeof value === 'string' && texts.has(value) ? 0 : value;
  const textOf = recordWriter((value) => sha256(JSON.stringify(value, blank)));

  function asPlanned({ name, fields }: Resource, record: Values) {
    let planned = record;
    for (const field of fields) {
      const value = record[field.name];
      const owner = ids.size > 0 && (field.name === 'id' ? name : field.reference);
      const number = owner ? ids.get(`${owner} ${asText(value)}`) : undefined;
      if (number !== undefined || blank('', value) !== value)
        planned = { ...planned, [field.name]: `new ${number}` };
    }
    return textOf(planned);
  }

  return {
    add: (batch: Change[]) =>
      forEachPaced(batch, (change) => {
        const { resource, before, after } = itemOf(change);
        hash.update(
          `${resource} ${before && textOf(before)} ${after && asPlanned(change.resource, after)}\n`,
        );
      }),
    async done() {
      const add = (...parts: unknown[]) => hash.update(`${JSON.stringify(parts, blank)}\n`);
      add(plan.event?.resource, retyped, reliedOn);
      await forEachPaced(eventItems(plan, ''), ({ resource, key, before, after }) =>
        add(resource, before && key, before, after),
      );
      await forEachPaced(plan.effects ?? [], ({ kind, lane, payload }) => add(kind, lane, payload));
      return hash.digest('hex');
    },
  };
}

export function needDigest(wanted: string | undefined, found: string): void {
  if (wanted && wanted !== found) throw new Refusal(412, serverFault('change.stalePreview'));
}
