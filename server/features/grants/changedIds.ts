import { sql } from 'kysely';
import type { Fault } from '../../../core/faults/fault';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import {
  bySavedForm,
  byUnpaddedForm,
  changedIdText,
  hasOneBar,
  KEPT_DIGITS,
  mayBeChanged,
} from '../../../domain/grants/ids';
import type { Work } from '../../context';
import { isCurrent, ledger } from './ledger';
import type { NewGrant } from './store';

const idOf = ({ terms }: NewGrant) => terms.playerId ?? '';

/** Ids that a spreadsheet would change. A refused grant shows how its id is written too. */
const fragileIds = (work: Work, operatorId: number) =>
  ledger(work.db)
    .selectFrom('grants')
    .select(['kind', 'playerId'])
    .where('mangled', '>', '')
    .where('operatorId', '=', operatorId)
    .where(isCurrent(work))
    .$narrowType<{ playerId: string }>()
    .execute();

/** Whether the operator is known to have players with this many digits and no zero in front. */
const hasPlainIds = ({ db }: Work, operatorId: number, digits: number) =>
  ledger(db)
    .selectFrom('grants')
    .select('id')
    .where((eb) => eb.between('playerId', '1'.padEnd(digits, '0'), '9'.repeat(digits)))
    .where(sql`length("playerId")`, '=', digits)
    .where((eb) => eb.and({ operatorId, status: 'delivered', canceledAt: null }))
    .limit(1)
    .executeTakeFirst();

/**
 * A row that failed the first time left no id to compare with, and may come by itself. What shows
 * then is its shape: too short for the operator's ids, or with zeros for its last digits.
 */
async function oddShapes(work: Work, operatorId: number, ids: string[], known: Set<string>) {
  const odd = new Map<number, string>();
  // A new id that is whole shows that no spreadsheet was at work.
  if ([...bySavedForm(ids).values()].some((id) => !known.has(id))) return odd;
  const examples = [...known].sort();
  for (const digits of new Set(ids.filter(mayBeChanged).map(({ length }) => length))) {
    const isLong = digits > KEPT_DIGITS;
    const example = examples.find((id) =>
      isLong ? id.length === digits : id.length > digits && id.startsWith('0'),
    );
    if (example && (isLong || !(await hasPlainIds(work, operatorId, digits))))
      odd.set(digits, example);
  }
  return odd;
}

/** The grants whose player's id a spreadsheet may have changed, each with the cause. */
async function findChangedIds(work: Work, kind: GrantKind, grants: NewGrant[]) {
  const suspects = grants.filter((grant) => !grant.idIsExact && mayBeChanged(idOf(grant)));
  const causes = new Map<NewGrant, Fault>();
  for (const operatorId of new Set(suspects.map(({ terms }) => terms.operatorId))) {
    const isOwn = ({ terms }: NewGrant) => terms.operatorId === operatorId;
    const fragile = await fragileIds(work, operatorId);
    const ids = grants.filter(isOwn).map(idOf);
    const originals = new Map([
      ...byUnpaddedForm(ids),
      ...bySavedForm(fragile.map(({ playerId }) => playerId).sort()),
    ]);
    const known = new Set(fragile.flatMap((each) => (each.kind === kind ? each.playerId : [])));
    const odd = await oddShapes(work, operatorId, ids, known);
    for (const grant of suspects.filter(isOwn)) {
      const id = idOf(grant);
      const [original, example] = [originals.get(id), odd.get(id.length)];
      // One changed id shows that all the others may have been.
      if (original) return new Map(suspects.map((each) => [each, changedIdText(id, original)]));
      if (example) causes.set(grant, changedIdText(id, example));
    }
  }
  return causes;
}

/** The grants that are held until someone confirms their player's id, each with the cause. */
export async function findDoubtfulIds(work: Work, kind: GrantKind, grants: NewGrant[]) {
  const causes = await findChangedIds(work, kind, grants);
  for (const grant of grants.filter((each) => !each.idIsExact && hasOneBar(idOf(each)))) {
    causes.set(grant, grantFault('grant.idLikeList', { id: idOf(grant) }));
  }
  return causes;
}
