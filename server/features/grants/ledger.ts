import { sql, type Kysely, type SqlBool } from 'kysely';
import { inEnglish, plain, type Fault } from '../../../core/faults/fault';
import { valueFault } from '../../../core/faults/validation';
import { DAY_MS, isoOf } from '../../../core/time';
import { asText, isBlank } from '../../../core/values';
import type { CancelState } from '../../../domain/campaigns/wire';
import type { GrantKind, Terms } from '../../../domain/grants/columns';
import { grantFault } from '../../../domain/grants/faults';
import { asSpreadsheetNumber } from '../../../domain/grants/readGrant';
import { identityOf } from '../../../domain/grants/totals';
import type { Delivery, OUTCOMES } from '../../../domain/grants/wire';
import type { Work } from '../../context';
import type { Db } from '../../db/database';
import {
  FLAG,
  holding,
  INTEGER,
  JSON_TEXT,
  orNull,
  TEXT,
  type RowOf,
  type TableSpec,
} from '../../db/tableSpec';
import { digestOf } from '../../digest';
import { fieldError, Refusal } from '../../refusal';

const COLUMNS = {
  id: INTEGER,
  /** Ours, and sent to the provider. */
  reference: TEXT,
  kind: holding<GrantKind>('text'),
  operatorId: INTEGER,
  playerId: orNull(TEXT),
  terms: JSON_TEXT,
  /** Equal for grants that give one player the same thing. */
  identity: TEXT,
  /** Its identity once a spreadsheet has changed the player's id, where that would. */
  mangled: orNull(TEXT),
  /** A pending one is in the outbox, unless it waits for its campaign. */
  status: holding<Delivery>('text'),
  reason: orNull(TEXT),
  /** The same as JSON of a fault. Write both with `because`. */
  reasonFault: orNull(TEXT),
  /** 1 once a try may have reached the provider without an answer. */
  inDoubt: FLAG,
  /** Of a Tom Horn player: the row of Tom Horn's own campaign. */
  campaignId: orNull(INTEGER),
  /** The record of `/campaigns` that it is charged to. To tell the two apart, that is a promotion here. */
  promotionId: orNull(INTEGER),
  /** In plain digits, at the rate of the moment at which it was granted here. */
  costEUR: orNull(TEXT),
  /** 1 if it was pulled without a date, so that `createdAt` is only the pull's. */
  isUndated: orNull(FLAG),
  /** Once its promotion's "Cancel all" has taken it on, and as JSON of a fault what hinders that. */
  cancelState: holding<CancelState | null>('text'),
  cancelFault: orNull(TEXT),
  /** The provider's own name for a campaign. */
  code: orNull(TEXT),
  /** From the game back end. */
  outcome: holding<(typeof OUTCOMES)[number] | null>('text'),
  roundsLeft: orNull(INTEGER),
  canceledAt: orNull(TEXT),
  createdAt: TEXT,
  createdBy: TEXT,
  /** The call that stored it, and as JSON the id of its row there. */
  batch: TEXT,
  rowId: orNull(JSON_TEXT),
};

export type GrantRow = RowOf<typeof COLUMNS>;

/** It has no reference to operators, because the ledger outlives them. */
export const GRANTS: TableSpec = {
  name: 'grants',
  columns: COLUMNS,
  primaryKey: ['id'],
  unique: [['reference']],
  indexes: [
    ['status', 'createdAt'],
    ['kind', 'id'],
    ['playerId'],
    ['identity'],
    ['mangled'],
    ['batch', 'status'],
    ['campaignId'],
    ['promotionId', 'id'],
    // A budget is summed from this alone.
    ['promotionId', 'canceledAt', 'outcome', 'status', 'costEUR'],
  ],
};

type Reason = Pick<GrantRow, 'reason' | 'reasonFault'>;

export const because = (fault: Fault | null): Reason => ({
  reason: fault && inEnglish(fault),
  reasonFault: fault && JSON.stringify(fault),
});

