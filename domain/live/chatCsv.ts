import type { Values } from '../../core/values';
import { AUDIENCE_LABELS, SYSTEM_NAME } from './wire';

export const CHAT_CSV_HEADER = [
  'ID',
  'Date (UTC)',
  'Table ID',
  'Operator ID',
  'Operator',
  'Dealer',
  'Player ID',
  'UID',
  'Player',
  'Blocked',
  'Message',
  'Audience',
];

export const shownPlayerName = ({ playerName, type = 'system' }: Values) =>
  playerName === SYSTEM_NAME && type === 'system' ? '' : playerName;

/** A Chat History row's cells, whichever side writes the file. */
export const chatCsvRow = (row: Values): unknown[] => [
  row.id,
  row.date,
  row.tableId,
  row.partnerId,
  row.partnerName,
  row.dealerName,
  row.playerId,
  row.uid,
  shownPlayerName(row),
  row.chatBlock,
  row.message,
  row.audience === 1 || row.audience === 2 ? AUDIENCE_LABELS[row.audience] : null,
];
