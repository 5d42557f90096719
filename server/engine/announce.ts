import type { Resource } from '../../core/resource';
import { asList, asText, type Key, type Values } from '../../core/values';
import type { Change, Work } from '../context';
import { afterCommit } from '../db/afterCommit';
import { noteGatherer, SCOPE_KINDS, type Note } from '../news';

/**
 * Has open screens told of a change, once it is committed. The engine does so for every record of
 * a resource. A feature does it for what it writes in tables of its own.
 */
export function announce(work: Pick<Work, 'context' | 'db'>, resource: string, notes: Note[]) {
  if (notes.length > 0) afterCommit(work.db, () => work.context.news.tell(resource, notes));
}

function noteOf({ key, scope }: Resource, record: Values): Note {
  const note: Note = { key: asText(record[key.name]) };
  for (const kind of SCOPE_KINDS)
    if (scope[kind]) note[kind] = asList(record[scope[kind].name]) as Key[];
  return note;
}

/** Takes a plan's batches, and announces them as one. */
export function announcer(work: Work) {
  const gathered = new Map<Resource, ReturnType<typeof noteGatherer>>();
  return {
    add(changes: Change[]) {
      for (const { resource, before, after } of changes) {
        const gatherer = gathered.get(resource) ?? noteGatherer();
        gathered.set(resource, gatherer);
        // Both, since a record can leave someone's tables.
        for (const record of [before, after]) if (record) gatherer.add(noteOf(resource, record));
      }
    },
    end() {
      for (const [{ name }, gatherer] of gathered) announce(work, name, gatherer.done());
    },
  };
}
