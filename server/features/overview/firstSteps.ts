import { sql, type Expression } from 'kysely';
import { RULES } from '../../../core/approvals';
import { saying, type Fault } from '../../../core/faults/fault';
import { RECORD_STEPS, type Step } from '../../../domain/overview';
import type { Work } from '../../context';
import type { Db } from '../../db/database';
import { lastBackupAt } from '../../db/lastBackup';
import { hasAcceptedMail, readMailAlert } from '../../outbound/mail';
import { rowsOf } from '../../store/query';
import { alarmFault } from '../alarms/faults';
import { floorWatcher } from '../floor/watchers';
import { setUpFault } from './faults';

// A step is done once it has been seen to work with the present settings. Only what is stored is
// read, and a later outage is the alarms' to report.

const hasRow = async (db: Db, from: Expression<unknown>) =>
  (await sql`select 1 from ${from} limit 1`.execute(db)).rows.length > 0;

export const hasSignedOn = (db: Db, issuer: string) =>
  hasRow(
    db,
    sql`sys_credentials join users on users.id = "userId"
      where "signedOnAt" is not null and "ssoIssuer" = ${issuer}`,
  );

/** A sign-on succeeds only for someone whose groups give a role. */
const holdsRole = async (db: Db) =>
  (await hasRow(db, sql`users__roles`)) ||
  hasRow(db, sql`sys_credentials where "signedOnAt" is not null`);

const onlySet = (why?: Fault) => ({ done: false, isSet: true as const, ...(why && saying(why)) });

async function gameStep({ context }: Work): Promise<Omit<Step, 'name'>> {
  const { gameUrl, platformKey } = context.settings;
  if (!gameUrl) return { done: false };
  if (!platformKey) return onlySet(setUpFault('setUp.noPlatformKey'));
  const floor = await floorWatcher(context).last();
  if (floor?.answeredBy === gameUrl) return { done: true };
  return onlySet((floor?.statusFailure ?? floor?.namesFailure)?.fault);
}

async function mailStep({ context, db }: Work): Promise<Omit<Step, 'name'>> {
  const { smtpUrl } = context.settings;
  if (!smtpUrl) return { done: false };
  if (await hasAcceptedMail(db, smtpUrl)) return { done: true };
  const alert = await readMailAlert(db);
  return onlySet(alert && alarmFault('alarm.mail', { cause: alert.cause }));
}

async function signOnStep({ context, db }: Work): Promise<Omit<Step, 'name'>> {
  const { oidc } = context.settings;
  if (!oidc) return { done: false };
  return (await hasSignedOn(db, oidc.issuer)) ? { done: true } : onlySet();
}

export async function firstSteps(work: Work): Promise<Step[]> {
  async function has(name: string, needed = 1) {
    const rows = rowsOf(work, work.context.catalog.get(name)).select('id').limit(needed);
    return (await rows.execute()).length === needed;
  }
  const steps: Step[] = [];
  for (const name of RECORD_STEPS) steps.push({ name, done: await has(name) });
  return [
    ...steps,
    // The first user comes with the install, and so do some roles.
    { name: 'users', done: await has('users', 2) },
    { name: 'game', ...(await gameStep(work)) },
    { name: 'mail', ...(await mailStep(work)) },
    { name: 'signOn', ...(await signOnStep(work)) },
    { name: 'roles', done: await holdsRole(work.db) },
    { name: 'rule', done: await has(RULES) },
    { name: 'backup', done: Boolean(await lastBackupAt(work.db)) },
  ];
}
