import type { Values } from '../../../core/values';
import type { FormKind, Terms } from '../../../domain/grants/columns';
import type { LedgerFields, LedgerGrant } from '../../../domain/grants/wire';
import { reasonOf, termsOf, type GrantRow } from './ledger';
import { canCancel } from './state';

export type Listed = GrantRow & {
  state: string;
  operatorName: string | null;
  playersCount?: number;
};

const ledgerFields = (grant: Listed): LedgerFields => ({
  id: grant.id,
  operatorId: grant.operatorId,
  operatorName: grant.operatorName,
  delivery: grant.status,
  reason: grant.reason,
  reasonFault: grant.reason ? reasonOf(grant) : undefined,
  state: grant.state,
  canceled: grant.canceledAt !== null || grant.outcome === 'canceled',
  canCancel: canCancel(grant),
  createdAt: grant.createdAt,
  createdBy: grant.createdBy,
});

export const asLedgerGrant = (grant: Listed): LedgerGrant => ({
  ...ledgerFields(grant),
  kind: grant.kind,
  reference: grant.reference,
  terms: termsOf(grant),
});

const SHAPES: Record<FormKind, (grant: Listed, terms: Terms) => Values> = {
  wazdan: (grant, terms) => ({
    addDate: grant.createdAt,
    startDate: terms.start,
    endDate: terms.end,
    type: terms.type,
    currency: terms.currency,
    count: terms.count ?? null,
    stake: terms.stake ?? null,
    value: terms.value ?? null,
    tableId: terms.tableId,
    gameId: terms.game,
    playerId: terms.playerId,
    txId: grant.reference,
    // Only Wazdan itself knows these.
    ratio: null,
    campaignId: null,
    skinId: null,
    meta: null,
  }),
  campaign: (grant, terms) => ({
    code: grant.code,
    name: terms.name,
    games: [terms.game],
    coinSize: terms.stake ?? null,
    playersCount: grant.playersCount ?? 0,
    startDate: terms.start,
    endDate: terms.end,
    currencies: [terms.currency],
    type: terms.type ?? 'regular',
    count: terms.count ?? null,
    value: terms.value ?? null,
  }),
  softswiss: (grant, { games, currency, betLevel, firstname, lastname, city, ...terms }) => ({
    issueId: grant.reference,
    // The issue's id is enough to cancel it here, and the operator's token stays secret.
    token: null,
    game: games?.join(', '),
    games,
    currency,
    validUntil: terms.end,
    betLevel,
    freespinsQuantity: terms.count,
    userId: terms.playerId,
    firstname,
    lastname,
    city,
  }),
  altente: (grant, terms) => ({
    referenceId: grant.reference,
    playerId: terms.playerId,
    rounds: terms.count,
    roundsLeft: grant.roundsLeft ?? terms.count,
    currencyCode: terms.currency,
    betAmount: terms.stake,
    gameId: terms.gameNumber,
    expireBy: terms.end,
    isCanceled: ledgerFields(grant).canceled,
  }),
};

/** A grant as its provider's list shows it. */
export const asProviderRecord = (kind: FormKind, grant: Listed): Values => ({
  ...ledgerFields(grant),
  ...SHAPES[kind](grant, termsOf(grant)),
});
