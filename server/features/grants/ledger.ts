import type { Kysely } from 'kysely';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import type { Delivery, OUTCOMES } from '../../../domain/grants/wire';
import type { ColumnType, Db } from '../../db/database';
import type { TableSpec } from '../../db/tableSpec';

export interface GrantRow {
  id: number;
  /** Ours, and sent to the provider. */
  reference: string;
  kind: GrantKind;
  operatorId: number;
  playerId: string | null;
  /** JSON. */
  terms: string;
  /** Equal for grants that give one player the same thing. */
  identity: string;
  /** Its identity once a spreadsheet has changed the player's id, where that would. */
  mangled: string | null;
  /** `sending` is stored before the call goes out, so a crash cannot hide that it may have. */
  status: Delivery | 'sending';
  reason: string | null;
  attempts: number;
  /** 1 once a try may have reached the provider without an answer. */
  inDoubt: number;
  /** When a pending grant's turn is, or a sending one counts as lost. Null while it waits for its campaign. */
  dueAt: number | null;
  campaignId: number | null;
  /** The provider's own name for a campaign. */
  code: string | null;
  /** From the game back end. */
  outcome: (typeof OUTCOMES)[number] | null;
  roundsLeft: number | null;
  canceledAt: string | null;
  createdAt: string;
  createdBy: string;
  /** The call that stored it, and as JSON the id of its row there. */
  batch: string;
  rowId: string | null;
}

/** It has no reference to operators, because the ledger outlives them. */
export const GRANTS: TableSpec = {
  name: 'grants',
  columns: {
    id: 'integer',
    reference: 'text',
    kind: 'text',
    operatorId: 'integer',
    playerId: 'text',
    terms: 'json',
    identity: 'text',
    mangled: 'text',
    status: 'text',
    reason: 'text',
    attempts: 'integer',
    inDoubt: 'boolean',
    dueAt: 'integer',
    campaignId: 'integer',
    code: 'text',
    outcome: 'text',
    roundsLeft: 'integer',
    canceledAt: 'text',
    createdAt: 'text',
    createdBy: 'text',
    batch: 'text',
    rowId: 'json',
  } satisfies Record<keyof GrantRow, ColumnType>,
  primaryKey: ['id'],
  unique: [['reference']],
  indexes: [
    ['status', 'kind', 'operatorId', 'dueAt', 'id'],
    ['status', 'createdAt'],
    ['kind', 'id'],
    ['playerId'],
    ['identity'],
    ['mangled'],
    ['batch', 'status'],
    ['campaignId'],
  ],
};

export const ledger = (db: Db) => db as unknown as Kysely<{ grants: GrantRow }>;

export const termsOf = ({ terms }: Pick<GrantRow, 'terms'>) => JSON.parse(terms) as Terms;

export const deliveryOf = ({ status }: Pick<GrantRow, 'status'>): Delivery =>
  status === 'sending' ? 'pending' : status;
