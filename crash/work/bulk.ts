import { isDeepStrictEqual } from 'node:util';
import type { AuditEntry } from '../../core/audit/wire';
import { FAMILY_DEFAULTS, type Limit } from '../../domain/limits/limit';
import { nameOf, type Call, type Page } from '../api';
import { needSame } from '../expect';
import { addOperator, addTables, range, untilKilled, type Floor, type Workload } from './workload';

const TABLES = range(14, 1);
const CURRENCIES = range(15, 10).map((number) => `C${number}`);
const LIMIT_TYPES = range(10);
/** Three of the engine's batches. */
const SIZE = TABLES.length * CURRENCIES.length * LIMIT_TYPES.length;

const SETTINGS = [10_000, 20_000].map((max) => ({
  ...FAMILY_DEFAULTS.roulette,
  table: { min: 1, max },
}));

/** Which of `SETTINGS` all the target's limits have, or null if it has no limits. */
type State = number | null;

interface Bulk extends Call {
  before: State;
  after: State;
}

/** Fills, overwrites and empties one operator's limits, and undoes that. */
export async function bulk({ api, audit, tally, random }: Floor): Promise<Workload> {
  await addTables(api, TABLES);
  for (const code of CURRENCIES) await api.json('/currencies', { code, fullName: code, toEUR: 1 });
  const { id: source } = await addOperator(api, 'Source');
  const { id: target } = await addOperator(api, 'Target');
  for (const [limitType, settings] of SETTINGS.entries()) {
    const slot = { partnerId: source, tableId: TABLES[0], currency: 'EUR', limitType };
    await api.json('/limits', { ...slot, settings });
  }
  let [touched, lastDone]: [Bulk[], Bulk?] = [[]];

  async function nextBulk(): Promise<Bulk> {
    const before = lastDone?.after ?? null;
    const call = { tag: api.newTag(), before, method: 'POST' } as const;
    if (lastDone && random.oneIn(3)) {
      const { items } = await api.json<Page<AuditEntry>>('/audit?resource=limits&limit=1');
      needSame('The newest audit entry of limits', items[0]?.reason, lastDone.tag);
      const path = `/audit/${items[0]?.id}/undo`;
      return { ...call, kind: 'bulk: undo', path, after: lastDone.before };
    }
    if (before !== null && random.oneIn(2)) {
      const body = { partnerId: [target] };
      return { ...call, kind: 'bulk: remove all', path: '/limits/delete-all', body, after: null };
    }
    const after = before === 0 ? 1 : 0;
    const body = {
      fromOperator: source,
      fromTables: [TABLES[0]],
      fromCurrencies: ['EUR'],
      fromLimitTypes: [after],
      toOperators: [target],
      toTables: TABLES,
      toCurrencies: CURRENCIES,
      toLimitTypes: LIMIT_TYPES,
      rewriteExisting: true,
    };
    const kind = before === null ? 'bulk: copy' : 'bulk: overwrite';
    return { ...call, kind, path: '/limits/copy', body, after };
  }

  /** Through the platform's list, whose paging does not depend on the kept counts. */
  async function readLimits() {
    const limits: Limit[] = [];
    for (let after: number | null = 0; after !== null;) {
      const page: { items: Limit[]; next: number | null } = await api.json(
        `/platform/v1/limits?limit=1000&after=${after}`,
      );
      limits.push(...page.items);
      after = page.next;
    }
    return limits;
  }

  async function needLimits(state: State, story: string) {
    const limits = await readLimits();
    const own = limits.filter(({ partnerId }) => partnerId === target);
    const having = (wanted: object) =>
      own.filter(({ settings }) => isDeepStrictEqual(settings, wanted)).length;
    needSame(
      `The target's limits ${story}`,
      { all: own.length, bySettings: SETTINGS.map(having) },
      {
        all: state === null ? 0 : SIZE,
        bySettings: SETTINGS.map((_, index) => (index === state ? SIZE : 0)),
      },
    );
    needSame(`The count of limits ${story}`, await api.count('/limits'), limits.length);
    for (const [field, value] of [
      ['partnerId', target],
      ['tableId', random.pick(TABLES)],
      ['currency', random.pick(CURRENCIES)],
      ['limitType', random.pick(LIMIT_TYPES)],
    ] as const) {
      needSame(
        `The count of limits with ${field} ${value} ${story}`,
        await api.count('/limits', `${field}=${value}`),
        limits.filter((limit) => limit[field] === value).length,
      );
    }
  }

  return {
    // The pause leaves the other writers some time in which no bulk change holds the audit.
    work: () => [
      untilKilled(random, 400, async () => {
        const call = await nextBulk();
        await api.send(call).finally(() => call.isSent && touched.push(call));
        lastDone = call;
      }),
    ],
    async check() {
      for (const call of touched) {
        const [entry] = audit.of(call);
        if (!call.answer && !entry) continue;
        if (!call.answer) tally.call(call.kind, 'of those, done');
        lastDone = call;
        audit.needEntry(call, SIZE);
        const items = await api.count(`/audit/${entry?.id}/items`);
        needSame(`The audit's records of ${nameOf(call)}`, items, SIZE);
        // Its key was stored with it, so this changes nothing.
        await api.needSameAnswer(call);
        const { created, updated, removed } = call.answer ?? {};
        const changed = Number(created) + Number(updated) + Number(removed);
        needSame(`The limits that ${nameOf(call)} says it changed`, changed, SIZE);
      }
      const story = touched.map((call) => `${nameOf(call)} with ${audit.of(call).length} entries`);
      await needLimits(lastDone?.after ?? null, `after ${story.join(', ') || 'no bulk change'}`);
      touched = [];
    },
  };
}
