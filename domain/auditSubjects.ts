import { REQUESTS, RULES } from '../core/approvals';
import { AUDIT_PAGE } from '../core/audit/wire';
import type { Catalog } from '../core/catalog';
import type { Fault } from '../core/faults/fault';
import { plainDigits } from '../core/numbers';
import { SHARED_FILTERS } from '../core/preferences';
import { CAMPAIGNS_PAGE, GRANT_COSTS } from './campaigns/wire';
import { EVIDENCE } from './evidence/wire';
import { KINDS, type Terms } from './grants/columns';
import { amountLabel } from './limits/amounts';
import { limitTypeName } from './limits/limit';

export interface Subject {
  label: string;
  /** Whoever may open one of these may see its entries. */
  pages: readonly string[];
}

/** All that an audit entry can be about, by its `resource`. */
export const subjectsOf = (catalog: Catalog): Map<string, Subject> =>
  new Map<string, Subject>([
    ...catalog.resources.map(
      ({ name, title }) => [name, { label: title, pages: catalog.pagesReading(name) }] as const,
    ),
    ...Object.entries(KINDS).map(([kind, { label, page }]): [string, Subject] => [
      `${kind}-grants`,
      { label: `${label} ${kind === 'campaign' ? 'campaigns' : 'grants'}`, pages: [page] },
    ]),
    [GRANT_COSTS, { label: 'Monthly report', pages: [CAMPAIGNS_PAGE] }],
    ['aggregators', { label: 'Aggregators', pages: ['/aggregator'] }],
    ['admin-chat', { label: 'Admin Chat', pages: ['/admin-chat'] }],
    ['chat-queue', { label: 'Chat queue', pages: ['/admin-chat'] }],
    ['alarms', { label: 'Alarms', pages: ['/alarm-thresholds'] }],
    ['handover-notes', { label: 'Handover notes', pages: ['/overview'] }],
    ['chat-flags', { label: 'Chat Flags', pages: ['/admin-chat'] }],
    [EVIDENCE, { label: 'Evidence packs', pages: ['/logs'] }],
    ['blanked-entries', { label: 'Blanked audit entries', pages: ['/players'] }],
    ['players', { label: 'Players', pages: ['/players'] }],
    ['access-review', { label: 'Access Review', pages: ['/access-review'] }],
    [REQUESTS, { label: 'Requests', pages: [`/${RULES}`] }],
    [SHARED_FILTERS, { label: 'Shared filters', pages: ['/roles'] }],
    ['audit', { label: 'Audit Log', pages: [AUDIT_PAGE] }],
  ]);

/** What a resource's declaration does not say about how its records read. */
export interface Reading {
  /** The fields that name a record which has no name of its own. */
  namedBy?: readonly string[];
  /** By field: a number's name. */
  numberNames?: Partial<Record<string, (value: number) => string>>;
  /** An amount inside JSON: its label, and the path of the row that holds it. */
  amountAt?: (path: string) => { label: Fault; row?: string } | undefined;
  /** The paths that are not worth a line. */
  hidden?: RegExp;
}

const WITH_AMOUNTS: Reading = {
  amountAt(path) {
    const [, row, amount] = /^(?:(.+)\.)?settings\.([^.]+\.[^.]+)(?:\.value)?$/.exec(path) ?? [];
    return amount ? { label: amountLabel(amount), row } : undefined;
  },
  hidden: /(^|\.)settings\.[^.]+\.\d+\.position$/,
};

export const READINGS: Partial<Record<string, Reading>> = {
  limits: {
    ...WITH_AMOUNTS,
    namedBy: ['partnerId', 'tableId', 'currency', 'limitType'],
    numberNames: { limitType: limitTypeName },
  },
  'limits-templates': WITH_AMOUNTS,
  'partners-settings': { namedBy: ['partnerId', 'gameType'] },
  'alarm-thresholds': { namedBy: ['kind', 'gameType'] },
  'approval-rules': { namedBy: ['page', 'verbs'] },
  'help-folders': { namedBy: ['gameFolder', 'type'] },
  translations: { namedBy: ['termId', 'languageId'] },
  'help-texts': { namedBy: ['folderId', 'languageId'] },
  'chat-blocks': { namedBy: ['partnerId', 'playerId'] },
};

/** What the details of a command and the terms of a grant are called. */
export const DETAIL_LABELS: Partial<Record<string, string>> = {
  tableId: 'Table ID',
  confirmed: 'Confirmed',
  error: 'Error',
  operation: 'Operation',
  runAt: 'Run at',
  revertAt: 'Revert at',
  tableIds: 'Tables',
  operatorId: 'Operator',
  playerId: 'Player ID',
  start: 'Start Date',
  end: 'End Date',
  betLevel: 'Bet level',
  spinValueEUR: 'Value per spin (EUR)',
  chargedTo: 'Charged to campaign',
  gameNumber: 'Game ID',
  minutes: 'Expires in minutes',
  firstname: 'First name',
  lastname: 'Last name',
  mentions: 'Mentions',
  auditEntries: 'Audit entries',
  role: 'Role',
  owner: 'Owner',
  roundId: 'Round ID',
  sha256: 'SHA-256',
  internal: 'With notes for staff',
  note: 'Note',
  kind: 'Kind',
  kinds: 'Kinds',
  secondFactor: 'Second factor',
  keys: 'Records',
  commands: 'Commands',
  cause: 'Cause',
  outcome: 'Outcome',
  format: 'Format',
  filter: 'Filter',
  rows: 'Rows',
  groups: 'Groups',
  delivery: 'Delivery',
  cancel: 'Cancel',
  tokenId: 'Token ID',
  expiresAt: 'Expires',
  singleSignOn: 'Single sign-on',
  subject: 'Sign-on subject',
  urls: 'URLs',
  unconfirmed: 'Not confirmed',
  backupMadeAt: 'Backup made',
  color: 'Colour',
  field: 'Field',
  searchedBy: 'Searched by',
  columns: 'Columns',
  startDate: 'Start Date',
  endDate: 'End Date',
  from: 'From',
  to: 'To',
};

/** A detail, or a field that declares too little, reads like this field of another resource. */
export const READ_LIKE: Partial<Record<string, [resource: string, path: string]>> = {
  operatorId: ['limits', 'partnerId'],
  'chat-blocks.partnerId': ['limits', 'partnerId'],
  tableIds: ['limits', 'tableId'],
  audience: ['chat-history', 'audience'],
  start: ['files', 'date'],
  end: ['files', 'date'],
  runAt: ['files', 'date'],
  revertAt: ['files', 'date'],
  expiresAt: ['files', 'date'],
  backupMadeAt: ['files', 'date'],
  kind: ['alarm-thresholds', 'kind'],
};

export function grantAmount({ count, stake, value, currency }: Partial<Terms>) {
  const amount = [count, value ?? stake].flatMap((each) => (each ? plainDigits(each) : []));
  // A count with a bet level in place of a stake must not read as an amount.
  const unit = count && amount.length === 1 ? `× (${currency})` : currency;
  return `${amount.join(' × ')} ${unit}`;
}

/** Names an item that is no record. A grant reads as "000417 · 50 × 2 EUR". */
export function eventName(resource: string | null, values: Partial<Terms> | null) {
  if (!resource?.endsWith('-grants') || !values?.currency) return undefined;
  return `${values.playerId ?? values.name} · ${grantAmount(values)}`;
}
