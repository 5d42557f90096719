import { Type } from 'typebox';
import { Role } from '../../../core/access';
import { asText, fold, type Values } from '../../../core/values';
import { SYSTEM, type Context, type Planning } from '../../context';
import { untyped, type Db } from '../../db/database';
import { defineOperation } from '../../engine/operation';
import { creating, planChanges, updating } from '../../engine/plan';
import { serverFault } from '../../faults';
import { findAccount } from '../../identity/accounts';
import { Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { oidcOf } from './provider';

/** A person is known by issuer and subject. An e-mail address can be anyone's. */
export async function findLinked(context: Context, db: Db, ssoSubject: string) {
  const found = await untyped(db)
    .selectFrom('users')
    .select('id')
    .where((eb) => eb.and({ ssoIssuer: oidcOf(context.settings).issuer, ssoSubject }))
    .executeTakeFirst();
  return found && findAccount(context, { id: Number(found.id) }, db);
}

const LONGEST_NAME = 25;

/** What the provider calls them, as far as a user name can hold it. */
export function nameIn({ preferred_username: login, email, name }: Values): string {
  const names = [login, email, name].map((each) =>
    asText(each)
      .replace(/@.*|[\p{C}\p{DI}]/gu, '')
      .trim(),
  );
  const chosen = names.find((each) => Array.from(each).length >= 2) ?? 'user';
  return Array.from(chosen).slice(0, LONGEST_NAME).join('').trim();
}

async function freeName({ context, db }: Planning, wanted: string) {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? `-${number}` : '';
    const username =
      Array.from(wanted)
        .slice(0, LONGEST_NAME - suffix.length)
        .join('') + suffix;
    const isTaken =
      fold(username) === SYSTEM.username || (await findAccount(context, { username }, db));
    if (!isTaken) return username;
  }
}

const address = inputOf({ email: Type.String({ format: 'email', maxLength: 254 }) });

function emailIn({ email, email_verified: isVerified }: Values) {
  try {
    return isVerified === false ? {} : address.check({ input: { email }, encoding: 'json' });
  } catch {
    // It is only shown, so one that is missing or odd keeps nobody out.
    return {};
  }
}

export default [
  defineOperation<string, { subject: string; claims: Values }>({
    name: 'users.first-sign-on',
    action: 'create',
    access: 'server',
    async plan(read, { subject, claims }) {
      // Two tabs may come back at once.
      if (await findLinked(read.context, read.db, subject)) return {};
      const username = await freeName(read, nameIn(claims));
      const user = { username, ...emailIn(claims), type: Role.User, ssoSubject: subject };
      return {
        changes: await planChanges(read, read.context.catalog.get('users'), [creating(user)]),
        reason: 'First single sign-on',
      };
    },
  }),

  // It has no route. Only the provider's answer to the user's own request leads here.
  defineOperation<string, { subject: string }>({
    name: 'profile.link-sign-on',
    action: 'link-sign-on',
    access: 'in-person',
    covers: ['users'],
    neverHeld: true,
    async plan(read, { subject }) {
      const { context, db, actor } = read;
      const other = await findLinked(context, db, subject);
      if (other && other.id !== actor.id)
        throw new Refusal(409, serverFault('signOn.taken', { name: other.username }));
      const link = updating(actor.id, {
        ssoSubject: subject,
        ssoIssuer: oidcOf(context.settings).issuer,
      });
      return { changes: await planChanges(read, context.catalog.get('users'), [link]) };
    },
  }),
];
