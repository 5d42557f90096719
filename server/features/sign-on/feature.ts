import type { FastifyRequest } from 'fastify';
import { Type } from 'typebox';
import { objectIn } from '../../../core/json';
import { isoOf } from '../../../core/time';
import { SIGN_ON_PATH, type SignOnStart } from '../../../core/wire';
import { SERVER, type Context, type Feature } from '../../context';
import { sideWrite } from '../../engine/sideWrite';
import { serverFault } from '../../faults';
import { readBody } from '../../http/body';
import { actorOf } from '../../http/guard';
import { recordAccountEvent } from '../../identity/accountEvents';
import { findAccount, SIGN_ON_MS } from '../../identity/accounts';
import { countAttempt } from '../../identity/attempts';
import { checkPassword } from '../../identity/proveIdentity';
import { rolesOf } from '../../identity/rights';
import { forgetSignOn, originOf, startSession } from '../../identity/sessions';
import { fieldError, Refusal } from '../../refusal';
import { inputOf } from '../../store/input';
import { Password, publicRoute, sourceOf } from '../accounts/signInRoutes';
import { findLinked, nameIn } from './operations';
import { beginSignOn, finishSignOn, oidcOf, type Checks, type Person } from './provider';

/** The browser keeps it, encrypted, while it is at the provider. So any instance can finish it. */
interface Pending extends Checks {
  purpose: 'sign-on';
  expiresAt: number;
  /** The sign-in whose user is to be linked. */
  linking?: string;
}

const PENDING_MS = 15 * 60_000;

const redirectUri = (context: Context) => context.publicUrl() + SIGN_ON_PATH;

async function start(context: Context, linking?: string): Promise<SignOnStart> {
  const { url, checks } = await beginSignOn(
    context.settings,
    redirectUri(context),
    Boolean(linking),
  );
  const pending: Pending = {
    ...checks,
    purpose: 'sign-on',
    expiresAt: Date.now() + PENDING_MS,
    linking,
  };
  return { url, pending: context.secretKey.encrypt(JSON.stringify(pending)) };
}

function readPending({ secretKey }: Context, sent: string): Pending {
  try {
    const text = secretKey.decrypt(sent);
    // What is not encrypted comes back as it is, and anyone could have written that.
    const pending = text === sent ? undefined : (objectIn(text) as Pending | undefined);
    if (pending?.purpose === 'sign-on' && pending.expiresAt > Date.now()) return pending;
  } catch {
    // It was altered, which is no different from one that has lapsed.
  }
  throw new Refusal(400, serverFault('signOn.lapsed'));
}

/** Refuses someone whose groups give no role, and takes away what their earlier groups gave. */
async function needRoles(context: Context, request: FastifyRequest, person: Person) {
  const { subject, claims, groups, hasTooMany } = person;
  const roles = groups ? await rolesOf(context.database.reader, null, groups) : [];
  if (roles[0]) return roles.map(({ name }) => name);

  const claim = oidcOf(context.settings).groupsClaim;
  const missing = hasTooMany
    ? serverFault('signOn.tooManyGroups')
    : serverFault('signOn.groupsLeftOut', { claim });
  await sideWrite(context, 'sign-in', async (db) => {
    const account = await findLinked(context, db, subject);
    if (account) await forgetSignOn(db, account.id);
    // An Admin needs these to mend it.
    const cause = groups ? 'No group gives a role' : 'Groups left out';
    const details = { cause, name: nameIn(claims), subject, groups: groups?.slice(0, 200) };
    await recordAccountEvent(db, {
      actor: account,
      action: 'sign-in-failed',
      address: request.ip,
      details,
    });
  });
  throw new Refusal(403, groups ? serverFault('signOn.noGroup') : missing);
}

async function signIn(context: Context, request: FastifyRequest, person: Person, roles: string[]) {
  const { subject, claims, groups } = person;
  if (!(await findLinked(context, context.database.reader, subject)))
    await context.submit({ ...SERVER, address: request.ip }, 'users.first-sign-on', {
      subject,
      claims,
    });

  return sideWrite(context, 'sign-in', async (db) => {
    const actor = await findLinked(context, db, subject);
    if (!actor || actor.disabled) throw new Refusal(403, serverFault('signIn.disabled'));
    const now = Date.now();
    const said = {
      ssoGroups: JSON.stringify(groups),
      signedOnAt: now,
      lastSignIn: isoOf(now),
    };
    await db
      .insertInto('sys_credentials')
      .values({ userId: actor.id, mustChange: 0, ...said })
      .onConflict((conflict) => conflict.column('userId').doUpdateSet(said))
      .execute();
    const details = { singleSignOn: true, roles };
    await recordAccountEvent(db, { ...sourceOf(request), actor, action: 'sign-in', details });
    const origin = { ...originOf(request), endsAt: now + SIGN_ON_MS };
    return { ...(await startSession(db, actor.id, origin)), username: actor.username };
  });
}

async function link(context: Context, request: FastifyRequest, sessionId: string, subject: string) {
  const sessions = context.database.reader.selectFrom('sys_sessions').select('userId');
  const session = await sessions.where('id', '=', sessionId).executeTakeFirst();
  const actor = session && (await findAccount(context, { id: session.userId }));
  if (!actor) throw new Refusal(400, serverFault('signOn.lapsed'));
  await context.submit({ actor, via: 'console', address: request.ip }, 'profile.link-sign-on', {
    subject,
  });
  return { linked: true };
}

const nothing = inputOf({});
const confirmation = inputOf({ password: Password('Current password') });
const ending = inputOf({
  pending: Type.String({ maxLength: 2000, description: 'From the start.' }),
  query: Type.String({ maxLength: 12_000, description: 'What the provider added to the address.' }),
});

export default {
  routes(api, context) {
    api.post('/sign-on/start', publicRoute('Begin a single sign-on', nothing.schema), () =>
      start(context),
    );

    const linking = publicRoute('Begin to link your user to single sign-on', confirmation.schema);
    const config = { ...linking.config, access: 'in-person' } as const;
    // With a borrowed sign-in alone, someone could give themselves a lasting way in.
    api.post('/sign-on/link', { ...linking, config }, async (request) => {
      const { password } = confirmation.check(await readBody(request));
      const { username, sessionId } = actorOf(request);
      if (!(await checkPassword(context, request.ip, username, password)))
        throw fieldError({ password: serverFault('signIn.wrongPassword') });
      return start(context, sessionId);
    });

    api.post('/sign-on/finish', publicRoute('Finish either', ending.schema), async (request) => {
      const sent = ending.check(await readBody(request));
      const attempt = await countAttempt(context, 'address', request.ip);
      const pending = readPending(context, sent.pending);
      const answer = Object.assign(new URL(redirectUri(context)), { search: sent.query });
      const person = await finishSignOn(context.settings, answer, pending);
      await attempt.refund();
      const roles = await needRoles(context, request, person);
      return pending.linking
        ? link(context, request, pending.linking, person.subject)
        : signIn(context, request, person, roles);
    });
  },
} satisfies Feature;
