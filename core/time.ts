export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Milliseconds since 1970 in ISO form, or null for no time. */
export function isoOf(time: number): string;
export function isoOf(time?: number | null): string | null;
export function isoOf(time?: number | null) {
  return time == null ? null : new Date(time).toISOString();
}

/** `2026-03-01 12:00:00`, of a time in ISO form. */
export const dayAndTime = (iso: string): string => iso.slice(0, 19).replace('T', ' ');
