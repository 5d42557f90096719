import type { Resource } from '../../../core/resource';
import type { Change, Planning, Work } from '../../context';
import { storedValues } from '../../engine/plan';
import { refuseIfInUse } from '../../engine/references';
import { Refusal } from '../../refusal';
import { columnOf, readRecords, rowsOf } from '../../store/query';
import { finding, nameOf, type Found } from './findings';
import { findMarks } from './marks';

/** Those of the removals that nothing stands in the way of, and what does of the others. */
export async function removable(
  work: Work,
  resource: Resource,
  wanted: Change[],
  pretended: Change[] = [],
  review?: (removals: Change[]) => Promise<unknown> | undefined,
) {
  const [removals, hindered] = [[] as Change[], new Map<Change, string>()];
  const alongside = pretended.filter((each) => each.resource !== resource);
  async function sift(some: Change[]): Promise<void> {
    const [first, second] = some;
    if (!first) return;
    try {
      await review?.(some);
      await refuseIfInUse(work, resource, [...some, ...alongside]);
      removals.push(...some);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!second) return void hindered.set(first, error.message);
      await sift(some.slice(0, some.length >> 1));
      await sift(some.slice(some.length >> 1));
    }
  }
  await sift(wanted);
  return { removals, hindered };
}

export interface Gone {
  resource: string;
  /** Of pulled records that the source no longer has. At most some hundreds. */
  sources: string[];
  pretended?: Change[];
}

/** Decides which of them can be removed. A hook may refuse one, but takes nothing else with it. */
export async function pruneRows(read: Planning, { resource: name, sources, pretended }: Gone) {
  const resource = read.context.catalog.get(name);
  const marks = [...(await findMarks(read, resource, 'source', sources)).values()];
  marks.sort((a, b) => a.id - b.id);
  const ids = [0, ...marks.map(({ id }) => id)];
  const rows = rowsOf(read, resource).where(columnOf(resource, 'id'), 'in', ids);
  const wanted = (await readRecords(read, resource, rows)).map((record): Change => {
    const before = storedValues(resource, record);
    return { resource, before, after: null, given: {}, checked: true };
  });
  const { removals, hindered } = await removable(read, resource, wanted, pretended, (some) =>
    read.context.hooksOf(resource).review?.(read, some, []),
  );
  const causes = new Map([...hindered].map(([{ before }, cause]) => [before?.id, cause]));
  const removed = new Map(removals.map(({ before }) => [before?.id, before ?? {}]));
  const found = marks.flatMap(({ source, id }): Found | [] => {
    const record = removed.get(id);
    if (record) return { ...finding('removed', nameOf(resource, record)), source };
    const text = `The source no longer has it, but it stays: ${causes.get(id)}`;
    return causes.has(id) ? { ...finding('onlyHere', text), source } : [];
  });
  const unmarked = marks.filter(({ id }) => !causes.has(id)).map(({ source }) => source);
  return { resource, removals, unmarked, found };
}
