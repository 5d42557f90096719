import { asText } from '../../../core/values';
import { credentialsOf } from '../../identity/credentials';
import { endMailAlert, readMailAlert } from '../../outbound/mail';
import { findByKeys } from '../../store/query';
import { alarmFault } from '../alarms/faults';
import { lasting, type Watch } from '../alarms/trouble';

const signIns: Watch = {
  kinds: ['sign-in'],
  everyMs: 2000,
  async find(work, threshold) {
    const alerts = await work.db.selectFrom('sys_alerts').selectAll().orderBy('at').execute();
    const ids = alerts.map(({ userId }) => userId);
    const users = await findByKeys(work, 'users', ids, ['id', 'username']);
    return alerts.map(({ userId, at, address, failures }) => {
      const user = asText(users.get(userId)?.username);
      return {
        ...lasting('sign-in', Date.parse(at), threshold),
        subject: `${userId}`,
        fault: alarmFault('alarm.signIn', { user, address, failures }),
      };
    });
  },
  acknowledged:
    (subject) =>
    async ({ db }) => {
      await db.deleteFrom('sys_alerts').where('userId', '=', Number(subject)).execute();
      await credentialsOf(db, Number(subject)).set({ failures: 0 }).execute();
    },
};

/** The subject of a failure that trying the mail server again says nothing about. */
const ONE_MAIL = 'one mail';

const mail: Watch = {
  kinds: ['mail'],
  everyMs: 2000,
  async find({ context, db }, threshold) {
    const alert = await readMailAlert(db);
    if (!alert) return [];
    const subject = alert.refused || !context.settings.smtpUrl ? ONE_MAIL : 'server';
    const fault = alarmFault('alarm.mail', { cause: alert.cause });
    return [{ ...lasting('mail', Date.parse(alert.at), threshold), subject, fault }];
  },
  acknowledged: (subject) => (subject === ONE_MAIL ? ({ db }) => endMailAlert(db) : undefined),
};

export default [signIns, mail];
