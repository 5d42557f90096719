import { createHmac } from 'node:crypto';
import { DAY_MS } from '../../core/time';
import type { Values } from '../../core/values';
import { ALREADY_SAVED } from '../../core/wire';
import type { Actor } from '../context';
import type { Db } from '../db/database';
import { digestOf } from '../digest';
import { serverFault } from '../faults';
import { jsonPieces } from '../jsonPieces';
import { giveWay } from '../pace';
import { Refusal } from '../refusal';
import type { SecretKey } from '../secretKey';
import type { SubmitOptions } from '../submitOptions';

export const KEY_KEPT_MS = DAY_MS;

/** What makes a call a repeat of another. */
export interface CallKey {
  id: string;
  requestHash: string;
}

/** A repeat may know a newer version of its record, so that does not count. */
export async function keyOfCall(
  actor: Actor,
  input: Values,
  { idempotency }: SubmitOptions,
): Promise<CallKey | undefined> {
  if (!idempotency) return undefined;
  const { key, route } = idempotency;
  // Keyed by what is not stored, so that the hash gives away no password in the input.
  const hash = createHmac('sha256', key);
  for (const piece of jsonPieces({ ...input, ifMatch: undefined })) {
    hash.update(piece);
    await giveWay();
  }
  return {
    id: digestOf([actor.token?.id ?? actor.id, ...route, key]),
    requestHash: hash.digest('hex'),
  };
}

export function needSameCall(key: CallKey, requestHash: string | undefined): void {
  if (key.requestHash === requestHash) return;
  throw new Refusal(409, serverFault('change.alreadySaved'), {
    code: ALREADY_SAVED,
  });
}

export async function earlierAnswer(db: Db, secretKey: SecretKey, key: CallKey | undefined) {
  if (!key) return undefined;
  const earlier = await db
    .selectFrom('sys_idempotency')
    .selectAll()
    .where('id', '=', key.id)
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
  if (!earlier) return undefined;
  needSameCall(key, earlier.requestHash);
  // A rotation leaves the commands' own file as it is.
  if (earlier.answer !== null && secretKey.opens(earlier.answer))
    return { answer: JSON.parse(secretKey.decrypt(earlier.answer)) as unknown };
  throw new Refusal(409, serverFault('change.shownOnce'), {
    code: ALREADY_SAVED,
  });
}

export async function keepAnswer(
  db: Db,
  secretKey: SecretKey,
  key: CallKey | undefined,
  answer: unknown,
): Promise<void> {
  if (!key) return;
  const text = answer === undefined ? null : secretKey.encrypt(JSON.stringify(answer));
  const row = { ...key, answer: text, expiresAt: Date.now() + KEY_KEPT_MS };
  await db
    .insertInto('sys_idempotency')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export async function forgetAnswer(db: Db, key: CallKey | undefined): Promise<void> {
  if (key) await db.deleteFrom('sys_idempotency').where('id', '=', key.id).execute();
}
