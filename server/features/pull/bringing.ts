import { inEnglish } from '../../../core/faults/fault';
import { allFields } from '../../../core/fields';
import type { Resource } from '../../../core/resource';
import { asText, isObject, pick, sameValue, type Values } from '../../../core/values';
import { COMMAND_LINE, type Change } from '../../context';
import { DATABASE_REFUSALS } from '../../db/outages';
import { planningOn } from '../../engine/planning';
import { countsOf } from '../../engine/walk';
import { inBatches } from '../../pace';
import { readAll } from '../../store/query';
import { tableOf } from '../../store/storage';
import { finding, notBrought, quoted, type Found } from './findings';
import type { Pull, RecordList, Say, World } from './lists';
import { goneFrom } from './marks';
import type { Batch, Row } from './matching';
import { OBJECTIONS, PULL_PRUNE, PULL_RECORDS, type Outcome } from './operations';
import { placeRows } from './placing';
import { maskedSecrets, readRecord, refusedValues, refusedValuesOnce } from './readRecord';
import { pruneRows } from './removing';
import type { Staged } from './stage';
import { notingIn, submit, take } from './writing';

/** Each batch is one transaction, short enough that the running server's saves hardly wait. */
const [AT_A_TIME, OF_LARGE_TABLES] = [1000, 4000];

