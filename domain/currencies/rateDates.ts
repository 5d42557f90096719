import { isFault, type Fault } from '../../core/faults/fault';
import { dateReader } from '../../core/files/dateReader';
import { FileError } from '../../core/files/FileError';
import { asText, type Values } from '../../core/values';
import { contentFault } from '../faults';

const readDate = dateReader();

/** A file's date as an ISO day, or as an ISO time if it has one. Unix times count too. */
export function readAsOf(text: string, line: number): string {
  const isUnix = /^\d{10}(\d{3})?$/.test(text);
  const date = isUnix ? new Date(Number(text.padEnd(13, '0'))) : readDate(text, 'start');
  if (isFault(date)) {
    throw new FileError(contentFault('rates.badDay', { value: text.slice(0, 40) }), line);
  }
  return date.toISOString().slice(0, isUnix || text.includes(':') ? undefined : 10);
}

/** Another back end may give Last Update in any form, or none. */
function storedTime({ updated }: Values = {}): string {
  const date = new Date(typeof updated === 'number' ? updated : asText(updated));
  return Number.isNaN(date.getTime()) ? '' : date.toISOString();
}

/** An export has no fractions of a second. */
const toSecond = (time: string) => time.slice(0, 19);

/** Why a rate of that date must not replace the stored one. A day is as new as any time in it. */
export function outdatedNote(asOf: string, stored?: Values): Fault | undefined {
  const since = storedTime(stored);
  if (toSecond(asOf) >= toSecond(since).slice(0, asOf.length)) return undefined;
  const shown = (time: string) =>
    time.slice(0, since.startsWith(asOf.slice(0, 10)) ? 19 : 10).replace('T', ' ');
  return contentFault('rates.outdated', { day: shown(asOf), stored: shown(since) });
}

/** The Last Update that a rate of that date gets. Without one, a moved rate gets the present. */
export function lastUpdateOf(asOf: string, isMoved: boolean, stored?: Values): string | undefined {
  const [time, since] = [new Date(asOf).toISOString(), storedTime(stored)];
  // A date to come would shut out every true one before it.
  if (Date.parse(time) > Date.now()) return undefined;
  // With the very time that is stored, this is a saved list in which someone edited the rate.
  return (isMoved ? toSecond(asOf) !== toSecond(since) : time > since) ? time : undefined;
}
