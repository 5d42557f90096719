import { asText } from '../../../core/values';
import { credentialsOf } from '../../identity/credentials';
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

export default [signIns];
