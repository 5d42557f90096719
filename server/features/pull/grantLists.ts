import { keyIn, utcOf } from '../../../core/loose';
import { asList, asText, isBlank, pick, type Values } from '../../../core/values';
import { KINDS, type FormKind, type Terms } from '../../../domain/grants/columns';
import { OUTCOMES } from '../../../domain/grants/wire';
import { COMMAND_LINE } from '../../context';
import { planningOn } from '../../engine/planning';
import { countsOf } from '../../engine/walk';
import { grantsIn } from '../grants/ledger';
import { finding, notBrought } from './findings';
import { planGrants, type PulledGrant } from './grants';
import { GRANT_LISTS, newList, type List, type Pull, type RecordList, type Say } from './lists';
import { PULL_GRANTS, type Outcome } from './operations';
import { asNumber, asStoredText, asWhole } from './readRecord';
import { collect } from './source/collect';
import { idIn, sourcesOf } from './source/records';
import { notingIn, submit, take } from './writing';

const textIn = (value: unknown) => asStoredText(value) || undefined;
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

const SHAPES: Record<FormKind, Shape> = {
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

function grantOf(kind: FormKind, source: string, raw: Values, say: Say): PulledGrant | undefined {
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

export interface GrantList extends List {
  kind: FormKind;
  /** By source, the operators under whose secrets a campaign is listed. */
  owners: Map<string, Set<string>>;
}

/** A campaign does not name its operator. The list's filter by secret shows whose it is. */
export async function readGrantLists(pull: Pull, lists: RecordList[]): Promise<GrantList[]> {
  const operators = sourcesOf(lists, 'operators');
  const bySecret = new Map<unknown, string>(
    operators.flatMap(({ source, raw }) =>
      /"[^"]+":"[^"]/.test(asText(raw.tomHornSettings)) && raw.secret ? [[raw.secret, source]] : [],
    ),
  );
  const byId = operators.map(({ source }) => ({ operatorId: source }));
  const parts = {
    wazdan: byId,
    altente: byId,
    softswiss: [],
    campaign: [...bySecret.keys()].map((secret) => ({ secret })),
  };
  const read: GrantList[] = [];
  for (const [name, kind] of Object.entries(GRANT_LISTS)) {
    if (pull.skip?.includes(name)) continue;
    const list: GrantList = { ...newList(pull.stage.listOf(name, true)), kind, owners: new Map() };
    const keyName = SHAPES[kind].reference;
    await collect(pull, list, {
      path: KINDS[kind].path,
      keyName,
      parts: parts[kind],
      alwaysInParts: true,
      mayLack: true,
      sourceOf(raw, part) {
        const source = (kind === 'campaign' && idIn(raw)) || textIn(raw[keyName]);
        const owner = bySecret.get(part?.secret);
        if (source && owner)
          list.owners.set(source, (list.owners.get(source) ?? new Set<string>()).add(owner));
        return source;
      },
    });
    read.push(list);
  }
  return read;
}

const AT_A_TIME = 500;

export async function bringGrants(pull: Pull, list: GrantList): Promise<void> {
  const [{ context }, { staged, kind }] = [pull, list];
  const read = planningOn(context, context.database.reader, COMMAND_LINE);
  async function rehearse(grants: PulledGrant[]): Promise<Outcome> {
    const { plan, ...rest } = await planGrants(read, grants);
    return { ...countsOf([...(plan.event?.items ?? [])]), ...rest };
  }
  let done = 0;
  for (const batch of staged.batches(AT_A_TIME)) {
    const grants = batch.flatMap(({ source, raw }) => {
      const [only, another] = list.owners.get(source) ?? [];
      const operatorId = raw.operatorId ?? (another ? undefined : only);
      return grantOf(kind, source, { ...raw, operatorId }, notingIn(pull, list, source)) ?? [];
    });
    take(
      pull,
      list,
      await (pull.dryRun ? rehearse(grants) : submit(pull, PULL_GRANTS, { grants })),
    );
    pull.teller.progress(`Bringing ${staged.name}`, (done += batch.length), staged.count);
  }
  const stored = grantsIn(read.db).select((eb) => eb.fn.countAll<number>().as('count'));
  const { count } = await stored.where('kind', '=', kind).executeTakeFirstOrThrow();
  list.here = count + (pull.dryRun ? list.created : 0);
}
