import { KEPT_DIGITS } from '../../../core/files/workbook/cells';
import { sql } from 'kysely';
import type { Fault } from '../../../core/faults/fault';
import type { GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import {
  asSpreadsheetNumber,
  changedIdText,
  hasOneBar,
  mayBeChanged,
} from '../../../domain/grants/readGrant';
import type { Work } from '../../context';
import { forEachPaced } from '../../pace';
import { PAGE_ROWS, pagesOf } from '../../store/pages';
import { grantsIn, isCurrent, type GrantRow } from './ledger';
import type { NewGrant } from './store';

const idOf = ({ terms }: NewGrant) => terms.playerId ?? '';
const isSuspect = (grant: NewGrant) => !grant.idIsExact && mayBeChanged(idOf(grant));

/** What is known of one operator's ids. An id is fragile if a spreadsheet would change it. */
interface Ids {
  /** The lengths of the call's ids that a spreadsheet could have made. */
  lengths: Set<number>;
  /** The call's fragile ids that the ledger does not have for this provider. */
  unseen: Set<string>;
  /** Fragile ids, by what a spreadsheet makes of them. */
  originals: Map<string, string>;
  /** By length, an earlier id that makes one of that length look changed. */
  examples: Map<number, string>;
}

async function idsOfCall(grants: NewGrant[]) {
  const byOperator = new Map<number, Ids>();
  await forEachPaced(grants, (grant) => {
    const { operatorId } = grant.terms;
    if (!isSuspect(grant)) return;
    const ids = byOperator.get(operatorId) ?? {
      lengths: new Set(),
      unseen: new Set(),
      originals: new Map(),
      examples: new Map(),
    };
    byOperator.set(operatorId, ids);
    ids.lengths.add(idOf(grant).length);
  });
  await forEachPaced(grants, (grant) => {
    const [id, ids] = [idOf(grant), byOperator.get(grant.terms.operatorId)];
    if (!ids || asSpreadsheetNumber(id) === id) return;
    ids.unseen.add(id);
    // Within one file only lost zeros tell anything, since long ids may follow each other.
    if (id.startsWith('0')) ids.originals.set(asSpreadsheetNumber(id), id);
  });
  return byOperator;
}

type Fragile = Pick<GrantRow, 'id' | 'kind' | 'operatorId' | 'playerId' | 'mangled'>;

/** The ledger's fragile ids, along their index. A refused grant shows how its id is written too. */
const fragileIds = (work: Work, operatorIds: number[]) =>
  pagesOf<Fragile>((last) =>
    grantsIn(work.db)
      .select(['id', 'kind', 'operatorId', 'playerId', 'mangled'])
      .where('mangled', '>=', last?.mangled ?? '')
      .where((eb) => eb('mangled', '>', last?.mangled ?? '').or('id', '>', last?.id ?? 0))
      .where('operatorId', 'in', sql<number>`(${sql.raw(operatorIds.join())})`)
      .where(isCurrent(work))
      .orderBy('mangled', (by) => by.asc().nullsFirst())
      .orderBy('id')
      .limit(PAGE_ROWS)
      .execute(),
  );

function learn({ lengths, unseen, originals, examples }: Ids, id: string, isOwnKind: boolean) {
  const saved = asSpreadsheetNumber(id);
  if (lengths.has(saved.length) && id > (originals.get(saved) ?? '')) originals.set(saved, id);
  if (!isOwnKind) return;
  unseen.delete(id);
  for (const digits of lengths) {
    const fits =
      digits > KEPT_DIGITS ? id.length === digits : id.length > digits && id.startsWith('0');
    if (fits && id <= (examples.get(digits) ?? id)) examples.set(digits, id);
  }
}

/** Whether the operator is known to have players with this many digits and no zero in front. */
const hasPlainIds = ({ db }: Work, operatorId: number, digits: number) =>
  grantsIn(db)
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
async function keepOddShapes(work: Work, operatorId: number, { unseen, examples }: Ids) {
  // A new id that is whole shows that no spreadsheet was at work.
  if (unseen.size > 0) examples.clear();
  for (const digits of examples.keys()) {
    if (digits <= KEPT_DIGITS && (await hasPlainIds(work, operatorId, digits)))
      examples.delete(digits);
  }
}

/** Gives the reason, if there is one, to hold one of the grants until its player's id is confirmed. */
export async function idDoubter(work: Work, kind: GrantKind, grants: NewGrant[]) {
  const byOperator = await idsOfCall(grants);
  for await (const page of byOperator.size > 0 ? fragileIds(work, [...byOperator.keys()]) : []) {
    await forEachPaced(page, (each) => {
      const ids = byOperator.get(each.operatorId);
      if (ids) learn(ids, each.playerId ?? '', each.kind === kind);
    });
  }
  for (const [operatorId, ids] of byOperator) await keepOddShapes(work, operatorId, ids);

  // One changed id shows that all the others may have been.
  let ofAll: Fault | undefined;
  await forEachPaced(grants, (grant) => {
    const original = byOperator.get(grant.terms.operatorId)?.originals.get(idOf(grant));
    if (original && isSuspect(grant)) ofAll ??= changedIdText(idOf(grant), original);
  });

  return (grant: NewGrant): Fault | undefined => {
    const id = idOf(grant);
    if (!grant.idIsExact && hasOneBar(id)) return grantFault('grant.idLikeList', { id });
    if (!isSuspect(grant)) return undefined;
    const example = byOperator.get(grant.terms.operatorId)?.examples.get(id.length);
    return ofAll ?? (example ? changedIdText(id, example) : undefined);
  };
}
