import type { Fault } from '../core/faults/fault';
import { STALE_MS } from './currencies/currency';

export const ALARMS = 'alarms';

/** Each kind's name, and for how long its trouble must last by default. */
export const ALARM_KINDS = {
  engine: { label: 'Game back end', seconds: 20 },
  aggregator: { label: 'Aggregator', seconds: 30 },
  stuck: { label: 'Stuck round', seconds: 180 },
  croupier: { label: 'No dealer', seconds: 120 },
  mismatch: { label: 'Not as ordered', seconds: 60 },
  grants: { label: 'Grants', seconds: 600 },
  rates: { label: 'Stale rates', seconds: STALE_MS / 1000 },
  mail: { label: 'E-mail', seconds: 0 },
  disk: { label: 'Disk', seconds: 0 },
  harm: { label: 'Harm flag', seconds: 0 },
  'sign-in': { label: 'Failed sign-ins', seconds: 0 },
  channel: { label: 'Channel', seconds: 60 },
} as const;

export type AlarmKind = keyof typeof ALARM_KINDS;

export const ALARM_LABELS = Object.fromEntries(
  Object.entries(ALARM_KINDS).map(([kind, { label }]) => [kind, label]),
) as Record<AlarmKind, string>;

export const ALARM_STATES = ['open', 'acknowledged', 'cleared'] as const;
export type AlarmState = (typeof ALARM_STATES)[number];

export interface Alarm {
  id: number;
  kind: AlarmKind;
  state: AlarmState;
  tableId: number | null;
  /** The console's page where it is mended, if there is one. */
  page: string | null;
  message: string;
  fault: Fault;
  /** When the trouble began. This and the other times are in ISO form. */
  since: string;
  raisedAt: string;
  acknowledgedAt: string | null;
  acknowledgedBy: string | null;
  note: string | null;
  clearedAt: string | null;
  canAcknowledge: boolean;
}
