import { asText } from '../../../core/values';
import { serverNow } from '../../api/serverClock';

export const HOUR_MS = 60 * 60 * 1000;

export const hoursAgo = (hours: number) => new Date(serverNow() - hours * HOUR_MS).toISOString();

/** Takes seconds or milliseconds since 1970, or ISO, which is UTC unless it names a zone. */
function momentOf(text: string): number {
  if (/^\d{10}(\d{3})?$/.test(text)) return Number(text.padEnd(13, '0'));
  const iso = text.replace(/^(\d{4}-\d\d-\d\d) /, '$1T');
  return Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso);
}

/** `2026-03-01 12:00:00` in UTC. What is no time stays as it came. */
export function utcText(value: unknown): string {
  const moment = momentOf(asText(value));
  if (Number.isNaN(moment)) return asText(value);
  return new Date(moment).toISOString().slice(0, 19).replace('T', ' ');
}

export const utcClock = (value: unknown) => utcText(value).replace(/^\d{4}-\d\d-\d\d /, '');

export const utcDay = (value: unknown) => /^\d{4}-\d\d-\d\d/.exec(utcText(value))?.[0];
