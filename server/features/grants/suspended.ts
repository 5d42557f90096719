import { saying, type Fault } from '../../../core/faults/fault';
import { asText } from '../../../core/values';
import type { RowError } from '../../../domain/grants/wire';
import type { Work } from '../../context';
import { forEachPaced } from '../../pace';
import { readRecords, rowsOf } from '../../store/query';
import { operatorFault } from '../operators/faults';
import type { Rows } from './repeats';

/** By the id of each suspended operator, why it gets nothing. */
export async function suspensions(work: Work): Promise<Map<unknown, Fault>> {
  const operators = work.context.catalog.get('operators');
  const rows = rowsOf(work, operators).where('suspended', '=', 1);
  return new Map(
    (await readRecords(work, operators, rows, ['id', 'name'])).map(({ id, name }) => [
      id,
      operatorFault('operator.suspended', { operator: asText(name) }),
    ]),
  );
}

/**
 * Makes invalid rows of suspended operators' grants. It is part of the plan, which holds the lock, so
 * no grant is stored after a suspension. `cause` is there if that leaves nothing to grant.
 */
export async function withoutSuspended(work: Work, offer: Rows): Promise<Rows & { cause?: Fault }> {
  const causes = await suspensions(work);
  if (causes.size === 0) return offer;
  const said = new Map([...causes].map(([id, fault]) => [id, saying(fault)]));
  const [grants, errors]: [Rows['grants'], RowError[]] = [[], [...offer.errors]];
  await forEachPaced(offer.grants, (grant) => {
    const refusal = said.get(grant.terms.operatorId);
    if (refusal) errors.push({ id: grant.rowId, kind: 'invalid', ...refusal });
    else grants.push(grant);
  });
  const cause = grants[0] ? undefined : causes.get(offer.grants[0]?.terms.operatorId);
  return { ...offer, grants, errors, cause };
}
