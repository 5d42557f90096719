import { sql } from 'kysely';
import {
  insertRows,
  readMeta,
  untyped,
  writeMeta,
  type Database,
  type KeyIndex,
  type TextSearch,
} from './database';
import { searchIndexOf } from './tableSpec';

/** A few trigrams tell rows apart about as well as all, and the row itself has the last word. */
const MOST_TRIGRAMS = 12;

const newest = (most?: number) => (most ? sql` order by rowid desc limit ${sql.lit(most)}` : sql``);

export const SQLITE_SEARCH: TextSearch = {
  async sync(db, table, columns) {
    const name = searchIndexOf(table);
    if ((await readMeta(db, name)) === columns.join()) return;
    const [index, list] = [sql.id(name), sql.join(columns.map((column) => sql.id(column)))];
    const of = (row: string) => sql.join(['id', ...columns].map((column) => sql.id(row, column)));
    const add = sql`insert into ${index} (rowid, ${list}) values (${of('new')});`;
    const take = sql`insert into ${index} (${index}, rowid, ${list}) values ('delete', ${of('old')});`;

    await sql`drop table if exists ${index}`.execute(db);
    // Without the trigrams' places, it is less than half the size.
    await sql`create virtual table ${index} using fts5(${list}, content = ${sql.lit(table.name)},
      content_rowid = 'id', columnsize = 0, detail = none,
      tokenize = 'trigram case_sensitive 1')`.execute(db);
    const triggers = { insert: add, delete: take, update: sql`${take} ${add}` };
    for (const [event, statements] of Object.entries(triggers)) {
      const trigger = sql.id(`${name}_${event}`);
      await sql`drop trigger if exists ${trigger}`.execute(db);
      await sql`create trigger ${trigger} after ${sql.raw(event)} on ${sql.id(table.name)}
        begin ${statements} end`.execute(db);
    }
    await sql`insert into ${index} (${index}) values ('rebuild')`.execute(db);
    await writeMeta(db, name, columns.join());
  },

  candidates(table, part, most) {
    const letters = Array.from(part);
    const trigrams = new Set(letters.slice(2).map((_, at) => letters.slice(at, at + 3).join('')));
    const all = [...trigrams]
      .slice(0, MOST_TRIGRAMS)
      .map((each) => `"${each.replaceAll('"', '""')}"`);
    const index = sql.id(searchIndexOf(table));
    return sql`${sql.id(table.name, 'id')} in
      (select rowid from ${index} where ${index} match ${all.join(' ')}${newest(most)})`;
  },
};

/** Both settings slow down every removal, so they hold only for this long. */
export const overwriting: Database['overwriting'] = async (db, write, searched) => {
  const index = searched && sql.id(searchIndexOf(searched));
  async function set(to: 0 | 1) {
    await sql`pragma secure_delete = ${sql.lit(to)}`.execute(db);
    if (index)
      await sql`insert into ${index} (${index}, rank) values ('secure-delete', ${sql.lit(to)})`.execute(
        db,
      );
  }
  await set(1);
  return write().finally(() => set(0));
};

const wordOf = (key: number) => key.toString(36);

/** FTS5 merges sorted runs, so random keys cost no random writes, and each takes a few bytes. */
export const SQLITE_KEYS: KeyIndex = {
  create: (db, name) =>
    sql`create virtual table ${sql.id(name)} using fts5(keys, content = '',
      contentless_delete = 1, detail = none, tokenize = 'ascii')`.execute(db),
  complete: () => Promise.resolve(),
  add: (db, name, rows) =>
    insertRows(
      db,
      name,
      rows.map(({ id, keys }) => ({ rowid: id, keys: keys.map(wordOf).join(' ') })),
    ),
  remove: (db, name, ids) => untyped(db).deleteFrom(name).where('rowid', 'in', ids).execute(),
  holders(name, groups, most) {
    const wanted = groups.map((keys) => `(${keys.map(wordOf).join(' OR ')})`).join(' AND ');
    return sql`(select rowid from ${sql.id(name)} where ${sql.id(name)} match ${wanted}${newest(most)})`;
  },
};
