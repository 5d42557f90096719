import type { Fault } from '../../../core/faults/fault';
import { KINDS, type GrantKind } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import type { Work } from '../../context';
import type { Db } from '../../db/database';
import { withdraw } from '../../engine/outbox/outbox';
import { sideWrite } from '../../engine/sideWrite';
import type { OutboundError } from '../../outbound/exchange';
import { Refusal } from '../../refusal';
import { pagesById } from '../../store/pages';
import { ADAPTERS } from './adapters/byKind';
import { operatorOf } from './delivery';
import { because, grantsIn, termsOf, updateGrants, type GrantRow } from './ledger';

// The steps of a cancel, of one grant or of all that a promotion has.

const refuse = (fault: Fault) => new Refusal(409, fault);

export const withdrawal = () =>
  ({
    status: 'refused',
    ...because(grantFault('delivery.canceled')),
    canceledAt: new Date().toISOString(),
  }) as const;

/** Takes a pending grant out of the outbox, unless it has been tried since it was read. */
export async function takeBack(
  db: Db,
  { id, reference, inDoubt }: GrantRow,
  values: Partial<GrantRow>,
) {
  const [isOnItsWay] = await withdraw(db, [reference]);
  const same = updateGrants(db)
    .set(values)
    .where((eb) => eb.and({ id, inDoubt, status: 'pending' }));
  if (isOnItsWay || (await same.executeTakeFirstOrThrow()).numUpdatedRows === 0n)
    throw refuse(grantFault('cancel.sending'));
}

/** A campaign takes its players with it. */
export async function markCanceled(db: Db, id: number) {
  const pending = grantsIn(db)
    .select(['id', 'reference'])
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }));
  const onTheirWay: string[] = [];
  for await (const page of pagesById(pending)) {
    const references = page.map(({ reference }) => reference);
    onTheirWay.push(...(await withdraw(db, references)));
  }
  const grants = updateGrants(db).where('canceledAt', 'is', null);
  await grants
    .set(withdrawal())
    .where((eb) => eb.and({ campaignId: id, status: 'pending' }))
    .where('reference', 'not in', ['', ...onTheirWay])
    .execute();
  const affected = grants.where((eb) => eb.or({ id, campaignId: id }));
  const canceledAt = new Date().toISOString();
  // Either way the player has nothing now, so there is nothing left to settle.
  const reason = grantFault('delivery.canceledUnknown');
  await affected
    .set({ status: 'refused', ...because(reason), canceledAt })
    .where('status', '=', 'unknown')
    .execute();
  await affected.set({ canceledAt }).where('status', '<>', 'refused').execute();
  // An earlier "Cancel all" may have failed at it.
  await updateGrants(db)
    .set({ cancelState: 'canceled', cancelFault: null })
    .where((eb) => eb.or({ id, campaignId: id }))
    .where('cancelState', '=', 'failed')
    .execute();
}

/** Throws unless the provider confirms. It runs in no transaction. */
export async function cancelAtProvider(work: Work, grant: GrantRow, actor: string) {
  if (grant.canceledAt) return;
  // It may have arrived, and must not be sent again behind the cancel.
  if (grant.status === 'pending')
    await sideWrite(work.context, 'upkeep', (db) => takeBack(db, grant, { status: 'unknown' }));
  const { settings } = work.context;
  const operator = await operatorOf(work, grant);
  if (!operator) throw refuse(grantFault('cancel.noOperator'));
  await ADAPTERS[grant.kind].cancel?.({ settings, operator, grant, terms: termsOf(grant), actor });
}

export const explainCancel = (
  { refusal, fault }: OutboundError,
  { provider }: { provider: GrantKind },
) =>
  refusal
    ? refuse(grantFault('cancel.refused', { provider: KINDS[provider].label, cause: refusal }))
    : new Refusal(502, grantFault('cancel.unconfirmed', { cause: fault }));
