import type { Catalog } from '../../../core/catalog';
import { inEnglish } from '../../../core/faults/fault';
import { fileFault } from '../../../core/faults/files';
import { FileError } from '../../../core/files/FileError';
import type { Resource } from '../../../core/resource';
import type { Values } from '../../../core/values';
import { UpdateType } from '../../../domain/currencies/currency';
import type { Entry } from '../../../domain/currencies/entry';
import {
  isWritten,
  OUTCOMES,
  planAggregatorImport,
  planRatesImport,
  writableValues,
  type ImportPlanner,
  type ImportRow,
} from '../../../domain/currencies/planImport';
import { isMultiplier } from '../../../domain/currencies/rates';
import { readCurrencyFile } from '../../../domain/currencies/readCurrencyFile';
import type { Change, Planning } from '../../context';
import { readMeta, writeMeta } from '../../db/database';
import { defineOperation, writeAccess } from '../../engine/operation';
import { creating, planChanges, trusted, updating } from '../../engine/plan';
import { takingTextFile, textOfFile } from '../../http/textFile';
import { inTurns, mapPaced } from '../../pace';
import { validatorOf } from '../../store/input';
import { readAll } from '../../store/query';

const MAX_LISTED = 1000;

function summaryOf(rows: ImportRow[]) {
  const having = (outcome: string) => rows.filter((row) => row.outcome === outcome);
  return {
    message: 'Import completed',
    counts: Object.fromEntries(OUTCOMES.map((outcome) => [outcome, having(outcome).length])),
    skipped: having('skipped')
      .slice(0, MAX_LISTED)
      .map(({ line, code, note }) => ({ line, code, cause: note && inEnglish(note), fault: note })),
  };
}

/** What the entries would do to the list. A rejected one refuses them all. */
async function planImport(
  work: Planning,
  resource: Resource,
  planner: ImportPlanner,
  entries: Entry[],
): Promise<ImportRow[]> {
  const stored = await readAll(work, resource);
  const planning = planner({ resource, stored, validate: validatorOf(resource) }, entries);
  // The engine counts the changes, so this only asks whether they are still wanted.
  const rows = await inTurns(planning, { advance: () => work.progress.advance(0) });
  const [first, ...others] = rows.filter(({ outcome }) => outcome === 'rejected');
  if (!first?.note) return rows;
  const [cause, count] = [first.note, others.length];
  throw new FileError(count > 0 ? fileFault('file.andMore', { cause, count }) : cause, first.line);
}

/** The changes that write these rows, each with the values that `inputOf` takes from it. */
async function planRows(
  work: Planning,
  resource: Resource,
  rows: ImportRow[],
  inputOf: (after?: Values) => Values,
): Promise<Change[]> {
  const intents = await mapPaced(rows, ({ code, before, after, updated }) => {
    const input = { ...inputOf(after), ...(updated && { updated }) };
    return trusted(before ? updating(code, input) : creating(input));
  });
  const changes = await planChanges(work, resource, intents);

  // A map's iterator also visits what is added on the way, which dates each chain of multipliers.
  const dates = new Map<unknown, string>(
    rows.flatMap(({ code, updated }) => (updated ? [[code, updated]] : [])),
  );
  const followers = new Map<unknown, unknown[]>();
  for (const { before, after } of changes) {
    if (!after || !isMultiplier(after) || after.toEUR === before?.toEUR) continue;
    if (!followers.get(after.parentCode)?.push(after.code))
      followers.set(after.parentCode, [after.code]);
  }
  for (const [base, updated] of dates) {
    for (const code of followers.get(base) ?? []) dates.set(code, updated);
  }
  work.progress.expect(changes.length);
  return changes.map((change) => {
    const updated = dates.get(change.after?.code);
    return updated ? { ...change, after: { ...change.after, updated } } : change;
  });
}
/** `POST <list>/import`: the whole file as one change, or nothing. */
const importing = (resource: Resource, planner: ImportPlanner) =>
  defineOperation({
    ...takingTextFile(resource.title, `Import ${resource.title} from XML, JSON, CSV or .xlsx`),
    name: `${resource.name}.import`,
    action: 'import',
    access: writeAccess(resource, 'create', 'edit'),
    http: `POST ${resource.wire.path}/import`,
    prepare: async (read, file) =>
      inTurns(readCurrencyFile(await textOfFile(read, file)), read.progress),
    async plan(read, _, { entries }) {
      const rows = await planImport(read, resource, planner, entries);
      const changes = await planRows(read, resource, rows.filter(isWritten), (after) =>
        writableValues(resource, after),
      );
      return { changes, answer: () => summaryOf(rows) };
    },
  });

export const LATEST_DAY = 'rates day';

/** Instances take turns, and the second finds nothing left to change. */
const refresh = defineOperation<string, { day: string; entries: Entry[] }>({
  name: 'currencies.refresh',
  action: 'update',
  access: 'server',
  async plan(read, { day, entries }) {
    const { catalog, log } = read.context;
    const latest = (await readMeta(read.db, LATEST_DAY)) ?? day;
    if (day < latest) throw new Error(`The feed's rates of ${day} are older than those in use`);
    const resource = catalog.get('currencies');
    const rows = await planImport(read, resource, planRatesImport, entries);
    const fed = rows.filter(({ before }) => before?.updateType === UpdateType.Auto);
    const skipped = fed.flatMap(({ code, after }) => (after ? [] : code));
    if (skipped[0]) log.info({ day, skipped }, "some Auto rates are newer than the feed's");
    const taken = fed.filter(({ after }) => after);
    return {
      changes: await planRows(read, resource, taken, (after) => ({ toEUR: after?.toEUR })),
      reason: `Rates of ${day} from the feed`,
      write: ({ db }) => writeMeta(db, LATEST_DAY, day),
    };
  },
});

export default (catalog: Catalog) => [
  importing(catalog.get('currencies'), planRatesImport),
  importing(catalog.get('softswiss-currencies'), planAggregatorImport),
  refresh,
];
