import { sql } from 'kysely';
import { asText, type Values } from '../../../core/values';
import { eraserOf, namesInLog } from '../../../domain/players/eraser';
import { ERASED, type Player } from '../../../domain/players/wire';
import type { Work } from '../../context';
import { untyped, type Db } from '../../db/database';
import { forEachPaced } from '../../pace';
import { asSystem } from '../../scope';
import { filteredRows } from '../../store/filters';
import { PAGE_ROWS, pagesById, pagesOf } from '../../store/pages';
import type { Rows } from '../../store/query';
import { HISTORY, historyOf, writerOf } from '../chat/messages';
import { ANSWERED_WITHIN_MS } from '../chat/retention';
import { grantsIn, termsOf } from '../grants/ledger';
import { eachOfPlayer, tablesOf } from '../logs/reading';
import { heldPlayers, keyOfPlayer } from './store';

// Reads what chat, logs and grants know of a player. It can take long, so it holds no lock.

/** In the order of the index of seats. */
export function pagesOfMessages(db: Db, { operatorId, playerId }: Player) {
  const rows = untyped(db)
    .selectFrom(HISTORY)
    .where((eb) => eb.and({ playerId, partnerId: operatorId }))
    .select(['id', 'tableId', 'date', 'playerName', 'message'])
    .orderBy(sql`"tableId" nulls first, "partnerId" nulls first, "date" nulls first, id`)
    .limit(PAGE_ROWS);
  const after = ({ tableId, date, id }: Values) =>
    rows.where(sql<boolean>`("tableId", "date", id) > (${tableId}, ${date}, ${id})`);
  return pagesOf<Values>((last) => (last ? after(last) : rows).execute());
}

export const isBlank = ({ message, playerName }: Values) =>
  message === ERASED && playerName === ERASED;

/** When the player was at which table, in spans as long as an answer can take. */
function presence() {
  const spans = new Map<string, Set<number>>();
  const spanOf = (time: number) => Math.floor(time / ANSWERED_WITHIN_MS);
  return {
    tables: () => [...spans.keys()].filter((id) => /^\d{1,15}$/.test(id)),
    add: (table: string, time: number) =>
      spans.set(table, (spans.get(table) ?? new Set<number>()).add(spanOf(time))),
    isNear: ({ tableId, date }: Values) =>
      [-1, 0, 1].some((step) => spans.get(asText(tableId))?.has(spanOf(Number(date)) + step)),
  };
}

async function* eachOf(rows: Rows) {
  for await (const page of pagesById(rows.selectAll(HISTORY))) yield* page;
}

/**
 * The messages of others that name the player, at the player's tables. Within some hours of the player's
 * being there, any message counts. At other times only the studio's do, if nobody else has that name.
 */
async function mentionsOf(
  work: Work,
  player: Player,
  names: string[],
  seen: ReturnType<typeof presence>,
) {
  const [found, tableIds, held] = [
    new Map<number, string>(),
    seen.tables(),
    await heldPlayers(work.context),
  ];
  const search = async (filter: Values) =>
    eachOf(await filteredRows(work, historyOf(work), { ...filter, tableIds }));
  const isOthers = (row: Values) => keyOfPlayer(writerOf(row)) !== keyOfPlayer(player);
  for (const name of tableIds[0] ? names : []) {
    const { hasName } = eraserOf(player, [name]);
    let isShared = false;
    for await (const row of await search({ playerName: name }))
      if ((isShared = isOthers(row) && hasName(asText(row.playerName)))) break;
    for await (const row of await search({ message: name })) {
      const counts = seen.isNear(row) || (row.type !== 'user' && !isShared);
      if (counts && isOthers(row) && !held.has(writerOf(row)) && hasName(asText(row.message)))
        found.set(Number(row.id), asText(row.message));
    }
  }
  return found;
}

export async function tracesOf({ context, db }: Work, player: Player) {
  const work = asSystem(context, db);
  const [known, seen] = [new Set<string>(), presence()];
  let [stored, messages, logs, lastAt] = [0, 0, 0, 0];
  function note(tables: string[], time: number, names: string[]) {
    [stored, lastAt] = [stored + 1, Math.max(lastAt, time)];
    for (const table of tables) seen.add(table, time);
    for (const name of names) known.add(name);
  }

  for await (const page of pagesOfMessages(db, player)) {
    for (const row of page) note([asText(row.tableId)], Number(row.date), [asText(row.playerName)]);
    messages += page.filter((row) => !isBlank(row)).length;
  }
  for await (const page of pagesById(
    grantsIn(db)
      .select(['id', 'terms'])
      .where((eb) => eb.and(player)),
  )) {
    await forEachPaced(page.map(termsOf), ({ firstname = '', lastname = '' }) =>
      note([], 0, [firstname, lastname, `${firstname} ${lastname}`]),
    );
  }
  await eachOfPlayer(work, player, (entry) =>
    note(tablesOf(entry), Date.parse(entry.timestamp), namesInLog(entry)),
  );

  const eraser = eraserOf(player, known, context.settings.personalKeys);
  await eachOfPlayer(work, player, (entry) => (logs += Number(eraser.inLog(entry) !== entry)));
  const mentions = await mentionsOf(work, player, eraser.names, seen);
  return { names: eraser.names, stored, messages, logs, mentions, lastAt };
}

export type Traces = Awaited<ReturnType<typeof tracesOf>>;
