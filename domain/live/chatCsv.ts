import type { Values } from '../../core/values';
import { AUDIENCE_LABELS, SYSTEM_NAME } from './wire';

const FIELDS_BY_HEADING = {
  ID: 'id',
  'Date (UTC)': 'date',
  'Table ID': 'tableId',
  'Operator ID': 'partnerId',
  Operator: 'partnerName',
  Dealer: 'dealerName',
  'Player ID': 'playerId',
  UID: 'uid',
  Player: 'playerName',
  Blocked: 'chatBlock',
  Message: 'message',
  Audience: 'audience',
};

export const CHAT_CSV_HEADER = Object.keys(FIELDS_BY_HEADING);

export const shownPlayerName = ({ playerName, type = 'system' }: Values) =>
  playerName === SYSTEM_NAME && type === 'system' ? '' : playerName;

/** A Chat History row's cells, whichever side writes the file. */
export function chatCsvRow(row: Values): unknown[] {
  const audience = row.audience === 1 || row.audience === 2 ? AUDIENCE_LABELS[row.audience] : null;
  const shown: Values = { ...row, playerName: shownPlayerName(row), audience };
  return Object.values(FIELDS_BY_HEADING).map((name) => shown[name]);
}