/** An earlier release wrote only the words, and may have written them over a fault's. */
export function reasonOf({ reason, reasonFault }: Partial<Reason>): Fault {
  const fault = reasonFault ? (JSON.parse(reasonFault) as Fault) : undefined;
  return fault && inEnglish(fault) === reason ? fault : plain(reason ?? '');
}

export const ledger = (db: Db) => db as unknown as Kysely<{ grants: GrantRow }>;

export const grantsIn = (db: Db) => ledger(db).selectFrom('grants');
export type Grants = ReturnType<typeof grantsIn>;
export const updateGrants = (db: Db) => ledger(db).updateTable('grants');

/** The grants that exist for the actor. Only chips are for a table: the others' games are a provider's. */
export function ownGrants({ context, db, actor: { scope } }: Work) {
  let rows = grantsIn(db);
  if (scope.operator) rows = rows.where('operatorId', 'in', [0, ...scope.operator.map(Number)]);
  if (!scope.table) return rows;
  const [game, tables] = [
    context.database.member(sql.ref('terms'), 'game'),
    scope.table.map(String),
  ];
  return rows.where((eb) => eb('kind', '<>', 'chips').or(game, 'in', ['', ...tables]));
}

export const grantByReference = (db: Db, reference: string) =>
  grantsIn(db).selectAll().where('reference', '=', reference).executeTakeFirst();

export async function lastGrantId(db: Db): Promise<number> {
  const last = grantsIn(db).select((eb) => eb.fn.max('id').as('id'));
  return (await last.executeTakeFirst())?.id ?? 0;
}

/** `listed` is what else the old back end showed of a pulled grant. */
export const termsOf = ({ terms }: Pick<GrantRow, 'terms'>) =>
  JSON.parse(terms) as Terms & { listed?: object };

export const LEAST_MS = DAY_MS;

export function identityIn(kind: GrantKind, terms: Terms): string {
  const digest = digestOf([kind, identityOf(terms), kind === 'campaign' ? terms.name : null]);
  // A slice of the text would keep the whole of it in memory.
  return Buffer.from(digest, 'hex').toString('hex', 0, 16);
}

export function mangledIdentityIn(kind: GrantKind, terms: Terms): string | null {
  const playerId = terms.playerId && asSpreadsheetNumber(terms.playerId);
  return playerId === terms.playerId ? null : identityIn(kind, { ...terms, playerId });
}

/** Chips too are stored with their `end`. */
export const hasNotExpired = ({ context }: Work) =>
  sql<SqlBool>`${context.database.member(sql.ref('terms'), 'end')} > ${new Date().toISOString()}`;

/** The grants that a new one is compared with: not expired, under a day old, or still open. */
export const isCurrent = (work: Work) =>
  sql<SqlBool>`("createdAt" >= ${isoOf(Date.now() - LEAST_MS)}
    or status not in ('delivered', 'refused') or ${hasNotExpired(work)})`;

type Wanted = Partial<
  Pick<GrantRow, 'id' | 'kind' | 'reference' | 'code' | 'operatorId' | 'playerId'>
>;

export async function findGrant(work: Work, wanted: Wanted): Promise<GrantRow> {
  const isPossible = Object.values(wanted).every((value) =>
    typeof value === 'number' ? Number.isSafeInteger(value) : !value?.includes('\0'),
  );
  const query = ownGrants(work).where((eb) => eb.and(wanted));
  const [grant, another] = isPossible ? await query.selectAll().limit(2).execute() : [];
  const missing = wanted.kind === 'campaign' ? 'campaign.missing' : 'grant.missing';
  if (!grant) throw new Refusal(404, grantFault(missing));
  if (another) throw new Refusal(409, grantFault('campaign.ambiguous'));
  return grant;
}

/** Codes are the provider's, so a pending campaign has none and two operators may share one. */
export function findCampaign(work: Work, id: unknown, codeField: string, code: unknown) {
  if (isBlank(id) && isBlank(code))
    throw fieldError({ [codeField]: valueFault('required', 'Campaign') });
  return findGrant(work, {
    kind: 'campaign',
    ...(!isBlank(id) && { id: Number(id) }),
    ...(!isBlank(code) && { code: asText(code) }),
  });
}
