import { createHmac } from 'node:crypto';
import type { Fault } from '../../../../core/faults/fault';
import { asText, valueAt, type Values } from '../../../../core/values';
import type { Terms } from '../../../../domain/grants/columns';
import type { Settings } from '../../../settings';
import type { GrantRow } from '../ledger';

export interface Errand {
  settings: Settings;
  operator: Values;
  grant: GrantRow;
  terms: Terms;
  /** Who asks: the granter, or whoever cancels. */
  actor: string;
  /** Of the campaign that the grant belongs to. */
  campaignCode?: string | null;
}

export type TermFault = [term: keyof Terms, fault: Fault];

/** One provider's protocol. Its calls throw an `OutboundError` unless the provider confirms. */
export interface Adapter {
  /** Whether a grant that may already have arrived can be sent again. */
  repeatIsSafe: boolean;
  /** The operator's fields that it needs, by path, with their labels. The first is the address. */
  needs: Record<string, string>;
  /** Whether it goes through the game back end. Without terms: whether all of its grants do. */
  needsGame?(terms?: Terms): boolean;
  /** What the provider is known to refuse, by the term at fault. */
  faults?(terms: Terms): TermFault[];
  /** Gives the provider's code for a campaign. */
  send(errand: Errand): Promise<string | undefined>;
  cancel?(errand: Errand): Promise<unknown>;
}

export const settingAt = (operator: Values, path: string): string =>
  asText(valueAt(operator, path));

export const addressAt = (operator: Values, path: string) =>
  settingAt(operator, path).replace(/\/+$/, '');

export const hmac = (key: string, text: string) =>
  createHmac('sha256', key).update(text).digest('hex');
