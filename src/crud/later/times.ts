import { DAY_MS } from '../../../core/time';

/** With its weekday and the zone's name, as the viewer's own clock will show it. */
export const localTime = (time: string, locale: string) =>
  new Date(time).toLocaleString(locale === 'en' ? 'en-GB' : locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });

/** From the next Friday midnight until Sunday midnight, in UTC. */
export function nextWeekend(now: number) {
  const today = Math.floor(now / DAY_MS) * DAY_MS;
  const saturday = today + (6 - new Date(now).getUTCDay() || 7) * DAY_MS;
  const iso = (time: number) => new Date(time).toISOString();
  return { runAt: iso(saturday), revertAt: iso(saturday + 2 * DAY_MS) };
}
