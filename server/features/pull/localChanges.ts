import { asText, sameValue } from '../../../core/values';
import { batchesOf } from '../../db/database';
import { itemReader } from '../../engine/audit/sharedValues';
import { countOf, pagesById } from '../../store/pages';
import { rowsOf } from '../../store/query';
import type { Bringer } from './bringing';
import { finding, nameOf, namingFields, type Found } from './findings';
import type { Pull, RecordList } from './lists';
import { findMarks, goneFrom, isUnmarked, PULL } from './marks';
import { isFirst } from './references';

interface Edit {
  key: string;
  /** The first entry that can be an edit since the pull. */
  since: number;
  entryId: number;
  actor: string;
  at: string;
}

/** By key, the last change to each of a resource's records that neither a pull nor the first start made. */
async function editsOf({ read: { db } }: Bringer, { resource }: RecordList) {
  const entries = db
    .selectFrom('sys_audit_entries')
    .select('id')
    .where('action', 'not in', [PULL, 'reveal', 'export', 'sign-in', 'sign-out', 'sign-in-failed'])
    .where((eb) => eb.or([eb('actorId', 'is not', null), eb('action', '<>', 'create')]));
  const last = db
    .selectFrom('sys_audit_items')
    .select((eb) => ['key', eb.fn.max('entryId').as('entryId')])
    .where('entryId', 'in', entries)
    .where('resource', '=', resource.name)
    .groupBy('key');
  const rows = await db
    .selectFrom(last.as('last'))
    .innerJoin('sys_audit_entries as entry', 'entry.id', 'last.entryId')
    .select(['last.key', 'last.entryId', 'entry.actor', 'entry.at'])
    .execute();
  return new Map(rows.map((edit) => [edit.key, edit]));
}

/** By source, the edits here of records that the pull may overwrite. */
async function editedSources(pull: Pull, bringer: Bringer, list: RecordList) {
  const [{ resource }, edits] = [list, await editsOf(bringer, list)];
  const keys = [...edits.keys()];
  const marks =
    resource.key.name === 'id'
      ? await findMarks(bringer.read, resource, 'id', keys.map(Number))
      : await findMarks(bringer.read, resource, 'source', keys);
  const edited = new Map<string, Edit>();
  for (const [key, edit] of edits) {
    const mark = marks.get(resource.key.name === 'id' ? Number(key) : key);
    if (mark && mark.entryId <= edit.entryId)
      edited.set(mark.source, { ...edit, since: mark.entryId });
    else if (!mark && pull.firstRecords[resource.name]) edited.set(key, { ...edit, since: 0 });
  }
  return edited;
}

/** By key, the fields that those edits have changed. */
async function editedFields({ read }: Bringer, { resource }: RecordList, edits: Edit[]) {
  const since = new Map(edits.map((edit) => [edit.key, edit.since]));
  const all = await read.db
    .selectFrom('sys_audit_items as item')
    .innerJoin('sys_audit_entries as entry', 'entry.id', 'item.entryId')
    .select(['item.entryId', 'item.resource', 'item.key', 'item.before', 'item.after'])
    .where('item.resource', '=', resource.name)
    .where('item.key', 'in', ['', ...since.keys()])
    .where('entry.action', '<>', PULL)
    .where((eb) => eb.or([eb('entry.actorId', 'is not', null), eb('entry.action', '<>', 'create')]))
    .execute();
  const later = all.filter(({ key, entryId }) => entryId >= (since.get(key) ?? 0));
  const fields = new Map(edits.map(({ key }) => [key, new Set<string>()]));
  for (const { key, before, after } of await itemReader(read)(later)) {
    for (const { name } of resource.fields)
      if (!sameValue(before?.[name], after?.[name])) fields.get(key ?? '')?.add(name);
  }
  return fields;
}

/** What was changed here and will be overwritten or removed. It is asked before anything is written. */
export async function changedHere(pull: Pull, bringer: Bringer, list: RecordList, prunes: boolean) {
  const edited = await editedSources(pull, bringer, list);
  const found: Found[] = [];
  if (edited.size === 0) return found;
  function say(source: string, what: string) {
    const { actor, at } = edited.get(source) ?? {};
    found.push({ ...finding('changedHere', `${actor} changed it at ${at}. ${what}`), source });
  }
  const rowOf = await bringer.readerOf(list);
  for (const sources of batchesOf(edited.keys())) {
    const rows = sources
      .flatMap((source) => list.staged.get(source) ?? [])
      .flatMap((each) => rowOf(each, () => {}));
    const saved = (await bringer.plan(bringer.batchOf(list, rows))).savedFields();
    const edits = [...saved.keys()].flatMap((source) => edited.get(source) ?? []);
    const fields = await editedFields(bringer, list, edits);
    for (const [source, names] of saved) {
      const lost = names?.filter((name) => fields.get(edited.get(source)?.key ?? '')?.has(name));
      if (!lost) say(source, 'It was removed, and comes back');
      else if (lost[0]) say(source, `It gets the source's ${lost.join(', ')}`);
    }
  }
  if (prunes) {
    for await (const gone of goneFrom(bringer.read, list))
      for (const source of gone) if (edited.has(source)) say(source, 'The source no longer has it');
  }
  return found;
}

/** Counts the records here, and notes those that are not the source's. */
export async function reconcile(
  pull: Pull,
  bringer: Bringer,
  list: RecordList,
  hasPruned: boolean,
) {
  const [{ read }, { resource, staged }] = [bringer, list];
  list.here =
    (await countOf(rowsOf(read, resource))) + (pull.dryRun ? list.created - list.removed : 0);

  const { key } = resource;
  const own = rowsOf(read, resource)
    .select([...new Set(['id', key.name, ...namingFields(resource).map(({ name }) => name)])])
    .where(isUnmarked(resource));
  for await (const page of pagesById(own)) {
    for (const record of page) {
      const [source, isNew] = [asText(record[key.name]), isFirst(pull, resource, record)];
      if (pull.dryRun && bringer.isClaimed(resource, record)) continue;
      staged.note({
        ...finding(
          'onlyHere',
          `${isNew ? 'It came with the install' : 'It was made here'} (${nameOf(resource, record)})`,
        ),
        source,
      });
    }
  }
  if (hasPruned || !list.isWhole) return;
  for await (const gone of goneFrom(bringer.read, list)) {
    const text = 'The source no longer has it. --prune removes it';
    for (const source of gone) staged.note({ ...finding('onlyHere', text), source });
  }
}
