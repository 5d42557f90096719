import { sentences } from '../../../core/faults/fault';
import { alarmFault } from '../alarms/faults';
import { ACTIVE, alarmsIn } from '../alarms/store';
import { lasting, type Watch } from '../alarms/trouble';
import { GB, levelOf, outlookOf, type Outlook } from './storage';

export const inGb = (bytes: number) => Number((bytes / GB).toPrecision(3));

/** Days further off than this are not why it warns. */
const DAYS_WORTH_SAYING = 90;

export function faultOf({ kind, used, free, perDay: bytes, daysLeft }: Outlook) {
  const [perDay, days] = [inGb(bytes), Math.floor(daysLeft ?? Infinity)];
  if (free === null) return alarmFault('alarm.growing', { used: inGb(used), perDay });
  return sentences([
    alarmFault(kind === 'disk' ? 'alarm.disk' : 'alarm.database', { free: inGb(free) }),
    ...(days < DAYS_WORTH_SAYING ? [alarmFault('alarm.daysLeft', { perDay, days })] : []),
    alarmFault(kind === 'disk' ? 'alarm.diskAdvice' : 'alarm.databaseAdvice'),
  ]);
}

export default {
  kinds: ['disk'],
  everyMs: 5000,
  async find({ db }, threshold) {
    const outlook = await outlookOf(db);
    if (!outlook) return undefined;
    const active = alarmsIn(db).select('subject').where('state', 'in', ACTIVE);
    const standing = await active.where('kind', '=', 'disk').execute();
    // By its level, so that whoever has acknowledged a month's notice hears again in the last week.
    const subject = levelOf(outlook, (level) => standing.some((each) => each.subject === level));
    const { since = Date.now() } = outlook;
    return subject
      ? [{ ...lasting('disk', since, threshold), subject, fault: faultOf(outlook) }]
      : [];
  },
} satisfies Watch;