/** Takes staged records into the data, or in a dry run only works out what that would do. */
export function createBringer(pull: Pull) {
  const { context, firstRecords, dryRun, teller } = pull;
  const read = planningOn(context, context.database.reader, COMMAND_LINE);
  const referred = new Set(
    context.catalog.resources.flatMap(({ fields }) =>
      allFields(fields).map((each) => each.reference),
    ),
  );
  const isLarge = (resource: Resource) => context.tables.get(tableOf(resource))?.counted;
  const pretended: Change[] = [];
  /** In a dry run, the records here that a real one would mark or remove. */
  const claimed = new Set<string>();

  /** Keeps what later batches depend on: a record that others refer to, and a link or a place that is given up. */
  function pretend(changes: Change[]) {
    for (const change of changes) {
      const { resource, before, after } = change;
      const names = resource.fields.flatMap((field) =>
        allFields([field]).some((each) => each.reference ?? each.unique) ||
        resource.unique.includes(field)
          ? field.name
          : [],
      );
      if (referred.has(resource.name)) pretended.push(change);
      else if (before && names.some((name) => !sameValue(before[name], after?.[name])))
        pretended.push({
          ...change,
          before: pick(before, names),
          after: after && pick(after, names),
        });
    }
    return countsOf(changes);
  }

  const world: World = {
    ...read,
    async recordsOf(name) {
      const records = new Map((await readAll(read, name)).map((record) => [record.id, record]));
      for (const { before, after } of pretended.filter(({ resource }) => resource.name === name)) {
        if (after) records.set(after.id, after);
        else records.delete(before?.id);
      }
      return [...records.values()];
    },
  };

  /** Gives what makes a staged record into one that can be placed, and says what is wrong with it. */
  async function readerOf({ resource, adapters, sameBy }: RecordList) {
    const adapts = await Promise.all(adapters.map(async (adapter) => adapter(world)));
    return ({ source, raw }: Staged, say: Say): Row | [] => {
      const adapted = adapts.reduce<Values | undefined>(
        (each, adapt) => each && adapt(each, say, source),
        raw,
      );
      if (!adapted) return [];
      const { record, findings, unstored } = readRecord(resource, adapted);
      findings.forEach(say);
      const [masked] = maskedSecrets(resource, record);
      if (masked) {
        say(notBrought('the source hides its secret from this user', masked));
        return [];
      }
      const given = adapted.id ?? adapted._id ?? null;
      if (record.id === null && given !== null && !sameBy) {
        const matters = resource.key.name === 'id' && referred.has(resource.name);
        const text = `Pitboss cannot keep the id ${quoted(given)}, so it has another here`;
        say(finding(matters ? 'left' : 'converted', text, 'id'));
      }
      const refused = (isLarge(resource) ? refusedValuesOnce : refusedValues)(resource, record);
      refused.filter(({ field = '' }) => !unstored.includes(field)).forEach(say);
      return { source, record, unstored };
    };
  }

  const batchOf = (
    { resource, sameBy, highest }: RecordList,
    rows: Row[],
    isLast = true,
  ): Batch => ({
    resource: resource.name,
    rows,
    sameBy,
    highest,
    firstRecords,
    isLast,
    pretended,
  });
  const plan = (batch: Batch) => placeRows(read, batch, OBJECTIONS[batch.resource]);

  /** What only the database can refuse, such as a text that is too long for an index, is found by halving. */
  async function save(list: RecordList, batch: Batch): Promise<string[]> {
    let outcome: Outcome;
    try {
      if (dryRun) {
        const { removals, saves, adopted, found, waiting } = await plan(batch);
        for (const { before } of [...removals, ...adopted])
          claimed.add(`${batch.resource} ${asText(before?.id)}`);
        pretend(adopted.filter((change) => !saves.includes(change)));
        outcome = { ...pretend([...removals, ...saves]), found, waiting };
      } else outcome = await submit(pull, PULL_RECORDS, batch);
    } catch (error) {
      const [, fault] = DATABASE_REFUSALS[isObject(error) ? String(error.code) : ''] ?? [];
      const [first, second] = batch.rows;
      if (!fault || !first) throw error;
      if (!second) notingIn(pull, list, first.source)(notBrought(inEnglish(fault)));
      const waiting: string[] = [];
      for (const rows of second ? inBatches(batch.rows, Math.ceil(batch.rows.length / 2)) : [])
        waiting.push(...(await save(list, { ...batch, rows })));
      return waiting;
    }
    take(pull, list, outcome);
    return outcome.waiting ?? [];
  }

  const changesIn = ({ created, updated, removed }: RecordList) => created + updated + removed;

  /** A record that was refused may have waited for another, so those are tried again while that helps. */
  async function bring(list: RecordList, again = false): Promise<void> {
    const { staged, resource } = list;
    const size = isLarge(resource) ? OF_LARGE_TABLES : AT_A_TIME;
    for (let [round, isLast] = [0, false]; ; round++) {
      const [rowOf, before] = [await readerOf(list), changesIn(list)];
      let [done, waiting] = [0, 0];
      for (const batch of staged.batches(size, again || round > 0)) {
        const rows = batch.flatMap((each) => rowOf(each, notingIn(pull, list, each.source)));
        for (const source of await save(list, batchOf(list, rows, isLast)))
          waiting += staged.putAside(source);
        if (!again && round === 0)
          teller.progress(`Bringing ${staged.name}`, (done += batch.length), staged.count);
      }
      // An empty list, too, leaves room for the source's ids.
      if (staged.count === 0 && !again) await save(list, batchOf(list, []));
      const hasHelped = changesIn(list) > before;
      if (waiting === 0 || (isLast && !hasHelped)) return;
      isLast = !hasHelped;
    }
  }

  const pruned = new Set<string>();

  /** Gives what stands in the way of the others. */
  async function prune(list: RecordList): Promise<Found[]> {
    const [resource, hindered] = [list.resource.name, [] as Found[]];
    // Its adapters say which records must stay.
    await readerOf(list);
    for await (const all of goneFrom(read, list)) {
      const sources = all.filter((source) => !pruned.has(`${resource} ${source}`));
      const rehearsed = dryRun && (await pruneRows(read, { resource, sources, pretended }));
      for (const source of rehearsed ? rehearsed.unmarked : []) pruned.add(`${resource} ${source}`);
      const { removed, found } = rehearsed
        ? { ...rehearsed, ...pretend(rehearsed.removals) }
        : await submit(pull, PULL_PRUNE, { resource, sources });
      for (const each of found) {
        if (each.kind === 'removed') list.staged.note(each, true);
        else hindered.push(each);
      }
      teller.progress(`Removing ${resource}`, (list.removed += removed));
    }
    return hindered;
  }

  const isClaimed = ({ name }: Resource, { id }: Values) => claimed.has(`${name} ${asText(id)}`);
  return { read, readerOf, batchOf, plan, bring, prune, isClaimed };
}

export type Bringer = ReturnType<typeof createBringer>;
