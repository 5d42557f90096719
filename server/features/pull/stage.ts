import type Sqlite from 'better-sqlite3';
import { parseKeepingDigits, writeJson } from '../../../core/json';
import type { Values } from '../../../core/values';
import { connectSqlite } from '../../db/sqliteDriver.js';
import type { SecretKey } from '../../secretKey';
import type { Finding, Found } from './findings';

// What was read and what was found can each be millions of rows. SQLite keeps them in a temporary file,
// which has no name, and so is gone when the process ends, however that happens.

const TABLES = `pragma journal_mode = off; pragma synchronous = off;
  create table records (list text, source text, place text, pass integer, text text, primary key (list, source));
  create index places on records (list, place, source);
  create table twins (list text, source text, text text, primary key (list, source, text));
  create table findings (list text, source text, kind text, field text, text text, refuses integer, stays integer);
  create index found on findings (list, source);
  create table again (list text, source text, primary key (list, source));
  begin;`;

export interface Staged {
  source: string;
  raw: Values;
}

/** A space in front marks the rare record that has an overlong number, and so needs the slow parser. */
function textOf(raw: Values): string {
  const text = JSON.stringify(raw);
  return text.includes('"isLosslessNumber"') ? ` ${writeJson(raw)}` : text;
}

const rawOf = (text: string) =>
  (text[0] === ' ' ? parseKeepingDigits(text) : JSON.parse(text)) as Values;

export function openStage(key: SecretKey) {
  const db = connectSqlite('').exec(TABLES);
  const prepared = new Map<string, Sqlite.Statement>();
  function statement(sql: string) {
    if (!prepared.has(sql)) prepared.set(sql, db.prepare(sql));
    return prepared.get(sql) as Sqlite.Statement;
  }
  const run = (sql: string, ...values: unknown[]) => statement(sql).run(values).changes;
  const all = <Row>(sql: string, ...values: unknown[]) => statement(sql).all(values) as Row[];
  const staged = ({ source, text }: { source: string; text: string }): Staged => ({
    source,
    raw: rawOf(key.decrypt(text)),
  });

  function listOf(list: string, mayHoldSecrets = false) {
    const sealed = (text: string) => (mayHoldSecrets ? key.encrypt(text) : text);
    const stored = (source: string) =>
      all<{ source: string; pass: number; text: string }>(
        'select source, pass, text from records where list = ? and source = ?',
        list,
        source,
      )[0];
    const addTwin = (source: string, text: string) =>
      run(
        'insert or ignore into twins values (?, ?, ?)',
        list,
        source,
        key.newDigest().update(text).digest('hex'),
      );
    const own = {
      name: list,
      count: 0,

      /**
       * Says if the record is new to this pass. Those with the same `place` stay in one batch. Two with the
       * same `source` in one page, or different ones in one pass, are twins: the one that sorts first stays.
       */
      add(source: string, raw: Values, { pass = 0, place = source, isTwice = false } = {}) {
        const text = textOf(raw);
        const row = [list, source, place, pass, sealed(text)];
        if (run('insert or ignore into records values (?, ?, ?, ?, ?)', ...row))
          return Boolean(++own.count);
        const earlier = stored(source);
        const old = key.decrypt(earlier?.text ?? '');
        const hasTwins = all('select 1 from twins where list = ? and source = ?', list, source)[0];
        const isTwin = isTwice || (text !== old && (hasTwins || earlier?.pass === pass));
        const isNewTwin = isTwin && addTwin(source, text < old ? old : text) > 0;
        if (isNewTwin) own.count++;
        if (isTwin && old < text)
          run('update records set pass = ? where list = ? and source = ?', pass, list, source);
        else run('replace into records values (?, ?, ?, ?, ?)', ...row);
        return isNewTwin || earlier?.pass !== pass;
      },
      has: (source: string) =>
        all('select 1 from records where list = ? and source = ?', list, source).length > 0,
      get: (source: string) => [stored(source) ?? []].flat().map(staged)[0],
      twins: () => all<{ source: string }>('select source from twins where list = ?', list),

      /** In the order of their places. With `again`, only those that were put aside, which they then no longer are. */
      *batches(size: number, again = false): Generator<Staged[]> {
        const chosen = again
          ? 'and source in (select source from again where list = records.list)'
          : '';
        const rows = `from records where list = ? and place > ? ${chosen}`;
        type Row = { source: string; text: string; place: string };
        for (let after = ''; ;) {
          const [edge] = all<Row>(
            `select place ${rows} order by place limit 1 offset ?`,
            list,
            after,
            size - 1,
          );
          const upTo = `select source, text ${rows} and place <= ? order by place, length(source), source`;
          const batch = all<Row>(upTo, list, after, edge?.place ?? '\u{10ffff}');
          for (const { source } of again ? batch : []) {
            run('delete from again where list = ? and source = ?', list, source);
            run('delete from findings where list = ? and source = ? and not stays', list, source);
          }
          if (batch.length > 0) yield batch.map(staged);
          if (!edge) return;
          after = edge.place;
        }
      },
      *all(): Generator<Staged> {
        for (const batch of own.batches(1000)) yield* batch;
      },
      putAside: (source: string) => run('insert or ignore into again values (?, ?)', list, source),

      /** One that `stays` is not found anew when its record is tried again. */
      note({ source, kind, field, text, refuses }: Found, stays = false) {
        const row = [
          list,
          source ?? null,
          kind,
          field ?? null,
          text,
          refuses ? 1 : 0,
          Number(stays),
        ];
        run('insert into findings values (?, ?, ?, ?, ?, ?, ?)', ...row);
      },
    };
    return own;
  }

  return {
    listOf,
    /** Of one kind, in the order in which they were found. A record that stayed behind was not brought in any form. */
    findings: (kind: Finding['kind']) =>
      statement(
        `select list, source, field, text from findings as own where kind = ? and (kind not in ('kept', 'converted')
          or not exists (select 1 from findings where list = own.list and source = own.source and refuses))
          order by rowid`,
      ).iterate(kind) as Iterable<{
        list: string;
        source: string | null;
        field: string | null;
        text: string;
      }>,
    /** By list, how many records were left behind `whole`, and how many `inPart`. A list that was not read counts as neither. */
    leftByList: () =>
      new Map(
        all<{ list: string; whole: number; inPart: number }>(
          `select list, sum(source is not null and refuses) as whole, sum(source is not null and not refuses) as "inPart"
            from (select list, source, max(refuses) as refuses from findings where kind = 'left' group by list, source)
            group by list`,
        ).map(({ list, ...counts }) => [list, counts]),
      ),
    mentions: (field: string) =>
      all('select 1 from findings where field = ? limit 1', field).length > 0,
    close: () => db.close(),
  };
}

export type Stage = ReturnType<typeof openStage>;
export type StagedList = ReturnType<Stage['listOf']>;
