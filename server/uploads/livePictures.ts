import { asText } from '../../core/values';
import type { Change, Work } from '../context';
import { untyped, type Db } from '../db/database';
import type { TableSpec } from '../db/tableSpec';
import { mayNameFiles, recordsHolding } from './lookup';

// The storage keeps every blob, for undo. So what may be served is decided here.

/** Pictures that were uploaded ahead of their record, and that its form must show meanwhile. */
export const UNSAVED_PICTURES: TableSpec = {
  name: 'unsaved_pictures',
  columns: { path: 'text', expiresAt: 'integer' },
  primaryKey: ['path'],
};

const UNSAVED_MS = 60 * 60_000;
const PICTURES = /pictures\/[\da-f]{64}\.[a-z]{3}/g;

const picturesIn = (records: unknown) => asText(records).match(PICTURES) ?? [];

export async function showUntilSaved(db: Db, path: string): Promise<void> {
  const [table, expiresAt] = [UNSAVED_PICTURES.name, Date.now() + UNSAVED_MS];
  await untyped(db).deleteFrom(table).where('expiresAt', '<', Date.now()).execute();
  await untyped(db)
    .insertInto(table)
    .values({ path, expiresAt })
    .onConflict((conflict) => conflict.column('path').doUpdateSet({ expiresAt }))
    .execute();
}

/** From here on these records decide, so a picture that leaves them is gone at once. */
export async function markSaved({ db }: Work, changes: Change[]): Promise<void> {
  for (const path of new Set(picturesIn(changes.map(({ before, after }) => [before, after])))) {
    await untyped(db).deleteFrom(UNSAVED_PICTURES.name).where('path', '=', path).execute();
  }
}

/** Makes the test of whether a picture is in use. */
export function livePictures(work: Work, auditHead: () => Promise<number>) {
  async function readNamed() {
    const named = new Set<string>();
    for (const resource of mayNameFiles(work).filter(({ menu }) => menu)) {
      const records = await recordsHolding(work, resource, 'pictures/');
      for (const path of picturesIn(records)) named.add(path);
    }
    return named;
  }
  // No record changes without an audit entry, on any instance.
  let known: { head: number; named: Promise<Set<string>> } | undefined;

  return async (path: string): Promise<boolean> => {
    const unsaved = await untyped(work.db)
      .selectFrom(UNSAVED_PICTURES.name)
      .select('path')
      .where('path', '=', path)
      .where('expiresAt', '>', Date.now())
      .executeTakeFirst();
    if (unsaved) return true;
    const head = await auditHead();
    if (known?.head !== head) {
      known = { head, named: readNamed() };
      known.named.catch(() => (known = undefined));
    }
    return (await known.named).has(path);
  };
}
