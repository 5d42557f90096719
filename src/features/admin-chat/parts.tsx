import { Alert, Box } from '@mui/material';
import { useTranslate } from 'react-admin';
import { asIso } from '../../../core/moments';
import { dayAndTime } from '../../../core/time';
import { asText } from '../../../core/values';
import { catalog } from '../../../resources/catalog';
import type { TableCounts } from '../../api/calls/chat';
import { byLabel, joined, useSearchedOptions } from '../../crud/useOptions';

/** `2026-03-01 12:00:00` in UTC. What is no time stays as it came. */
export function utcText(value: unknown): string {
  const moment = Date.parse(asIso(asText(value)));
  if (Number.isNaN(moment)) return asText(value);
  return dayAndTime(new Date(moment).toISOString());
}

export const utcClock = (value: unknown) => utcText(value).replace(/^\d{4}-\d\d-\d\d /, '');

export const utcDay = (value: unknown) => /^\d{4}-\d\d-\d\d/.exec(utcText(value))?.[0];

export const CHAT_POLL_MS = 10_000;

const NAMED = new Map([
  ['red', '#e5484d'],
  ['yellow', '#f5c518'],
  ['green', '#00c853'],
  ['blue', '#3b82f6'],
  ['white', '#ffffff'],
]);

/** What to paint for a message's colour, if it is one. */
export const paintOf = (color: string): string | undefined =>
  NAMED.get(color) ?? (/^#([\da-f]{3}){1,2}$/i.test(color) ? color : undefined);

/** Outlined, so that white shows on white. */
export const Swatch = ({ paint }: { paint?: string }) => (
  <Box
    component="span"
    style={{ backgroundColor: paint }}
    sx={{
      display: 'inline-block',
      width: 12,
      height: 12,
      mr: 0.75,
      verticalAlign: -1,
      borderRadius: '50%',
      border: 1,
      borderColor: 'text.disabled',
    }}
  />
);

/** Why a chat did not load, and how old whatever is still on screen is. */
export function PollAlert({ failure, updatedAt }: { failure?: string; updatedAt: number }) {
  const translate = useTranslate();
  if (failure === undefined) return null;
  return updatedAt > 0 ? (
    <Alert severity="warning">
      {translate('chat.stale', { time: utcClock(updatedAt), reason: failure })}
    </Alert>
  ) : (
    <Alert severity="error">{translate('chat.failed', { reason: failure })}</Alert>
  );
}

const MAX_SHOWN = 300;

export type TableOptions = ReturnType<typeof useTableOptions>;

/** What both pickers offer. Where the list of tables is missing or goes on, the polled chats stand in. */
export function useTableOptions(chats: TableCounts[] = []) {
  const listed = useSearchedOptions(catalog.get('tables'), []);
  const polled = chats.map(({ tableId, name }) => ({
    value: tableId,
    label: name || String(tableId),
    hint: String(tableId),
  }));
  const isWhole = listed.options.length > 0 && !listed.total;
  const options = isWhole ? listed.options : joined(polled, listed.options).sort(byLabel);
  return { ...listed, options, maxShown: MAX_SHOWN };
}
