import { keyIn, utcOf } from '../../../../core/loose';
import { asList, asText, isBlank, pick, type Values } from '../../../../core/values';
import type { FormKind, Terms } from '../../../../domain/grants/columns';
import { OUTCOMES } from '../../../../domain/grants/wire';
import { finding, notBrought } from '../findings';
import type { PulledGrant } from '../grants';
import type { Say } from '../lists';
import { asNumber, asStoredText, asWhole } from '../readRecord';

export const textIn = (value: unknown) => asStoredText(value) || undefined;
const timeIn = (value: unknown) => /^\d{4}-.+/.exec(utcOf(value))?.[0];
const typeIn = (value: unknown) => (value === 'variable' ? value : 'regular');
const namesIn = (value: unknown) =>
  asList(typeof value === 'string' ? value.split(/\s*,\s*/) : value).flatMap(
    (each) => textIn(keyIn(each, ['value', 'code', 'id', 'name'])) ?? [],
  );

type Readers = { [Term in keyof Terms]?: [field: string, read: (value: unknown) => Terms[Term]] };

interface Shape {
  /** The field by which the provider knows it. */
  reference: string;
  terms: Readers;
  /** Fields that Pitboss only shows as they came. */
  shown?: string[];
  /** Fields that are read below, or that Pitboss works out. The `token` is the operator's. */
  known: string;
}

const SPINS: Readers = {
  type: ['type', typeIn],
  count: ['count', asWhole],
  value: ['value', asNumber],
  start: ['startDate', timeIn],
  end: ['endDate', timeIn],
};

export const SHAPES: Record<FormKind, Shape> = {
  wazdan: {
    reference: 'txId',
    terms: {
      ...SPINS,
      playerId: ['playerId', textIn],
      currency: ['currency', (value) => textIn(value) ?? ''],
      stake: ['stake', asNumber],
      tableId: ['tableId', asWhole],
      game: ['gameId', textIn],
    },
    shown: ['ratio', 'campaignId', 'skinId', 'meta'],
    known: 'addDate',
  },
  campaign: {
    reference: 'code',
    terms: {
      ...SPINS,
      name: ['name', textIn],
      game: ['games', (value) => namesIn(value)[0]],
      currency: ['currencies', (value) => namesIn(value)[0] ?? ''],
      stake: ['coinSize', asNumber],
    },
    shown: ['games', 'currencies', 'playersCount'],
    known: '',
  },
  softswiss: {
    reference: 'issueId',
    terms: {
      playerId: ['userId', textIn],
      currency: ['currency', (value) => textIn(value) ?? ''],
      games: ['game', namesIn],
      count: ['freespinsQuantity', asWhole],
      betLevel: ['betLevel', asWhole],
      end: ['validUntil', timeIn],
      firstname: ['firstname', textIn],
      lastname: ['lastname', textIn],
      city: ['city', textIn],
    },
    known: 'token games',
  },
  altente: {
    reference: 'referenceId',
    terms: {
      playerId: ['playerId', textIn],
      currency: ['currencyCode', (value) => textIn(value) ?? ''],
      gameNumber: ['gameId', asWhole],
      stake: ['betAmount', asNumber],
      count: ['rounds', asWhole],
      end: ['expireBy', timeIn],
    },
    known: 'roundsLeft isCanceled',
  },
};

const OF_ALL = `id _id state operatorId operatorName delivery reason reasonFault canceled canCancel createdAt createdBy`;
const CANCELED = /^(deleted|cancell?ed)$/i;
const DELIVERED = /^(|active|finished|finishedNoPrize|upcoming|running|completed)$/i;

export function grantOf(
  kind: FormKind,
  source: string,
  raw: Values,
  say: Say,
): PulledGrant | undefined {
  const { reference: name, terms: readers, shown = [], known } = SHAPES[kind];
  const [terms, used] = [
    {} as Values,
    new Set([name, ...shown, ...`${OF_ALL} ${known}`.split(' ')]),
  ];
  for (const [term, [field, read]] of Object.entries<[string, (value: unknown) => unknown]>(
    readers,
  )) {
    used.add(field);
    terms[term] = read(raw[field]);
    if (terms[term] === undefined && asList(raw[field]).length > 0)
      say(finding('left', 'The value cannot be stored', field));
  }
  for (const field of Object.keys(raw).filter((each) => !used.has(each) && !isBlank(raw[each])))
    say(finding('left', 'Pitboss has no such field', field));
  const operatorId = asWhole(raw.operatorId);
  if (operatorId === undefined) {
    say(notBrought('its operator is not known', 'operatorId'));
    return undefined;
  }

  const state = asText(raw.state);
  const isCanceled =
    CANCELED.test(state) || ['true', '1'].includes(asText(raw.isCanceled ?? raw.canceled));
  const isDelivered = raw.delivery
    ? raw.delivery === 'delivered'
    : isCanceled || DELIVERED.test(state);
  const isRefused = /^refused$/i.test(asText(raw.delivery ?? state));
  if (!isDelivered && !isRefused)
    say(
      finding(
        'converted',
        'It is not known to be delivered, so it is Unknown here, and is not sent',
        'state',
      ),
    );
  const listed = pick(
    raw,
    shown.filter((field) => !isBlank(raw[field])),
  );
  return {
    source,
    kind,
    // Two operators' campaigns may share a code.
    reference: kind === 'campaign' ? `campaign ${source}` : source,
    code: kind === 'campaign' ? (textIn(raw.code) ?? null) : null,
    terms: { currency: '', ...terms, operatorId, ...(Object.keys(listed)[0] && { listed }) },
    status: isDelivered ? 'delivered' : isRefused ? 'refused' : 'unknown',
    outcome: OUTCOMES.find((outcome) => outcome === state && outcome !== 'active') ?? null,
    roundsLeft: asWhole(raw.roundsLeft) ?? null,
    isCanceled: isCanceled && state !== 'canceled',
    createdAt: timeIn(raw.addDate ?? raw.createdAt),
  };
}
